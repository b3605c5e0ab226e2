//! Whole games: the robots and the coach, and the ledger of what each sowing cost.

mod advice;
mod adviser;
pub mod coach;
mod contest;
mod deal;
pub mod effort;
pub mod estimate;
pub mod fair;
pub mod guide;
mod ledger;
mod rating;
mod review;
mod robot;
mod story;
pub mod tournament;

pub use advice::Advice;
pub use adviser::{Adviser, Value};
pub use contest::{Contest, Opponent, Tally};
pub use deal::Deal;
pub use ledger::{Ledger, Loss};
pub use review::Review;
pub use robot::Robot;
pub use story::{BestMove, Climax, ClimaxKind};

/// A game is the line that was played in it. It need not be finished.
pub type Game = crate::rules::Line;
