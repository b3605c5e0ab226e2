//! A game in one word, to save or to send: `kalah1:4s:36,21,5`.
//!
//! Its parts are the format's version, the start and the turns. The start is the seeds a pit or a whole position, then
//! who moves first. Under other rules the version is 2 and their name comes next, `kalah2:avalanche:4s:63`, so that a
//! program that knows only the standard game refuses the line.

use std::ops::Range;

use super::error::RecordError;
use crate::notation::read_position;
use crate::rules::Line;
use crate::rules::{MAX_SEEDS, Position, RuleSet, Side, excerpt};

const NAME: &str = "kalah";
const VERSION: &str = "1";
const VERSION_WITH_RULES: &str = "2";

pub fn write(game: &Line) -> String {
    let (seeds, rules) = (game.start().with_rules(RuleSet::Standard), game.start().rules());
    let start = openings().find(|(_, opening)| *opening == seeds);
    let start = start.map_or_else(|| seeds.to_string().replace(' ', ""), |(name, _)| name);
    let version = if rules == RuleSet::Standard { VERSION.into() } else { format!("{VERSION_WITH_RULES}:{rules}") };
    format!("{NAME}{version}:{start}:{}", game.written("", ","))
}

/// Whether the text holds a line, of whatever version.
pub fn is_in(text: &str) -> bool {
    tags(&text.to_ascii_lowercase()).next().is_some()
}

fn openings() -> impl Iterator<Item = (String, Position)> {
    (1..=MAX_SEEDS / 12).flat_map(|seeds| {
        [('s', Side::South), ('n', Side::North)]
            .map(|(letter, side)| (format!("{seeds}{letter}"), Position::opening(seeds).with_mover(side)))
    })
}

/// Where each `kalah1:` stands, with its version.
fn tags(text: &str) -> impl Iterator<Item = (Range<usize>, &str)> {
    text.match_indices(NAME).filter_map(|(at, _)| {
        let rest = &text[at + NAME.len()..];
        let version = &rest[..rest.find(|c: char| !c.is_ascii_digit())?];
        let is_tag = !version.is_empty() && rest[version.len()..].starts_with(':');
        is_tag.then(|| (at..at + NAME.len() + version.len() + 1, version))
    })
}

/// The start of the line in this text, and where its pits are. The words of a message around it are passed over.
pub(super) fn find(text: &str) -> Result<Option<(Position, Range<usize>)>, RecordError> {
    let mut tags = tags(text);
    let Some((tag, version)) = tags.next() else { return Ok(None) };
    if let Some((second, _)) = tags.next() {
        return Err(RecordError::at(second, "a second game begins here; give one at a time"));
    }
    if ![VERSION, VERSION_WITH_RULES].contains(&version) {
        let message = format!("this game is in format {}, which needs a newer kalah", excerpt(version));
        return Err(RecordError::at(tag, message));
    }
    let part_from = |at: usize| match text[at..].find(':') {
        Some(length) => Ok(at..at + length),
        None => Err(RecordError::at(tag.clone(), "this line is cut short; a whole one looks like kalah1:4s:36,21")),
    };
    let (rules, start) = match part_from(tag.end)? {
        start if version == VERSION => (RuleSet::Standard, start),
        name => {
            let unknown = |error| RecordError::at(name.clone(), format!("{error}; others need a newer kalah"));
            (text[name.clone()].parse().map_err(unknown)?, part_from(name.end + 1)?)
        }
    };
    let (first_pit, turns) = (start.end + 1, &text[start.end + 1..]);
    let start = match openings().find(|(name, _)| name == text[start.clone()].trim()) {
        Some((_, opening)) => opening.with_rules(rules),
        None => {
            let reading = read_position(&text[start.clone()], None, rules);
            reading.map_err(|error| RecordError::at(start, format!("{error}")))?.position
        }
    };
    Ok(Some((start, first_pit..first_pit + length_of_turns(turns))))
}

/// A mail program may have broken the line, so it runs on for as long as words begin like pits.
fn length_of_turns(text: &str) -> usize {
    let is_more = |word: &&str| word.trim().is_empty() || word.starts_with(|c: char| c.is_ascii_digit() || c == ',');
    let mut words = text.split_inclusive(char::is_whitespace);
    let length = words.next().into_iter().chain(words.take_while(is_more)).map(str::len).sum();
    text[..length].trim_end_matches(|c: char| !c.is_alphanumeric()).len()
}
