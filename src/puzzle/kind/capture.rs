//! Make the biggest capture that one turn can.

use super::rules::KindRules;
use crate::exercise::{Attempt, Condition, Goal, Measure};
use crate::explain::fact::landing::goes_round;
use crate::explain::fact::turn::{captured, most};
use crate::rules::Position;
use crate::solver::Oracle;

pub struct Capture;

impl KindRules for Capture {
    fn title(&self) -> &'static str {
        "Make the capture"
    }

    fn lesson(&self) -> &'static str {
        "chain-capture"
    }

    fn goal(&self, start: &Position, _: &dyn Oracle) -> Result<Goal, String> {
        match most(start, captured) {
            0 => Err("no turn captures anything".into()),
            size => Ok(Goal::Turn(Condition::at_least(Measure::Captures, size))),
        }
    }

    fn is_promising(&self, start: &Position) -> bool {
        most(start, captured) >= 3
    }

    fn is_worth_keeping(&self, start: &Attempt) -> bool {
        let solution = start.solution();
        solution.played().len() <= 7 && !solution.played().last().is_some_and(goes_round)
    }
}
