//! The one small language of a lesson. A *measure* is something that can be counted after a line of sowings, such as
//! `2: captures`. With a value it is a claim (`2: captures 6`), without its line a goal (`captures 6`), and without
//! its value a question or a number to fill in.

mod aim;
mod claim;
mod diagnosis;
mod line;
mod measure;
mod value;
mod working;

pub use claim::{Claim, Condition, Query};
pub(crate) use line::Line;
pub use measure::Measure;
pub use value::{Shape, Value, read_number, read_place};
