//! Picks the pits out of a record, from among move numbers, names of sides and punctuation.

use std::ops::Range;

use super::error::RecordError;
use crate::rules::{Pit, Side, excerpt, parse_pits};

/// Each is a token by itself.
const MARKS: [char; 4] = ['(', ')', '{', '}'];

/// A number or some letters that stand for one pit, or for several run together.
#[derive(Clone, Debug)]
pub struct Entry {
    pub word: String,
    pub span: Range<usize>,
    /// The side that the record gives it to.
    pub side: Option<Side>,
    /// Whether the way that it is written rules out several pits run together.
    pub is_one_pit: bool,
}

impl Entry {
    pub fn is_letters(&self) -> bool {
        self.word.starts_with(char::is_alphabetic)
    }

    /// The pit that it is if north's are 8 to 13.
    pub fn norths_pit(&self) -> Option<Pit> {
        Pit::new(self.word.parse::<u8>().ok()?.checked_sub(7)?)
    }
}

#[derive(Clone, Debug)]
pub enum Item {
    Entry(Entry),
    /// A round bracket, and where the words are of any curly ones that follow it.
    Open(Range<usize>, Option<Range<usize>>),
    Close,
}

pub fn entries(items: &[Item]) -> impl Iterator<Item = &Entry> {
    items.iter().filter_map(|item| if let Item::Entry(entry) = item { Some(entry) } else { None })
}

/// The items in `text[range]`. The move numbers of a game that `is_midway` need not begin at 1.
pub fn items(text: &str, range: Range<usize>, is_midway: bool) -> Result<Vec<Item>, RecordError> {
    let spans: Vec<_> = tokens(text, range).collect();
    let words: Vec<&str> = spans.iter().map(|span| &text[span.clone()]).collect();
    let last_word = words.iter().rposition(|word| !word.starts_with(MARKS)).unwrap_or(0);
    let first_player = first_player(&words);
    let (mut items, mut side, mut count) = (Vec::new(), None, 0);
    let mut numbers = MoveNumbers { text, last: None, outside: Vec::new(), is_midway };
    let mut rest = spans.iter().cloned().enumerate();
    while let Some((index, span)) = rest.next() {
        let (word, next) = (words[index], words.get(index + 1).copied().unwrap_or_default());
        let word = match word {
            "(" => {
                numbers.outside.push(numbers.last);
                let name = spans.get(index + 1..index + 3).filter(|_| next == "{").map(|two| two[0].end..two[1].start);
                items.push(Item::Open(span, name));
                continue;
            }
            ")" => {
                if let Some(outside) = numbers.outside.pop() {
                    numbers.last = outside.or(numbers.last);
                    items.push(Item::Close);
                }
                continue;
            }
            "{" if next != "}" => return Err(RecordError::at(span, "this '{' has no closing '}'")),
            "{" => {
                rest.next();
                continue;
            }
            "s" | "south" | "n" | "north" => {
                side = Some(if word.starts_with('s') { Side::South } else { Side::North });
                continue;
            }
            "p" | "player" if first_player.is_some() => {
                side = Some(if Some(next) == first_player { Side::South } else { Side::North });
                rest.next();
                continue;
            }
            "sows" | "plays" | "played" | "moves" => continue,
            "move" | "turn" if spans.get(index + 1).is_some_and(|it| text[it.end..].starts_with(['.', ':'])) => {
                continue;
            }
            "final" | "score" | "result" if last_word.saturating_sub(index) <= 3 && is_score(&words[index..]) => {
                continue;
            }
            _ if word.bytes().all(|letter| (b'a'..=b'l').contains(&letter)) => word.to_owned(),
            _ if !word.starts_with(|c: char| c.is_ascii_digit()) => match parse_pits(word) {
                Ok(pits) => pits.iter().map(ToString::to_string).collect(),
                Err(_) => return Err(not_a_pit(word, span)),
            },
            _ if index + 1 == last_word && next.len() == 2 && text[span.end..spans[last_word].start] == *":" => {
                word.to_owned()
            }
            _ if numbers.take(span.clone(), count, index == last_word)? => continue,
            _ => word.to_owned(),
        };
        if !word.is_empty() {
            count += 1;
            items.push(Item::Entry(Entry { word, span, side: side.take(), is_one_pit: false }));
        }
    }
    // Among numbers, letters are more likely a word, or a square as in "a3", than pits.
    let is_pit_number = |entry: &Entry| !entry.is_letters() && entry.word.len() == 1;
    let is_lettered = entries(&items).next().is_some_and(Entry::is_letters) && !entries(&items).any(is_pit_number);
    if let Some(stray) = entries(&items).find(|entry| entry.is_letters() && !is_lettered) {
        return Err(not_a_pit(&stray.word, stray.span.clone()));
    }
    Ok(items)
}

