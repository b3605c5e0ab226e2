//! Picks the pits out of a record, from among move numbers, names of sides and punctuation.

use std::ops::Range;

use super::RecordError;
use crate::rules::{Side, excerpt, parse_pits};

/// More than any game of 72 seeds can take.
const MOST_TOKENS: usize = 10_000;

/// A number that stands for one pit, or for several run together.
#[derive(Clone, Debug)]
pub struct Entry {
    pub digits: String,
    pub span: Range<usize>,
    /// The side that the record gives it to.
    pub side: Option<Side>,
}

/// The entries in `text[range]`. The move numbers of a game that `is_midway` need not begin at 1.
pub fn entries(text: &str, range: Range<usize>, is_midway: bool) -> Result<Vec<Entry>, RecordError> {
    let spans: Vec<_> = tokens(text, range).take(MOST_TOKENS + 1).collect();
    if spans.len() > MOST_TOKENS {
        return Err(RecordError::new(format!("this is too long for a game: the limit is {MOST_TOKENS} words")));
    }
    let (mut entries, mut side) = (Vec::new(), None);
    let mut numbers = MoveNumbers { text, last: None, is_midway };
    for (index, span) in spans.iter().cloned().enumerate() {
        let word = &text[span.clone()];
        let digits = match word {
            "s" | "south" | "n" | "north" => {
                side = Some(if word.starts_with('s') { Side::South } else { Side::North });
                continue;
            }
            _ if !word.starts_with(|c: char| c.is_ascii_digit()) => match parse_pits(word) {
                Ok(pits) => pits.iter().map(ToString::to_string).collect(),
                Err(_) => return Err(not_a_pit(word, span)),
            },
            _ if numbers.take(span.clone(), entries.len(), index + 1 == spans.len())? => continue,
            _ => word.to_owned(),
        };
        if !digits.is_empty() {
            entries.push(Entry { digits, span, side: side.take() });
        }
    }
    Ok(entries)
}

fn not_a_pit(word: &str, span: Range<usize>) -> RecordError {
    let message = format!("'{}' is not a pit: pits are numbered 1 to 6, and a remark begins with #", excerpt(word));
    RecordError::at(span, message)
}

/// Each run of digits, and each run of anything else that is not a separator.
fn tokens(text: &str, range: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let is_separator = |c: char| c.is_whitespace() || ",;:.…-–—>→/|+*!?()[]\"'`".contains(c);
    let (text, mut at) = (&text[..range.end], range.start);
    std::iter::from_fn(move || {
        let start = at + text[at..].find(|c| !is_separator(c))?;
        let is_number = text.as_bytes()[start].is_ascii_digit();
        let length = text[start..].find(|c: char| is_separator(c) || c.is_ascii_digit() != is_number);
        at = length.map_or(text.len(), |length| start + length);
        Some(start..at)
    })
}

/// Tells the `2.` that numbers a move from the `2.` that ends a sentence.
struct MoveNumbers<'a> {
    text: &'a str,
    /// The last move number, and how many entries came before it.
    last: Option<(usize, usize)>,
    is_midway: bool,
}

impl MoveNumbers<'_> {
    /// Whether the number at `span`, which follows this many entries, is a move number.
    fn take(&mut self, span: Range<usize>, entries: usize, is_last: bool) -> Result<bool, RecordError> {
        let (before, word, after) = (&self.text[..span.start], &self.text[span.clone()], &self.text[span.end..]);
        let before = before.rsplit(['\n', '\r']).next().unwrap_or_default();
        let in_brackets = || before.rfind('(') > before.rfind(')');
        let is_marked = after.starts_with(['.', '…', ':']) || after.starts_with(')') && !in_brackets();
        let Some(number) = word.parse::<usize>().ok().filter(|_| is_marked) else { return Ok(false) };
        let is_next = self.last.is_some_and(|(last, _)| number.checked_sub(1) == Some(last));
        let fits = match self.last {
            _ if is_last && !is_next => return Ok(false),
            _ if is_last => before.trim().is_empty() || number > 13,
            Some((last, then)) => number == last || number > last && entries > then,
            None => entries == 0 && (number <= 1 || self.is_midway),
        };
        if !fits {
            let message = format!(
                "'{word}' could be a move number or a pit: number the moves in order from 1, and put no full stop \
                 after a pit"
            );
            return Err(RecordError::at(span, message));
        }
        self.last = Some((number, entries));
        Ok(true)
    }
}
