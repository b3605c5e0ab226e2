//! `play`: an ending played out against perfect defence.

use super::Kind;
use super::seek::{self, Rules};
use crate::lesson::fact::{Condition, Line};
use crate::lesson::load::required;
use crate::lesson::{At, LEARNER};
use crate::rules::Sowing;
use crate::solver::Oracle;

pub const KIND: Kind = Kind {
    name: "play",
    keys: &["goal", "wrong"],
    read: |raw, draft| {
        let goal = draft.goal(required(raw, "goal", &raw.goal)?)?;
        if !goal.value.is_kept_by_perfect_play() {
            return Err(goal.flaw("the goal of an ending is 'wins', 'draws', 'finishes' with a score, or 'is best'"));
        }
        seek::task(raw, draft, Ending { goal })
    },
};

#[derive(Debug)]
struct Ending {
    goal: At<Condition>,
}

impl Rules for Ending {
    fn goal(&self) -> Option<&At<Condition>> {
        Some(&self.goal)
    }

    fn is_over(&self, line: &Line) -> bool {
        line.end().is_over()
    }

    fn accepts(&self, line: &Line, oracle: &dyn Oracle) -> bool {
        self.goal.value.holds(line, oracle)
    }

    fn next(&self, line: &Line, oracle: &dyn Oracle) -> Option<Sowing> {
        let best = oracle.best_sowing(&line.end())?;
        (best.side() != LEARNER || self.accepts(&line.with(best), oracle)).then_some(best)
    }
}
