//! Perfect play that a person can follow.

mod line;
mod simplest;

pub use self::line::{PerfectLine, Transfer, best_turn, best_turn_from, perfect_turns};
