//! The opening book: exact gains, solved ahead of time by [`compile`] and kept in a file for each start.

use std::collections::BTreeSet;

use super::Solver;
use super::board::Board;
use crate::rules::Position;

/// A board's key, high byte first, then the mover's gain. The entries are sorted.
type Entry = [u8; 9];

/// From the starts with four and with five seeds a pit.
static BOOKS: [&[Entry]; 2] = [include_bytes!("book.bin").as_chunks().0, include_bytes!("book-5.bin").as_chunks().0];

pub(super) fn gain(board: Board) -> Option<i32> {
    let key = board.key()?.to_be_bytes();
    BOOKS.iter().find_map(|entries| {
        let at = entries.binary_search_by(|entry| entry[..8].cmp(&key)).ok()?;
        Some(entries[at][8].into())
    })
}

/// The contents of a book: what it takes to value every pit of every position in the first `turns` turns from `start`,
/// and along the best line. Reports the share done.
pub(crate) fn compile(solver: &Solver, start: Position, turns: usize, progress: &mut dyn FnMut(f64)) -> Vec<u8> {
    let mut positions = vec![start];
    positions.extend(solver.best_line(&start).iter().flat_map(|sowing| following(sowing.before(), 0)));
    positions.extend(following(start, turns));
    let mut entries = BTreeSet::new();
    // Each position comes after those that it leads to, and finds their values in the cache.
    for (done, position) in positions.iter().enumerate().filter(|(_, position)| !position.is_over()) {
        let key = Board::of(position).key().expect("no pit is that full so early");
        let gain = (solver.value(position) - position.lead(position.mover()) + i32::from(position.seeds_in_play())) / 2;
        entries.insert([&key.to_be_bytes()[..], &[gain as u8]].concat());
        progress(done as f64 / positions.len() as f64);
    }
    entries.into_iter().flatten().collect()
}

/// The positions after each sowing of the next `turns` turns; with none, after the next sowing alone.
pub(super) fn following(position: Position, turns: usize) -> Vec<Position> {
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
