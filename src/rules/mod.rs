//! Kalah: the board, sowing and notation. Knows nothing of the rest of the program.
//!
//! ```
//! use kalah_tutor::rules::{Pit, Position};
//!
//! let sowing = Position::start().sow(Pit::ALL[2])?;
//! assert!(sowing.is_extra_move());
//! assert_eq!(sowing.after().to_string(), "4,4,0,5,5,5,1/4,4,4,4,4,4,0 s");
//! # Ok::<(), kalah_tutor::rules::IllegalMove>(())
//! ```

mod drawing;
mod laws;
mod layout;
mod notation;
mod pasted;
mod pit;
mod pit_list;
mod position;
mod rows;
mod rule_set;
mod side;
mod sowing;
#[cfg(test)]
mod tests;

pub(crate) use drawing::is_our_drawing;
pub(crate) use laws::{Laws, Leg, Reach};
pub(crate) use layout::Layout;
pub use notation::PositionError;
pub(crate) use notation::{Reading, read_position_under};
pub(crate) use pasted::{MOST_BOARD_LINES, leading_board};
pub use pit::{Pit, Place};
pub use pit_list::{PitError, parse_pits};
pub(crate) use position::Board;
pub use position::{MAX_SEEDS, Position};
pub use rule_set::{RuleSet, UnknownRules};
pub(crate) use side::BySide;
pub use side::Side;
pub use sowing::{Capture, IllegalMove, Sowing};

/// A piece of someone's input made fit to quote in a message: short, with no control character.
pub(crate) fn excerpt(input: &str) -> String {
    const LONGEST: usize = 24;
    let mut shown = String::new();
    for character in input.chars().take(LONGEST) {
        match character {
            '\'' | '"' | '\\' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    if input.chars().nth(LONGEST).is_some() {
        shown.push_str("...");
    }
    shown
}
