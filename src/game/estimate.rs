//! Values for positions too deep to solve: a short search over the solver's learned guess.

use crate::explain::player::lookahead::Sight;
use crate::rules::{Position, Sowing};

/// A few milliseconds' work.
const SIGHT: Sight = Sight::learned(8);

/// A guess at what a sowing is worth to the side that makes it.
pub fn of_sowing(sowing: &Sowing) -> i32 {
    SIGHT.score(sowing) / 4
}

/// The sowing that looks best, nearest the store on a tie, and its worth.
pub fn best_sowing(position: &Position) -> Option<(Sowing, i32)> {
    position.sowings().map(|sowing| (sowing, of_sowing(&sowing))).max_by_key(|&(_, worth)| worth)
}
