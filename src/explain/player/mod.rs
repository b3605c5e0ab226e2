//! How people see the game, and how they get it wrong. These model players and never judge them.

pub mod lookahead;
pub mod misconception;
