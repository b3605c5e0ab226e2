//! The opening books: exact gains that `kalah book` has solved ahead of time, in a file for each start.

use std::collections::BTreeMap;

use super::board::Board;
use crate::rules::{Position, RuleSet};

/// A game of more seeds than this takes minutes a position, so its book holds only what perfect play needs.
pub(crate) const LARGE_GAME: u8 = 60;

/// A board's key, high byte first, then the mover's gain. A book's entries are sorted.
type Entry = [u8; 9];

static BOOKS: [(RuleSet, &[u8]); 5] = [
    (RuleSet::Standard, include_bytes!("books/standard-4.bin")),
    (RuleSet::Standard, include_bytes!("books/standard-5.bin")),
    (RuleSet::Standard, include_bytes!("books/standard-6.bin")),
    (RuleSet::EmptyCapture, include_bytes!("books/empty-capture-5.bin")),
    (RuleSet::EmptyCapture, include_bytes!("books/empty-capture-6.bin")),
];

/// The mover's gain, if a built-in book has it.
pub(super) fn gain(board: Board, rules: RuleSet) -> Option<i32> {
    let key = board.key()?.to_be_bytes();
    BOOKS.iter().filter(|(its_rules, _)| *its_rules == rules).find_map(|(_, bytes)| {
        let entries: &[Entry] = bytes.as_chunks().0;
        let at = entries.binary_search_by(|entry| entry[..8].cmp(&key)).ok()?;
        Some(entries[at][8].into())
    })
}

/// A book that is being made.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Book {
    gains: BTreeMap<u64, u8>,
}

impl Book {
    /// Nothing if the bytes are not those of a book.
    pub fn from_bytes(bytes: &[u8]) -> Option<Book> {
        let entries = bytes.as_chunks().0.iter().map(|&[key @ .., gain]: &Entry| (u64::from_be_bytes(key), gain));
        Some(Book { gains: entries.collect() }).filter(|book| book.to_bytes() == bytes)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.gains.iter().flat_map(|(key, &gain)| key.to_be_bytes().into_iter().chain([gain])).collect()
    }

    /// The position's value, if the book has it or the game is over.
    pub fn value(&self, position: &Position) -> Option<i32> {
        let gain = if position.is_over() { 0 } else { *self.gains.get(&Board::of(position).key()?)? };
        Some(worst(position) + 2 * i32::from(gain))
    }

    pub fn insert(&mut self, position: &Position, value: i32) {
        if let Some(key) = Board::of(position).key().filter(|_| !position.is_over()) {
            self.gains.insert(key, ((value - worst(position)) / 2) as u8);
        }
    }
}

/// The final margin if the mover gains nothing more.
pub(super) fn worst(position: &Position) -> i32 {
    position.lead(position.mover()) - i32::from(position.seeds_in_play())
}

/// The positions after each sowing of the next `turns` turns; with none, after the next sowing alone. Each comes after
/// those that it leads to.
pub(crate) fn following(position: Position, turns: usize) -> Vec<Position> {
    let mut positions = Vec::new();
    for sowing in position.sowings() {
        let turns_left = turns.saturating_sub(usize::from(!sowing.is_extra_move()));
        if turns_left > 0 {
            positions.extend(following(sowing.after(), turns_left));
        }
        positions.push(sowing.after());
    }
    positions
}

#[cfg(test)]
mod tests;
