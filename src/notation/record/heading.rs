//! The starting position that a record may open with.

use std::ops::Range;

use super::error::RecordError;
use super::given::Notation;
use super::pairs;
use crate::notation::board::{Layout, MOST_BOARD_LINES, Reading, is_trimming, read_position};
use crate::rules::{Position, RuleSet};

const LABELS: [&str; 2] = ["from", "position"];

/// The position on the first line, if there is one, and where the pits are.
pub fn split(text: &str, notation: Notation) -> Result<(Option<Reading>, Range<usize>), RecordError> {
    let trimmed = text.trim_start();
    let label = LABELS.iter().find_map(|label| trimmed.strip_prefix(label));
    let rest = label.unwrap_or(trimmed).trim_start_matches(|c: char| c.is_whitespace() || ":=".contains(c));
    let line = rest.split(['\n', '\r']).next().unwrap_or_default();
    if label.is_none() && !is_position(line) && !is_list(line, notation) {
        return Ok((None, 0..text.len()));
    }
    let at = text.len() - rest.len();
    let span = at..at + length_of_position(line);
    let mut reading = read_position(&text[span.clone()], notation.layout, notation.rules())
        .map_err(|error| RecordError::at(span.clone(), format!("{error}")).doubtful())?;
    let position = reading.position;
    if line.starts_with("start") {
        reading.position =
            notation.opening().unwrap_or(position).with_mover(position.mover()).with_rules(position.rules());
    } else if label.is_none() && !is_position(line) && !position.total_seeds().is_multiple_of(12) {
        let doubt = format!("the first line was read as a position, {position}; if it is pits, give their --numbering");
        reading.doubt.get_or_insert(doubt);
    }
    Ok((Some(reading), span.end..text.len()))
}

fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|word| !word.is_empty())
}

/// A '/' may also part turns, but then it does not stand alone between two long rows of numbers.
fn is_position(line: &str) -> bool {
    match line.split('/').collect::<Vec<_>>()[..] {
        _ if line.starts_with('<') || line.starts_with("start") => true,
        [south, north] => numbers(south).count() >= 6 && numbers(north).count() >= 6,
        _ => false,
    }
}

/// Fourteen numbers are seeds if one is 0, which is no pit unless another numbering was asked for.
fn is_list(line: &str, notation: Notation) -> bool {
    let has_zero = notation.numbering.is_none() && numbers(line).any(|word| word == "0");
    numbers(line).count() == 14
        && !pairs::are_in(line)
        && (has_zero || notation.layout.is_some() || line.starts_with("[["))
}

/// Pits may follow on the same line, after a colon, a `>`, or the words that end a position.
fn length_of_position(line: &str) -> usize {
    let line = line.split(':').next().unwrap_or_default();
    let last_part = line.find(|c: char| c == '>' || c.is_alphabetic()).unwrap_or(line.len());
    let is_lettered = |at: usize| {
        let word = line[at..].split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        line[..at].ends_with(' ') && !word.is_empty() && word.bytes().all(|letter| (b'a'..=b'l').contains(&letter))
    };
    let mut signs = line.char_indices().skip_while(|&(at, _)| at < last_part);
    signs.find(|&(at, sign)| sign.is_ascii_digit() || is_lettered(at)).map_or(line.len(), |(at, _)| at)
}

/// The board that a longer text opens with, and how many bytes it takes.
pub(super) fn leading_board(text: &str, layout: Option<Layout>, rules: RuleSet) -> Option<(Reading, usize)> {
    let (mut found, mut end): (Option<(Reading, usize)>, _) = (None, 0);
    for line in text.split_inclusive('\n').take(MOST_BOARD_LINES) {
        end += line.len();
        let is_trimming = is_trimming(line) || line.parse::<Position>().is_ok();
        match (read_position(&text[..end], layout, rules), &found) {
            (Ok(reading), Some((before, _))) if reading.position == before.position && !is_trimming => break,
            (Ok(reading), _) => found = Some((reading, end)),
            (Err(_), Some(_)) => break,
            (Err(_), None) => {}
        }
    }
    found
}
