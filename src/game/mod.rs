//! Whole games: their records, the robots and the coach, and the ledger of what each sowing cost.

mod adviser;
pub mod coach;
pub mod effort;
mod estimate;
mod fixture;
mod history;
mod ledger;
pub mod record;
mod robot;
mod saved;

pub use adviser::{Adviser, Value};
pub use fixture::{Fixture, Opponent, Tally};
pub use history::Game;
pub use ledger::{Ledger, Loss, Review};
pub use robot::Robot;
pub use saved::Saved;
