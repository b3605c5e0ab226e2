//! The starting position that a record may open with.

use std::ops::Range;

use super::RecordError;
use crate::rules::Position;

const LABELS: [&str; 2] = ["from", "position"];

/// The position on the first line, if there is one, and where the pits are.
pub fn split(text: &str) -> Result<(Option<Position>, Range<usize>), RecordError> {
    let trimmed = text.trim_start();
    let label = LABELS.iter().find_map(|label| trimmed.strip_prefix(label));
    let rest = label.unwrap_or(trimmed).trim_start_matches(|c: char| c.is_whitespace() || ":=".contains(c));
    let line = rest.split(['\n', '\r']).next().unwrap_or_default();
    if label.is_none() && !is_position(line) {
        return Ok((None, 0..text.len()));
    }
    let at = text.len() - rest.len();
    let span = at..at + length_of_position(line);
    match text[span.clone()].parse() {
        Ok(position) => Ok((Some(position), span.end..text.len())),
        Err(error) => Err(RecordError::at(span, format!("{error}"))),
    }
}

/// A '/' may also part turns, but then it does not stand alone between two long rows of numbers.
fn is_position(line: &str) -> bool {
    let numbers = |text: &str| text.split(|c: char| !c.is_ascii_digit()).filter(|word| !word.is_empty()).count();
    match line.split('/').collect::<Vec<_>>()[..] {
        _ if line.starts_with('<') || line.starts_with("start") => true,
        [south, north] => numbers(south) >= 6 && numbers(north) >= 6,
        _ => numbers(line) == 14 && line.split(|c: char| !c.is_ascii_digit()).any(|word| word == "0"),
    }
}

/// Pits may follow on the same line, after a colon, a `>`, or the words that end a position.
fn length_of_position(line: &str) -> usize {
    let line = line.split(':').next().unwrap_or_default();
    let last_part = line.find(|c: char| c == '>' || c.is_alphabetic()).unwrap_or(line.len());
    line[last_part..].find(|c: char| c.is_ascii_digit()).map_or(line.len(), |pits| last_part + pits)
}
