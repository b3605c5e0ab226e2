//! The one small language of a lesson. A *measure* is something that can be counted after a line of sowings, such as
//! `2: captures`. With a value it is a claim (`2: captures 6`), without its line a goal (`captures 6`), and without
//! its value a question or a number to fill in.

mod aim;
mod claim;
mod diagnosis;
mod phrase;
mod shape;
mod value;
mod working;

pub use claim::{Claim, Query, read_line};
pub use shape::ROUGH_SCORE;
pub use value::{Shape, read_number, read_place};
