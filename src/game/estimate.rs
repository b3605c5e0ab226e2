//! Values for positions too deep to solve: a short search over the solver's learned guess.

use crate::rules::{Position, Sowing};
use crate::solver;

/// Sowings to look ahead. A few milliseconds' work.
const DEPTH: u8 = 7;

/// A guess at what a sowing is worth to the side that makes it.
pub fn of_sowing(sowing: &Sowing) -> i32 {
    search(sowing, DEPTH, -i32::MAX, i32::MAX)
}

/// The same, with no search.
pub fn at_a_glance(sowing: &Sowing) -> i32 {
    search(sowing, 0, -i32::MAX, i32::MAX)
}

/// The sowing that looks best, nearest the store on a tie, and its worth.
pub fn best_sowing(position: &Position) -> Option<(Sowing, i32)> {
    position.sowings().map(|sowing| (sowing, of_sowing(&sowing))).max_by_key(|&(_, worth)| worth)
}

fn search(sowing: &Sowing, depth: u8, low: i32, high: i32) -> i32 {
    let after = sowing.after();
    let (sign, mut low, high) = if after.mover() == sowing.side() { (1, low, high) } else { (-1, -high, -low) };
    if after.is_over() || depth == 0 {
        return sign * solver::estimate(&after);
    }
    for next in after.sowings().rev() {
        low = low.max(search(&next, depth - 1, low, high));
        if low >= high {
            break;
        }
    }
    sign * low
}
