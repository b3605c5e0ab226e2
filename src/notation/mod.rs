//! Every forgiving reader: boards and games as people and other programs write them.
//!
//! Every word, mark and arrow is understood, or known to be decoration, or named in a warning or an error.

mod board;
mod json;
pub mod record;
mod stream;

pub use board::{Layout, Reading, read_position};
pub use stream::Pieces;
