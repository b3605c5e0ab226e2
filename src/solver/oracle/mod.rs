//! Exact values for the rest of the program, which need not know whether a search, a book or a memory gave them.

mod bounded;

use std::cmp::Reverse;
use std::panic::{self, AssertUnwindSafe};

pub use self::bounded::{BoundedOracle, Memory};
use super::{Limit, Solver};
use crate::rules::{Position, Side, Sowing};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is too deep for the solver")]
pub struct TooDeep;

/// A source of exact values.
pub trait Oracle: Sync {
    /// The final margin under perfect play, for the side to move.
    fn value(&self, position: &Position) -> i32;

    /// Whether a sowing is worth at least `margin` to the side that makes it.
    fn achieves(&self, sowing: &Sowing, margin: i32) -> bool;

    /// Puts a limit in force for `within`, and gives back the one before. Only a [`BoundedOracle`] keeps to a limit;
    /// the others are for positions that are known to be in reach.
    fn replace_limit(&self, limit: Limit) -> Limit {
        limit
    }

    /// Whether it may be asked about any position that play can reach. A book that holds only some lines may not.
    fn can_search(&self) -> bool {
        true
    }

    /// A perfect sowing that is known without a search, where any other could take minutes to try.
    fn booked_sowing(&self, _position: &Position) -> Option<Sowing> {
        None
    }

    /// The final margin under perfect play, for `side`.
    fn value_for(&self, position: &Position, side: Side) -> i32 {
        if position.mover() == side { self.value(position) } else { -self.value(position) }
    }

    /// Whether a sowing keeps the exact value.
    fn is_perfect(&self, sowing: &Sowing) -> bool {
        self.achieves(sowing, self.value(&sowing.before()))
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
        sowings.sort_by_cached_key(|sowing| Reverse(most_banked(sowing)));
        self.booked_sowing(position).or_else(|| sowings.into_iter().find(|sowing| self.achieves(sowing, value)))
    }
}

fn most_banked(sowing: &Sowing) -> u8 {
    let rest = sowing.is_extra_move().then(|| sowing.after().sowings().map(|next| most_banked(&next)).max());
    sowing.banked() + rest.flatten().unwrap_or(0)
}

impl dyn Oracle + '_ {
    /// Does work that asks this oracle. A question that the limit leaves unanswered ends the work there and then, by
    /// unwinding, so no code ever sees a value that was not proven. The work must change nothing but its result.
    pub fn within<T>(&self, limit: Limit, work: impl FnOnce() -> T) -> Result<T, TooDeep> {
        let outer = self.replace_limit(limit);
        let result = panic::catch_unwind(AssertUnwindSafe(work));
        self.replace_limit(outer);
        result.map_err(|cause| cause.downcast().map_or_else(|other| panic::resume_unwind(other), |too_deep| *too_deep))
    }
}

impl Oracle for Solver {
    fn value(&self, position: &Position) -> i32 {
        Solver::value(self, position)
    }

    fn achieves(&self, sowing: &Sowing, margin: i32) -> bool {
        Solver::achieves(self, sowing, margin)
    }

    fn booked_sowing(&self, position: &Position) -> Option<Sowing> {
        Solver::booked_sowing(self, position)
    }
}
