use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::printable;

/// Something wrong in a file. It prints as a whole report, with the line it is on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub message: String,
    pub(super) file: String,
    pub(super) spot: Option<Spot>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Spot {
    pub line_number: usize,
    pub line: String,
    /// Byte offsets into `line`.
    pub columns: Range<usize>,
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.report(Level::ERROR, "error"))
    }
}

impl Diagnostic {
    fn report(&self, level: Level, word: &str) -> String {
        let Some(spot) = &self.spot else {
            return printable(&format!("{word}: {}: {}", self.file, self.message));
        };
        let snippet = Snippet::source(&spot.line)
            .line_start(spot.line_number)
            .path(&self.file)
            .annotation(AnnotationKind::Primary.span(spot.columns.clone()));
        let report = [level.primary_title(&self.message).element(snippet)];
        printable(&Renderer::plain().render(&report))
    }
}

/// All that is wrong in one or more files.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diagnostics(pub Vec<Diagnostic>);

impl Diagnostics {
    pub fn as_warnings(&self) -> String {
        self.0.iter().map(|fault| fault.report(Level::WARNING, "warning")).collect::<Vec<_>>().join("\n\n")
    }
}

impl From<Diagnostic> for Diagnostics {
    fn from(fault: Diagnostic) -> Diagnostics {
        Diagnostics(vec![fault])
    }
}

impl fmt::Display for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(Diagnostic::to_string).collect::<Vec<_>>().join("\n\n"))
    }
}

impl std::error::Error for Diagnostics {}
