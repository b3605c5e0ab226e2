//! Measurements on fixed, seeded work.

pub mod estimates;
pub mod games;
mod habit;
mod matches;
pub mod middle;
pub mod progress;
pub mod puzzles;
mod reasons;
pub mod rule_sets;
pub mod serve;
pub mod solver;
mod strength;

/// How much of its work a benchmark does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// Enough to show that it runs, and too little to quote.
    Quick,
    Full,
}

impl Scale {
    pub fn pick<T>(self, quick: T, full: T) -> T {
        if self == Scale::Quick { quick } else { full }
    }
}
