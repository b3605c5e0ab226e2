//! Waiting moves, and the gifts that are forced once they run out.

use std::collections::HashMap;

use super::landing::seeds_given;
use super::turn::taken;
use crate::rules::{Board, BySide, Laws, Pit, Place, Position, RuleSet, Side, Sowing};

/// Whether every seed of a sowing drops in the mover's own pits.
pub fn stays_home(sowing: &Sowing) -> bool {
    sowing.path().all(|place| matches!(place, Place::Pit(side, _) if side == sowing.side()))
}

/// The most sowings that a row can make, one after another, with every seed dropping in its own pits. The other side
/// is left out of the count: it neither moves nor is captured from.
pub fn waiting_moves(row: [u8; 6], rules: RuleSet) -> u8 {
    most_waits(row, Laws::of(rules), false, &mut HashMap::new())
}

/// Whether either side could wait longer than its count says, by taking extra moves in between.
pub fn extra_moves_add_waits(position: &Position) -> bool {
    Side::BOTH.into_iter().any(|side| extra_moves_add_waits_for(position, side))
}

pub fn extra_moves_add_waits_for(position: &Position, side: Side) -> bool {
    let (row, rules) = (position.row(side), position.rules());
    most_waits(row, Laws::of(rules), true, &mut HashMap::new()) > waiting_moves(row, rules)
}

fn most_waits(row: [u8; 6], laws: Laws, with_extra_moves: bool, known: &mut HashMap<[u8; 6], u8>) -> u8 {
    if let Some(&moves) = known.get(&row) {
        return moves;
    }
    let alone = Board { rows: BySide { south: row, north: [0; 6] }, stores: BySide::default() };
    let waits_from = |pit: Pit| {
        let (seeds, room) = (row[pit.index()], pit.distance_to_store());
        let is_extra_move = with_extra_moves && seeds == room;
        let sown = (seeds < room || is_extra_move).then(|| laws.sow(alone, Side::South, pit))??;
        // A relay may still reach the store.
        let is_wait = sown.board.stores.south == u8::from(sown.capture.is_some());
        (is_wait || is_extra_move)
            .then(|| u8::from(is_wait) + most_waits(sown.board.rows.south, laws, with_extra_moves, known))
    };
    let moves = Pit::ALL.into_iter().filter_map(waits_from).max().unwrap_or(0);
    known.insert(row, moves);
    moves
}

/// Both sides' waiting moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Race {
    pub yours: u8,
    pub theirs: u8,
}

impl Race {
    pub fn of(position: &Position, side: Side) -> Race {
        let moves = |side| waiting_moves(position.row(side), position.rules());
        Race { yours: moves(side), theirs: moves(side.other()) }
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
            waits.any(|wait| taken(&wait) == 0 && search(wait.after(), side, known))
        };
        known.insert(position, answer);
        answer
    }
    search(*position, side, &mut HashMap::new())
}
