//! For teachers: puzzles on paper, and what a class has done.

pub mod report;
pub mod worksheet;
