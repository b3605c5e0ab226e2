//! Capture with a sowing that goes round the board.

use super::rules::KindRules;
use crate::exercise::{Attempt, Condition, Goal, Measure, captured_by_lap};
use crate::explain::fact::turn::{captured, most};
use crate::rules::Position;
use crate::solver::Oracle;

/// The hardest laps build pit 6 up with one extra move from each other pit, and then some.
const MOST_SOWINGS: usize = 9;

pub struct Lap;

impl KindRules for Lap {
    fn title(&self) -> &'static str {
        "Round the board"
    }

    fn lesson(&self) -> &'static str {
        "round-the-board"
    }

    fn goal(&self, start: &Position, _: &dyn Oracle) -> Result<Goal, String> {
        match most(start, captured_by_lap) {
            0 => Err("no turn captures by going round the board".into()),
            size => Ok(Goal::Turn(Condition::at_least(Measure::LapCaptures, size))),
        }
    }

    fn is_promising(&self, start: &Position) -> bool {
        start.row(start.mover()).iter().any(|&seeds| seeds >= 6) && most(start, captured_by_lap) >= 3
    }

    fn is_worth_keeping(&self, start: &Attempt) -> bool {
        // With a bigger capture to be had the plain way, only a solver could prefer the lap.
        start.sowings_to_go() <= MOST_SOWINGS && start.target() == most(&start.position(), captured)
    }
}
