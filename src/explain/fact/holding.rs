//! What each side holds, and how a sowing changes that.
//!
//! A side's holding is its store plus its own pits: its final score if the game stopped now. Banking a seed leaves it
//! as it is. Only a transfer changes it: seeds sown across the board, or captured.

use crate::rules::{Position, Side, Sowing};

/// With this few seeds in the pits, holdings say more about the result than the stores do.
pub const ENDING_SEEDS: u8 = 16;

pub fn is_ending(position: &Position) -> bool {
    position.seeds_in_play() <= ENDING_SEEDS
}

pub fn holding(position: &Position, side: Side) -> u8 {
    position.store(side) + position.seeds_at_home(side)
}

/// The change that a sowing makes to a side's holding.
pub fn transfer(sowing: &Sowing, side: Side) -> i32 {
    i32::from(holding(&sowing.after(), side)) - i32::from(holding(&sowing.before(), side))
}

/// The fewest seeds that win.
pub fn majority(position: &Position) -> u8 {
    position.total_seeds() / 2 + 1
}

/// What a side holds, and what it must finish with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stake {
    pub holds: u8,
    pub needs: u8,
}

impl Stake {
    /// For the side to move, which must finish at least `margin` ahead.
    pub fn of(position: &Position, margin: i32) -> Stake {
        let needs = (i32::from(position.total_seeds()) + margin + 1) / 2;
        Stake { holds: holding(position, position.mover()), needs: needs as u8 }
    }

    /// Negative when seeds must still be gained.
    pub fn spare(self) -> i32 {
        i32::from(self.holds) - i32::from(self.needs)
    }
}
