//! Typed facts about a move, then sentences made from those facts. Knows nothing of screens, lessons or puzzles.

pub mod chain;
pub mod ending;
pub mod holding;
pub mod landing;
pub mod lookahead;
pub mod misconception;
pub mod mistake;
pub mod perfect;
#[cfg(test)]
mod tests;
pub mod threat;
pub mod turn;
pub mod words;
