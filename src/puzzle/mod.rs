//! Puzzles: kinds, ids, packs, the daily schedule and the generator.

mod bank;
pub mod daily;
mod definition;
mod fairness;
mod files;
pub mod generate;
mod id;
mod kind;
mod mark;
mod pack;
mod proof;
mod rank;
mod rating;
mod set;
pub mod stored;
#[cfg(test)]
mod tests;
mod twin;

pub use bank::{bank, built_in_sources, file_name};
pub use definition::{Pits, Puzzle, Rated};
pub use kind::{Kind, Plans};
pub use mark::Phase;
pub use pack::{MAX_TITLE_CHARS, Pack, TEMPLATE};
pub use proof::{Unfit, from_mistake, oracle, rate};
pub use set::{Noted, PuzzleSet, RatingRange, Wanted};
pub use twin::twin;
