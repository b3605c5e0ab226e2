//! Games as text: records as people write them, and the one line that the program writes.

mod heading;
pub mod line;
mod replay;
#[cfg(test)]
mod tests;
mod tokens;

use std::ops::Range;

use self::replay::Numbering;
use super::Game;
use crate::explain::english::words::capitalised;
use crate::rules::Position;

/// Why some text is not a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordError {
    pub message: String,
    /// The bytes of the text at fault.
    pub span: Option<Range<usize>>,
    /// For an illegal move, the board at that point.
    pub board: Option<Position>,
}

impl RecordError {
    pub fn sentence(&self) -> String {
        format!("{}.", capitalised(&self.message))
    }

    fn new(message: impl Into<String>) -> RecordError {
        RecordError { message: message.into(), span: None, board: None }
    }

    fn at(span: Range<usize>, message: impl Into<String>) -> RecordError {
        RecordError { span: Some(span), ..RecordError::new(message) }
    }
}

/// Reads a game. One that names no starting position begins at `from`, or else at the usual opening.
pub fn read(text: &str, from: Option<Position>) -> Result<Game, RecordError> {
    let text = without_comments(text);
    let line = line::find(&text)?;
    let is_line = line.is_some();
    let (named, pits) = match line {
        Some((start, pits)) => (Some(start), pits),
        None => heading::split(&text)?,
    };
    if let (Some(named), Some(from)) = (named, from)
        && named != from
    {
        return Err(RecordError::new(format!("this game starts from {named}, not from {from}")));
    }
    let start = named.or(from);
    let entries = tokens::entries(&text, pits, start.is_some())?;
    if entries.is_empty() && named.is_none() {
        return Err(RecordError::new("there are no pits here; a game looks like 3-6 2-1 5"));
    }
    let start = start.unwrap_or_else(Position::start);
    if is_line { replay::play(start, &entries, Numbering::Own) } else { replay::either_way(start, &entries) }
}

/// The text in lower case, with comments and byte-order marks blanked, and every byte still in its place.
fn without_comments(text: &str) -> String {
    let mut in_comment = false;
    let mut kept = String::with_capacity(text.len());
    for character in text.chars() {
        in_comment = character == '#' || in_comment && !matches!(character, '\n' | '\r');
        if in_comment || character == '\u{feff}' {
            kept.extend(std::iter::repeat_n(' ', character.len_utf8()));
        } else {
            kept.push(character.to_ascii_lowercase());
        }
    }
    kept
}
