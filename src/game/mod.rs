//! Whole games: their records, the robots and the coach, and the ledger of who gave away what.

mod adviser;
pub mod coach;
pub mod effort;
mod estimate;
mod fixture;
mod graph;
mod history;
mod ledger;
pub mod record;
pub mod report;
mod robot;
mod saved;

pub use adviser::{Adviser, Value};
pub use fixture::{Fixture, Opponent, Tally};
pub use history::Game;
pub use ledger::{Ledger, Loss, Review};
pub use robot::Robot;
pub use saved::Saved;
