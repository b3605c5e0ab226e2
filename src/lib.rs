//! Standard Kalah's [`rules`] and an exact [`solver`]: the public part of the `kalah` tutor.
//!
//! ```
//! use kalah_tutor::{rules::Position, solver::Solver};
//!
//! let position: Position = "1,4,0,0,1,0,17/0,1,0,1,0,3,20 s".parse()?;
//! let solver = Solver::new();
//! let best = position.sowings().map(|sowing| solver.value_of(&sowing)).max();
//! assert_eq!(best, Some(solver.value(&position)));
//! # Ok::<(), kalah_tutor::rules::PositionError>(())
//! ```

mod classroom;
mod cli;
mod content;
mod exercise;
mod explain;
mod flow;
mod game;
mod lesson;
mod notation;
mod opening;
mod progress;
mod puzzle;
pub mod rules;
pub mod solver;
mod terminal;
#[cfg(test)]
mod testing;
mod tools;
mod ui;
mod variation;
mod web;

// For the binary alone; no part of the library's interface.
#[doc(hidden)]
pub use cli::{Failure, run};
