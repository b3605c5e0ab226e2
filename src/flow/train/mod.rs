//! Runs of puzzles, and what comes back for review.

mod climb;
pub mod due;
mod options;
mod pick;
pub mod reviews;
mod runs;
mod serve;
#[cfg(test)]
mod simulation_tests;
#[cfg(test)]
mod tests;
mod theme;
mod wish;

pub use options::choose;
pub use pick::{is_taught, is_within_reach, weakest_kind};
pub use runs::{pack, practise, short_drill};
pub use theme::{Theme, ideas_by_strength, weakest_idea};
pub use wish::{Level, Wish};
