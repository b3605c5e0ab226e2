//! What anyone can count on the board, with no solver.

pub mod chain;
pub mod combination;
pub mod holding;
pub mod landing;
pub mod shape;
#[cfg(test)]
mod tests;
pub mod threat;
pub mod trap;
pub mod turn;
pub mod waiting;
