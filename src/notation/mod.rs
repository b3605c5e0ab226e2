//! Every forgiving reader: boards and games as people and other programs write them.

mod board;
pub mod record;

pub use board::{Layout, MOST_BOARD_LINES, Reading, is_our_drawing, leading_board, read_position_under};
