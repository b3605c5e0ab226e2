//! Reasons: what is true of a wrong pit and of no right one. Each belongs to an [`Idea`] that a lesson teaches.

mod asides;
mod choice;
mod contrast;
pub mod course;
mod critic;
pub mod goal;
pub mod ledger;
mod mistake;
#[cfg(test)]
mod tests;
mod views;
pub mod working;

pub use self::contrast::Contrast;
pub use self::critic::Critic;
pub use self::mistake::{Cost, Demonstration, Mistake};
pub use self::views::Reason;
pub use super::case::TURNS_IN_SIGHT;
pub use super::idea::Idea;
