//! Perfect play that a person can follow.

mod bounded;
mod line;
mod simplest;

use std::cmp::Reverse;

pub use self::bounded::{BoundedOracle, Memory, TooDeep};
pub use self::line::{PerfectLine, Transfer};
use super::fact::turn::{Turn, most_from};
use crate::rules::{Position, Side, Sowing};
use crate::solver::Solver;

/// A source of exact values.
pub trait Oracle: Sync {
    /// The final margin under perfect play, for the side to move.
    fn value(&self, position: &Position) -> i32;

    /// Whether a sowing is worth at least `margin` to the side that makes it.
    fn achieves(&self, sowing: &Sowing, margin: i32) -> bool;

    /// The final margin under perfect play, for `side`.
    fn value_for(&self, position: &Position, side: Side) -> i32 {
        if position.mover() == side { self.value(position) } else { -self.value(position) }
    }

    /// Every sowing that keeps the exact value.
    fn best_sowings(&self, position: &Position) -> Vec<Sowing> {
        let value = self.value(position);
        position.sowings().filter(|sowing| self.achieves(sowing, value)).collect()
    }

    /// The perfect sowing that is easiest to understand: the one whose turn can bank most, nearest the store on a tie.
    fn best_sowing(&self, position: &Position) -> Option<Sowing> {
        let value = self.value(position);
        let mut sowings: Vec<Sowing> = position.sowings().rev().collect();
        sowings.sort_by_cached_key(|sowing| Reverse(most_from(sowing, Sowing::banked)));
        sowings.into_iter().find(|sowing| self.achieves(sowing, value))
    }

    /// The turn that begins with `first` and goes on perfectly.
    fn best_turn_from(&self, first: Sowing) -> Turn {
        Turn::following(first, |position| self.best_sowing(position))
    }

    /// A perfect turn; `None` once the game is over.
    fn best_turn(&self, position: &Position) -> Option<Turn> {
        Some(self.best_turn_from(self.best_sowing(position)?))
    }
}

impl Oracle for Solver {
    fn value(&self, position: &Position) -> i32 {
        Solver::value(self, position)
    }

    fn achieves(&self, sowing: &Sowing, margin: i32) -> bool {
        Solver::achieves(self, sowing, margin)
    }
}
