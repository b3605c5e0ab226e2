//! Waiting moves, and the gifts that are forced once they run out.

use std::collections::HashMap;

use super::landing::seeds_given;
use crate::rules::{Pit, Position, Side, Sowing};

/// Whether every seed of a sowing drops in the mover's own pits.
pub fn stays_home(sowing: &Sowing) -> bool {
    sowing.seeds() < sowing.pit().distance_to_store()
}

/// The most sowings that a row can make, one after another, with no seed leaving it. The other side is left out of
/// the count: it neither moves nor is captured from.
pub fn waiting_moves(row: [u8; 6]) -> u8 {
    fn longest(row: [u8; 6], known: &mut HashMap<[u8; 6], u8>) -> u8 {
        if let Some(&moves) = known.get(&row) {
            return moves;
        }
        let can_wait = |pit: &Pit| (1..pit.distance_to_store()).contains(&row[pit.index()]);
        let after = |pit: Pit| {
            let mut next = row;
            let sown = usize::from(std::mem::take(&mut next[pit.index()]));
            next[pit.index() + 1..][..sown].iter_mut().for_each(|seeds| *seeds += 1);
            next
        };
        let moves = Pit::ALL.into_iter().filter(can_wait).map(|pit| 1 + longest(after(pit), known)).max().unwrap_or(0);
        known.insert(row, moves);
        moves
    }
    longest(row, &mut HashMap::new())
}

/// Both sides' waiting moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Race {
    pub yours: u8,
    pub theirs: u8,
}

impl Race {
    pub fn of(position: &Position, side: Side) -> Race {
        Race { yours: waiting_moves(position.row(side)), theirs: waiting_moves(position.row(side.other())) }
    }

    pub fn lead(self) -> i32 {
        i32::from(self.yours) - i32::from(self.theirs)
    }
}

/// Whether the other side, with no gift or capture of its own, can leave `side` with nothing to sow but a gift.
/// Unlike the count of waiting moves, this is exact: it allows for extra moves, and for the game ending first.
pub fn is_outwaited(position: &Position, side: Side) -> bool {
    fn search(position: Position, side: Side, known: &mut HashMap<Position, bool>) -> bool {
        let Some(mover) = position.to_move() else { return false };
        if let Some(&answer) = known.get(&position) {
            return answer;
        }
        let mut waits = position.sowings().rev().filter(|sowing| seeds_given(sowing) == 0);
        let answer = if mover == side {
            waits.all(|wait| search(wait.after(), side, known))
        } else {
            waits.any(|wait| wait.capture().is_none() && search(wait.after(), side, known))
        };
        known.insert(position, answer);
        answer
    }
    search(*position, side, &mut HashMap::new())
}
