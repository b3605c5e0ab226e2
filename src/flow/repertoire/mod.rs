//! What the openings, a review and the stats share: one position as a question, and how much the learner knows.

pub mod card;
pub mod standing;

use crate::opening::Seat;

pub fn title(seat: Seat) -> String {
    format!("Openings: going {}", seat.name())
}
