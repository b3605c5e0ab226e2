//! End the turn so that the opponent's whole next turn captures nothing.

use super::rules::KindRules;
use crate::exercise::{Attempt, Condition, Goal, Measure};
use crate::explain::fact::threat::Threat;
use crate::explain::fact::trap::capture_left;
use crate::explain::fact::turn::{captured, most};
use crate::puzzle::mark::Mark;
use crate::puzzle::rating::first_thought;
use crate::rules::Position;
use crate::solver::Oracle;

pub struct Avoid;

fn threatened(position: &Position) -> u8 {
    most(&position.with_mover(position.mover().other()), captured)
}

impl KindRules for Avoid {
    fn title(&self) -> &'static str {
        "Avoid the capture"
    }

    fn lesson(&self) -> &'static str {
        "defences"
    }

    fn goal(&self, start: &Position, _: &dyn Oracle) -> Result<Goal, String> {
        match threatened(start) {
            0 => Err("the other side threatens no capture".into()),
            _ if start.sowings().all(|sowing| capture_left(&sowing) > 0) => Err("no turn stops every capture".into()),
            _ => Ok(Goal::Turn(Condition::at_most(Measure::Threatens(start.mover().other()), 0))),
        }
    }

    fn is_promising(&self, start: &Position) -> bool {
        threatened(start) >= 4
    }

    fn is_worth_keeping(&self, start: &Attempt) -> bool {
        let (solution, legal) = (start.solution(), start.position().legal_pits().count());
        let is_short = |threat: Threat| threat.turn.sowings().len() <= 4;
        2 * start.right_sowings().len() < legal
            && solution.played().len() <= 5
            && !solution.position().is_over()
            && Threat::by(start.learner().other(), &start.position()).is_some_and(is_short)
    }

    fn marks(&self, start: &Attempt) -> Vec<Mark> {
        let works = first_thought(start).is_some_and(|sowing| start.is_right(&sowing));
        Vec::from_iter(works.then_some(Mark::FirstThought))
    }
}
