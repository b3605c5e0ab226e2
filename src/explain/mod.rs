//! Typed facts about a move, then sentences made from those facts. Knows nothing of screens, lessons or puzzles.

pub mod misconception;
pub mod perfect;
pub mod turn;
pub mod words;
