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
pub mod plan;
mod proof;
mod rank;
mod rating;
mod set;
pub mod stored;
#[cfg(test)]
mod tests;
mod twin;

pub use bank::{ENDGAME_SIZES, bank, built_in_sources, endgames, file_name};
pub use definition::{Pits, Puzzle, Rated};
pub use files::ENDGAME as ENDGAME_FILE;
pub use kind::Kind;
pub use mark::Phase;
pub use pack::{MAX_TITLE_CHARS, Pack, TEMPLATE};
pub use proof::{Unfit, from_mistake, oracle, rate};
pub use set::{Noted, PuzzleSet, RatingRange, Wanted};
pub use twin::twin;
