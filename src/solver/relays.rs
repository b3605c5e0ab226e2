//! Guesses for avalanche, where the nets know nothing: one seed more in a pit changes the whole relay.

use super::board::{Board, Move};
use crate::rules::RuleSet;

/// How early a move should be tried.
#[inline(always)]
pub(super) fn promise(sowing: &Move) -> i32 {
    let given = if sowing.is_extra { 0 } else { sowing.after.mine.seeds() as i32 };
    1000 * i32::from(sowing.is_extra) + 4 * sowing.banked - given
}

/// The mover's gain, if the turn goes on by its most promising sowings and the rest is shared evenly.
pub(super) fn guess(board: Board) -> i32 {
    match board.moves(RuleSet::Avalanche).max_by_key(promise).filter(|_| !board.is_over()) {
        Some(sowing) if sowing.is_extra => sowing.banked + guess(sowing.after),
        Some(sowing) => sowing.banked + sowing.after.seeds() / 2,
        None => board.mine.seeds() as i32,
    }
}
