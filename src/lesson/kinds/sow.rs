//! `sow`: one sowing that meets a goal, or with no goal any sowing.

use super::Kind;
use super::seek::{self, Rules};
use crate::lesson::At;
use crate::lesson::fact::{Condition, Line};
use crate::solver::Oracle;

pub const KIND: Kind = Kind {
    name: "sow",
    keys: &["goal", "then", "wrong"],
    read: |raw, draft| {
        let goal = raw.goal.as_ref().map(|goal| draft.goal(goal)).transpose()?;
        seek::task(raw, draft, OneSowing { goal })
    },
};

#[derive(Debug)]
struct OneSowing {
    goal: Option<At<Condition>>,
}

impl Rules for OneSowing {
    fn goal(&self) -> Option<&At<Condition>> {
        self.goal.as_ref()
    }

    fn is_over(&self, line: &Line) -> bool {
        line.last().is_some()
    }

    fn accepts(&self, line: &Line, oracle: &dyn Oracle) -> bool {
        self.goal.as_ref().is_none_or(|goal| goal.value.holds(line, oracle))
    }
}