/// Whether the words hold a number that only a score would be.
fn is_score(words: &[&str]) -> bool {
    words.iter().any(|word| word.parse::<u8>().is_ok_and(|number| number > 13))
}

/// South's number, if "P1" and "P2" name the players. They are pits unless each is followed by a pit of its own.
fn first_player(words: &[&str]) -> Option<&'static str> {
    let is_label = |word: &str| word == "p" || word == "player";
    let labelled = (0..words.len()).filter(|&at| is_label(words[at]));
    let numbers = labelled.map(|at| words.get(at + 2).filter(|pit| !is_label(pit)).map(|_| words[at + 1]));
    let numbers: Vec<&str> = numbers.collect::<Option<_>>()?;
    let pair = [["1", "2"], ["0", "1"]].into_iter().find(|pair| numbers.iter().all(|number| pair.contains(number)))?;
    Some(pair[0])
}

fn not_a_pit(word: &str, span: Range<usize>) -> RecordError {
    let message = format!("'{}' is not a pit: pits are numbered 1 to 6, and a remark begins with #", excerpt(word));
    RecordError::at(span, message)
}

/// Each run of digits, and each run of anything else that is not a separator.
fn tokens(text: &str, range: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let is_separator = |c: char| c.is_whitespace() || ",、;:.…-–—>→/|+*!?[]\"'`“”‘’".contains(c);
    let (text, mut at) = (&text[..range.end], range.start);
    std::iter::from_fn(move || {
        let start = at + text[at..].find(|c| !is_separator(c))?;
        let is_number = text.as_bytes()[start].is_ascii_digit();
        let ends = |c: char| is_separator(c) || MARKS.contains(&c) || c.is_ascii_digit() != is_number;
        let length = if text[start..].starts_with(MARKS) { Some(1) } else { text[start..].find(ends) };
        at = length.map_or(text.len(), |length| start + length);
        Some(start..at)
    })
}

/// Tells the `2.` that numbers a move from the `2.` that ends a sentence.
struct MoveNumbers<'a> {
    text: &'a str,
    /// The last move number, and how many entries came before it.
    last: Option<(usize, usize)>,
    /// The same at each bracket that is open, since the count goes back after a variation.
    outside: Vec<Option<(usize, usize)>>,
    is_midway: bool,
}

impl MoveNumbers<'_> {
    /// Whether the number at `span`, which follows this many entries, is a move number.
    fn take(&mut self, span: Range<usize>, entries: usize, is_last: bool) -> Result<bool, RecordError> {
        let (before, word, after) = (&self.text[..span.start], &self.text[span.clone()], &self.text[span.end..]);
        let is_marked = after.starts_with(['.', '…', ':']) || after.starts_with(')') && self.outside.is_empty();
        let Some(number) = word.parse::<usize>().ok().filter(|_| is_marked) else { return Ok(false) };
        let is_next = self.last.is_some_and(|(last, _)| number.checked_sub(1) == Some(last));
        let fits = match self.last {
            _ if is_last && !is_next => return Ok(false),
            _ if is_last => before.rsplit(['\n', '\r']).next().is_none_or(|it| it.trim().is_empty()) || number > 13,
            Some((last, then)) => number == last || number > last && entries > then,
            None => entries == 0 && (number <= 1 || self.is_midway),
        };
        if !fits {
            let message = format!(
                "'{word}' could be a move number or a pit: number the moves in order from 1, and put no full stop \
                 after a pit"
            );
            return Err(RecordError::at(span, message).doubtful());
        }
        self.last = Some((number, entries));
        Ok(true)
    }
}
