use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufRead, Read};
use std::ops::Range;
use std::path::Path;

use serde::de::DeserializeOwned;
use serde_aux::serde_introspection::serde_introspect;

use super::diagnostic::Spot;
use super::{Diagnostic, Diagnostics, suggestion};

const MAX_FILE_BYTES: u64 = 8 << 20;
/// A game with all its variations is one line.
const MAX_LINE_BYTES: usize = 1 << 20;
/// Each of these can begin a key or a table, for which the parser takes up to a kilobyte.
const TOML_MARKS: [char; 4] = ['=', '.', '[', '{'];
const MAX_TOML_MARKS: usize = 500_000;

/// A file's text, with the name to report it under.
#[derive(Clone, Debug)]
pub struct Source {
    name: String,
    text: Cow<'static, str>,
    line_starts: Vec<usize>,
}

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<Cow<'static, str>>) -> Source {
        let text = text.into();
        let line_starts = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        Source { name: name.into(), text, line_starts }
    }

    /// A file embedded from `folder`.
    pub fn embedded(folder: &str, file: &'static include_dir::File<'static>) -> Source {
        Source::new(format!("{folder}/{}", file.path().display()), String::from_utf8_lossy(file.contents()))
    }

    pub fn open(path: &Path) -> Result<Source, Diagnostics> {
        let name = path.display().to_string();
        match File::open(path) {
            Ok(file) => Source::read(&name, file),
            Err(error) => Err(Source::new(name, "").whole_file_fault(format!("cannot be opened: {error}")).into()),
        }
    }

    /// Reads UTF-8 text within the size limits, without its byte-order mark.
    pub fn read(name: &str, input: impl Read) -> Result<Source, Diagnostics> {
        let refuse = |why: String| Diagnostics::from(Source::new(name, "").whole_file_fault(why));
        let mut bytes = Vec::new();
        input.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).map_err(|e| refuse(format!("cannot be read: {e}")))?;
        if bytes.len() as u64 > MAX_FILE_BYTES {
            return Err(refuse(format!("is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20)));
        }
        let text = str::from_utf8(&bytes).map_err(|e| refuse(format!("is not UTF-8 text ({e}); save it as UTF-8")))?;
        if let Some(index) = text.lines().position(|line| line.len() > MAX_LINE_BYTES) {
            return Err(refuse(format!("line {} is longer than the limit of {MAX_LINE_BYTES} bytes", index + 1)));
        }
        Ok(Source::new(name, text.trim_start_matches('\u{feff}').to_owned()))
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Reads the text as TOML. An unknown key is reported with the one probably meant.
    pub fn toml<T: DeserializeOwned>(&self) -> Result<T, Diagnostics> {
        self.toml_with_tables(&[])
    }

    /// The same for a file with tables inside it, which may hold these keys.
    pub fn toml_with_tables<T: DeserializeOwned>(&self, inner_keys: &[&str]) -> Result<T, Diagnostics> {
        if self.text.matches(TOML_MARKS).nth(MAX_TOML_MARKS).is_some() {
            let message = format!("has too many keys and tables: the limit is {MAX_TOML_MARKS} of the marks = . [ {{");
            return Err(self.whole_file_fault(message).into());
        }
        toml::from_str(&self.text).map_err(|error| {
            let message = error.message();
            let Some(span) = error.span() else { return self.whole_file_fault(message).into() };
            match self.curly_quote(span.start) {
                Some(quote) => self
                    .fault(quote, "this is a curly quote, as word processors make; TOML needs straight ones, \" or '")
                    .into(),
                None => {
                    let unknown = self.mistyped_key(span.clone(), &[serde_introspect::<T>(), inner_keys].concat());
                    self.fault(span, unknown.as_deref().unwrap_or(message)).into()
                }
            }
        })
    }

    /// The message for a key at these bytes that is not known but is like one that is.
    fn mistyped_key(&self, span: Range<usize>, known: &[&str]) -> Option<String> {
        let (key, after) = (self.text.get(span.clone())?, &self.text[span.end..]);
        let is_key = after.trim_start_matches(' ').starts_with(['=', ']']) && key.starts_with(char::is_alphabetic);
        let meant = suggestion(key, known.iter().copied());
        (is_key && !known.contains(&key) && !meant.is_empty()).then(|| format!("unknown key '{key}'{meant}"))
    }

    /// A curly quote on the line of this byte that stands where a straight one must: opening a value, or closing one
    /// that nothing else closes.
    fn curly_quote(&self, at: usize) -> Option<Range<usize>> {
        const CURLY: [char; 7] = ['“', '”', '‘', '’', '„', '«', '»'];
        let start = self.line_starts[self.line_starts.partition_point(|&start| start <= at) - 1];
        let line = self.text[start..].lines().next()?;
        let is_unclosed = line.matches('"').count() % 2 == 1;
        let is_astray = |&(at, _): &(usize, &str)| line[..at].matches('"').count() % 2 == 0 || is_unclosed;
        let (at, quote) = line.match_indices(CURLY).find(is_astray)?;
        (!line[..at].contains('#')).then(|| start + at..start + at + quote.len())
    }

    /// A fault at these bytes of the text, as `toml::Spanned` gives them.
    pub fn fault(&self, span: Range<usize>, message: impl Into<String>) -> Diagnostic {
        let line_number = self.line_starts.partition_point(|&start| start <= span.start);
        let start = self.line_starts[line_number - 1];
        let line = self.text[start..].lines().next().unwrap_or_default();
        let column = |offset: usize| line.floor_char_boundary(offset.saturating_sub(start));
        let spot = Spot { line_number, line: line.to_owned(), columns: column(span.start)..column(span.end) };
        Diagnostic { spot: Some(spot), ..self.whole_file_fault(message) }
    }

    pub fn whole_file_fault(&self, message: impl Into<String>) -> Diagnostic {
        Diagnostic { message: message.into(), file: self.name.clone(), spot: None }
    }
}

/// The next line of a stream, trimmed, or `None` at its end. An endless line is an error, not a memory hog.
pub fn read_line(input: &mut dyn BufRead) -> io::Result<Option<String>> {
    Ok(read_indented_line(input)?.map(|line| line.trim_start().to_owned()))
}

/// The same with its indent, which in a drawn board shows where the stores are.
pub fn read_indented_line(input: &mut dyn BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    if input.take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() > MAX_LINE_BYTES {
        let message = format!("a line of input is longer than the limit of {MAX_LINE_BYTES} bytes");
        return Err(io::Error::new(io::ErrorKind::InvalidData, message));
    }
    Ok(Some(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim_end().to_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, serde::Deserialize, PartialEq)]
    #[serde(deny_unknown_fields)]
    struct Sample {
        title: String,
    }

    #[test]
    fn a_byte_order_mark_and_crlf_change_nothing() {
        let source = Source::read("a.toml", "\u{feff}\r\ntitle = \"é\"\r\n".as_bytes()).unwrap();
        assert_eq!(source.toml(), Ok(Sample { title: "é".into() }));
    }

    #[test]
    fn a_mistyped_key_is_shown_at_its_line_with_the_key_meant() {
        let report = Source::new("a.toml", "\n\ntitel = \"x\"").toml::<Sample>().unwrap_err().to_string();
        assert!(report.contains("unknown key 'titel'; did you mean 'title'?"), "{report}");
        assert!(report.contains("a.toml:3:1"), "{report}");
    }

    #[test]
    fn curly_quotes_are_named_only_where_they_are_the_cause() {
        let report = |text: &'static str| Source::new("a.toml", text).toml::<Sample>().unwrap_err().to_string();
        for text in ["title = “Two words”", "title = ‘x’", "title = \"x”\n", "title = “x\"", "“title” = \"x\""]
        {
            assert!(report(text).contains("curly quote"), "{}", report(text));
        }
        assert!(report("titel = \"a “good” one\"").contains("unknown key"));
    }

    #[test]
    fn endless_input_is_refused() {
        assert!(Source::read("zero", io::repeat(0)).unwrap_err().to_string().contains("limit of 8 MiB"));
        assert!(read_line(&mut io::BufReader::new(io::repeat(0))).unwrap_err().to_string().contains("limit"));
    }

    #[test]
    fn a_small_file_cannot_ask_for_millions_of_tables() {
        let text = format!("{}b = 1\n", "a.".repeat(70)).repeat(10_000);
        assert!(Source::new("wide.toml", text).toml::<Sample>().unwrap_err().to_string().contains("too many keys"));
    }

    #[test]
    fn deep_nesting_is_refused() {
        let text = format!("title = {}", "[\n".repeat(100_000));
        assert!(Source::new("deep.toml", text).toml::<Sample>().is_err());
    }
}
