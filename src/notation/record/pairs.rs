//! Records that put a player or a move's number before each pit: `[(1, 2), (2, 5)]`, `0:6,1:9`, or a line for each.

use std::ops::Range;

use super::error::RecordError;
use super::numbering::Numbering;
use super::replay::{self, Played};
use super::tokens::{Entry, Item};
use crate::rules::{Position, Side};

const COLUMNS: [&str; 8] = ["pit", "move", "action", "hole", "house", "turn", "ply", "no"];

/// What holds a group of numbers together.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Joint {
    Brackets,
    Colon,
    Line,
}

/// A record that is nothing but numbers, in groups of one size.
struct Groups {
    joint: Joint,
    groups: Vec<Vec<Range<usize>>>,
    /// Whether a first line names the columns, and the player among them.
    is_headed: bool,
}

impl Groups {
    fn of(text: &str, pits: Range<usize>) -> Option<Groups> {
        let digits = text[pits.clone()].match_indices(|c: char| c.is_ascii_digit()).map(|(at, _)| pits.start + at);
        let mut numbers: Vec<Range<usize>> = Vec::new();
        for at in digits {
            match numbers.last_mut().filter(|last| last.end == at) {
                Some(last) => last.end += 1,
                None => numbers.push(at..at + 1),
            }
        }
        let (before, after) = (&text[pits.start..numbers.first()?.start], &text[numbers[0].start..pits.end]);
        let words: Vec<&str> = before.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
        let is_player = |word: &&str| ["player", "side"].contains(word);
        let is_column = |word: &&str| is_player(word) || COLUMNS.contains(word);
        let is_headed = words.iter().any(is_player) && words.iter().all(is_column);
        let is_plain = |c: char| c.is_ascii_digit() || c.is_whitespace() || ",;:|()[]\"'".contains(c);
        if !after.chars().all(is_plain) || !words.is_empty() && !is_headed {
            return None;
        }
        let gap = |one: &Range<usize>, next: &Range<usize>| &text[one.end..next.start];
        let closed = after.trim_end_matches(|c: char| !c.is_ascii_digit() && !")]".contains(c)).ends_with([')', ']']);
        let joint = match numbers.get(1).map(|second| gap(&numbers[0], second).trim())? {
            ":" => Joint::Colon,
            _ if before.contains(['(', '[']) && closed => Joint::Brackets,
            _ => Joint::Line,
        };
        let is_within = |one: &Range<usize>, next: &Range<usize>| match joint {
            Joint::Brackets => !(gap(one, next).contains([')', ']']) && gap(one, next).contains(['(', '['])),
            Joint::Colon => gap(one, next).trim() == ":",
            Joint::Line => !gap(one, next).contains('\n'),
        };
        let mut groups: Vec<Vec<_>> = numbers.chunk_by(is_within).map(<[_]>::to_vec).collect();
        let least = match joint {
            Joint::Brackets if before.matches(['(', '[']).count() < 2 || groups[0].len() > 2 => 2,
            Joint::Line if !is_headed => 3,
            _ => 1,
        };
        let is_even = groups[0].len() > 1 && groups.iter().all(|group| group.len() == groups[0].len());
        if !is_even || groups.len() < least || is_headed && words.len() != groups[0].len() {
            return None;
        }
        let column = |at: usize| groups.iter().map(|it| text[it[at].clone()].parse().ok()).collect::<Option<Vec<_>>>();
        if groups[0].len() == 3 && counts_up(&column(0)?) && (is_headed || players(&column(1)?, Side::South).is_some())
        {
            groups.iter_mut().for_each(|group| _ = group.remove(0));
        }
        if words.last().is_some_and(is_player) {
            groups.iter_mut().for_each(|group| group.reverse());
        }
        Some(Groups { joint, groups, is_headed })
    }
}

pub(super) fn are_in(line: &str) -> bool {
    Groups::of(line, 0..line.len()).is_some_and(|it| it.groups[0].len() == 2)
}

