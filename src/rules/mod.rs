//! Kalah: the board, sowing and our own notation. Knows nothing of the rest of the program.
//!
//! ```
//! use kalah_tutor::rules::{Pit, Position};
//!
//! let sowing = Position::start().sow(Pit::ALL[2])?;
//! assert!(sowing.is_extra_move());
//! assert_eq!(sowing.after().to_string(), "4,4,0,5,5,5,1/4,4,4,4,4,4,0 s");
//! # Ok::<(), kalah_tutor::rules::IllegalMove>(())
//! ```

mod excerpt;
mod laws;
mod line;
mod notation;
mod pit;
mod pit_list;
mod position;
mod rule_set;
mod side;
mod sowing;
#[cfg(test)]
mod tests;
mod turn;

pub(crate) use excerpt::excerpt;
pub use laws::Capture;
pub(crate) use laws::{Laws, Leg, Reach};
pub(crate) use line::Line;
pub use pit::{Pit, Place};
pub use pit_list::{PitError, parse_pits};
pub(crate) use position::Board;
pub use position::{MAX_SEEDS, Position, PositionError};
pub use rule_set::{RuleSet, UnknownRules};
pub(crate) use side::BySide;
pub use side::Side;
pub use sowing::{IllegalMove, Sowing};
pub(crate) use turn::Turn;
