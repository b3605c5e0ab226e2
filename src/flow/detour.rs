//! How an activity leads to another that leads back to it in turn, as the analysis board does to a game. It returns
//! where to go, and is resumed when that is over. `play::route` runs both.

use super::Session;
use crate::game::Contest;
use crate::rules::{Line, Side};
use crate::ui::Outcome;

pub enum Detour {
    /// Play on from a line, against a robot of the learner's choice.
    Play {
        line: Line,
        you: Side,
    },
    Review(Contest),
}

pub trait Resumable {
    /// Goes on from where it was left, until the learner is done or asks for a detour.
    fn resume(&mut self, session: &mut Session) -> Outcome<Option<Detour>>;
}
