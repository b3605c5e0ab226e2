use std::ops::Range;

use crate::content::words::capitalised;
use crate::rules::Position;

/// Why some text is not a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordError {
    pub message: String,
    /// The bytes at fault, in the [`normalised`](super::normalised) text.
    pub span: Option<Range<usize>>,
    /// For an illegal move, the board at that point.
    pub board: Option<Position>,
    /// Whether the text can be read in two ways, rather than in none.
    pub is_doubt: bool,
}

impl RecordError {
    pub fn sentence(&self) -> String {
        format!("{}.", capitalised(&self.message))
    }

    pub(super) fn new(message: impl Into<String>) -> RecordError {
        RecordError { message: message.into(), span: None, board: None, is_doubt: false }
    }

    pub(super) fn at(span: Range<usize>, message: impl Into<String>) -> RecordError {
        RecordError { span: Some(span), ..RecordError::new(message) }
    }

    pub(super) fn doubtful(self) -> RecordError {
        RecordError { is_doubt: true, ..self }
    }
}
