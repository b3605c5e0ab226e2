//! What a lesson's step, a puzzle, an ending and an opening card have in common: a start, a goal and an opponent.
//!
//! An [`Attempt`] judges each sowing against the [`Goal`]. A [`Teacher`] finds the words: a ladder of hints, a
//! [`Refutation`] for a wrong sowing, and praise for a right one.

mod attempt;
mod goal;
mod opponent;
mod refutation;
mod teacher;
#[cfg(test)]
mod tests;
mod wording;

pub use attempt::{Attempt, Exercise, NODES, budget};
pub use goal::{Comparison, Condition, Goal, Measure, Subject, Value, capture_after, captured_by_lap, trapped};
pub use opponent::{Opponent, defend};
pub use refutation::{Cause, Refutation};
pub use teacher::{Ladder, PlayOut, Teacher, Tutor};
pub use wording::{Hint, Verdict};