/// Plays the record as pairs if it is made of them, and otherwise as `in_order` does, which takes each number as a pit.
pub(super) fn play(
    text: &str,
    pits: Range<usize>,
    start: Position,
    numbering: Option<Numbering>,
    in_order: impl Fn() -> Result<Played, RecordError>,
) -> Result<Played, RecordError> {
    let Some(Groups { joint, groups, is_headed }) = Groups::of(text, pits) else { return in_order() };
    let is_turns = |played: &Played| {
        joint == Joint::Brackets && played.game.turns().map(<[_]>::len).eq(groups.iter().map(Vec::len))
    };
    let warned = |played: Result<Played, RecordError>, is_doubtful: bool, warning: &str| {
        let mut played = played?;
        played.warnings.extend(is_doubtful.then(|| warning.to_owned()));
        Ok(played)
    };
    let firsts: Option<Vec<usize>> = groups.iter().map(|group| text[group[0].clone()].parse().ok()).collect();
    let firsts = firsts.filter(|_| groups[0].len() == 2).unwrap_or_default();
    let seconds = |sides: Option<Vec<Side>>| {
        let item = |(at, group): (usize, &Vec<Range<usize>>)| {
            let (word, side) = (text[group[1].clone()].to_owned(), sides.as_ref().map(|sides| sides[at]));
            Item::Entry(Entry { word, span: group[1].clone(), side, is_one_pit: side.is_some() })
        };
        replay::play(text, start, &groups.iter().enumerate().map(item).collect::<Vec<_>>(), numbering)
    };
    let counts_up = counts_up(&firsts);
    let numbers_turns = firsts.first() == Some(&1) && firsts.is_sorted();
    let as_turns = || in_order().is_ok_and(|played| is_turns(&played));
    match players(&firsts, start.mover()).map(|sides| seconds(Some(sides))) {
        Some(Ok(played)) => {
            let warning = "the first number of each pair was read as the player; if it is a pit, write one plain list";
            warned(Ok(played), joint == Joint::Line && !is_headed || as_turns(), warning)
        }
        Some(Err(error)) if is_headed || joint == Joint::Colon && !counts_up && !numbers_turns => Err(error),
        _ if joint == Joint::Line => {
            let lasts: Option<Vec<usize>> =
                groups.iter().map(|it| text[it[it.len() - 1].clone()].parse().ok()).collect();
            let warning =
                "the last number of each line was read as a pit; if it is the player, head the columns pit,player";
            warned(in_order(), !counts_up && lasts.is_some_and(|it| players(&it, start.mover()).is_some()), warning)
        }
        _ if joint == Joint::Colon || as_turns() => in_order(),
        _ if counts_up => {
            let warning =
                "the first number of each pair was read as its move number; if it is a pit, write one plain list";
            warned(seconds(None), groups.len() < 3, warning)
        }
        Some(Err(error)) => Err(error),
        None => {
            let warning = "every number in the brackets was read as a pit; if some are players or move numbers, write \
                           (player, pit) pairs, or the pits alone";
            warned(in_order(), true, warning)
        }
    }
}

fn counts_up(numbers: &[usize]) -> bool {
    numbers.len() > 1 && numbers[0] <= 1 && numbers.iter().zip(numbers[0]..).all(|(&number, next)| number == next)
}

/// The sides that the numbers stand for, if they are 0 and 1, or 1 and 2. The lower is south.
fn players(numbers: &[usize], mover: Side) -> Option<Vec<Side>> {
    let south = match (numbers.iter().min()?, numbers.iter().max()?) {
        (1, 1) => usize::from(mover == Side::South),
        (0, 0 | 1) => 0,
        (1 | 2, 2) => 1,
        _ => return None,
    };
    Some(numbers.iter().map(|number| Side::BOTH[number - south]).collect())
}
