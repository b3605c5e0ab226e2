//! For teachers: puzzles on paper, and what a class has done.

pub mod assign;
pub mod report;
pub mod worksheet;
