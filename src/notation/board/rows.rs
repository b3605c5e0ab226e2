//! The lines of a pasted board: which numbers count seeds, and which are captions and labels.

use std::ops::Range;

use super::words::count;
use crate::rules::{PositionError, Side};

/// A line that holds counts of seeds.
pub(super) struct Row<'a> {
    /// Which line of the drawing it is.
    pub line: usize,
    pub text: &'a str,
    pub counts: Vec<u8>,
    /// What stands before the first count, and after it.
    pub before: &'a str,
    pub after_first: &'a str,
    /// The bytes from the first count to the last.
    pub span: Range<usize>,
}

impl<'a> Row<'a> {
    /// The row of those numbers for which `is_count` holds, given the text before each; `None` if there are none.
    pub fn of(line: usize, text: &'a str, is_count: impl Fn(&str) -> bool) -> Result<Option<Row<'a>>, PositionError> {
        let is_digit = |c: char| c.is_ascii_digit();
        let starts = text.match_indices(is_digit).map(|(at, _)| at).filter(|&at| !text[..at].ends_with(is_digit));
        let spans: Vec<_> = starts
            .filter(|&at| is_count(&text[..at]))
            .map(|at| at..text.len() - text[at..].trim_start_matches(is_digit).len())
            .collect();
        let counts = spans.iter().map(|span| count(&text[span.clone()])).collect::<Result<_, _>>()?;
        Ok(spans.first().map(|first| Row {
            line,
            text,
            span: first.start..spans[spans.len() - 1].end,
            counts,
            before: &text[..first.start],
            after_first: &text[first.end..],
        }))
    }

    /// The side that the line's caption names.
    pub fn owner(&self) -> Option<Side> {
        side_named(self.text)
    }

    /// Whether it could be the pits' numbers, from either end.
    pub fn could_be_labels(&self) -> bool {
        let steps = |step: i16| self.counts.windows(2).all(|two| i16::from(two[1]) - i16::from(two[0]) == step);
        self.counts.len() == 6 && (steps(1) || steps(-1))
    }
}

/// Whether a number that follows this text is part of a name, as in "P1", "player 2" and "pit 3".
pub(super) fn is_name(before: &str) -> bool {
    let word = before.trim_end().rsplit(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    before.ends_with(char::is_alphabetic) || ["player", "pit"].contains(&word)
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_alphabetic())
}

/// The one side that a line names. Apostrophes are gone by now.
pub(super) fn side_named(line: &str) -> Option<Side> {
    let names = |side: Side| words(line).any(|word| word.trim_end_matches('s') == side.to_string());
    match Side::BOTH.map(names) {
        [true, false] => Some(Side::South),
        [false, true] => Some(Side::North),
        _ => None,
    }
}
