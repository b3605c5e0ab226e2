//! `script`: a written line for both sides. With a goal the learner finds their sowings; without, they are told them.
//! The solver is waited for only to check it, so it suits positions too large to solve while someone waits.

use super::Kind;
use super::refute::Refutation;
use super::seek::{self, Rules};
use crate::lesson::fact::{Condition, Line};
use crate::lesson::load::{read, required};
use crate::lesson::{At, Flaw, LEARNER};
use crate::rules::{Pit, Sowing};
use crate::solver::{BoundedOracle, Oracle};

pub const KIND: Kind = Kind {
    name: "script",
    keys: &["line", "goal", "then", "wrong"],
    read: |raw, draft| {
        let pits = required(raw, "line", &raw.line)?;
        let start = draft.position(pits)?;
        let line = read(pits, |pits| Line::read(start, pits))?;
        if line.value.last().is_none() {
            return Err(line.flaw("this line has no sowing"));
        }
        let goal = raw.goal.as_ref().map(|goal| draft.goal(goal)).transpose()?;
        seek::task(raw, draft, Script { line, goal })
    },
};

#[derive(Debug)]
struct Script {
    line: At<Line>,
    goal: Option<At<Condition>>,
}

impl Script {
    fn after(&self, line: &Line) -> Option<Sowing> {
        self.line.value.sowings().get(line.sowings().len()).copied()
    }
}

impl Rules for Script {
    fn goal(&self) -> Option<&At<Condition>> {
        self.goal.as_ref()
    }

    fn is_over(&self, line: &Line) -> bool {
        self.after(line).is_none()
    }

    fn accepts(&self, line: &Line, _: &dyn Oracle) -> bool {
        self.line.value.sowings().starts_with(line.sowings())
    }

    fn next(&self, line: &Line, _: &dyn Oracle) -> Option<Sowing> {
        self.after(line)
    }

    fn told(&self, line: &Line) -> Option<Pit> {
        self.after(line).filter(|_| self.goal.is_none()).map(|sowing| sowing.pit())
    }

    fn refute(&self, line: &Line, oracle: &BoundedOracle) -> Refutation {
        match &self.goal {
            Some(goal) if !goal.value.measure.needs_solver() => Refutation::of(&goal.value, line, oracle),
            _ => Refutation::in_haste(line, oracle),
        }
    }

    /// Any other sowing is called wrong, so each of the learner's must be the only one that meets the goal.
    fn prove(&self, oracle: &dyn Oracle) -> Result<(), Flaw> {
        let Some(goal) = &self.goal else { return Ok(()) };
        let mut line = Line::at(self.line.value.start());
        for (number, &sowing) in (1..).zip(self.line.value.sowings()) {
            let misjudged = |next: &Line| goal.value.holds(next, oracle) != self.accepts(next, oracle);
            if let Some(next) = line.branches().filter(|_| sowing.side() == LEARNER).find(misjudged) {
                let fault = match next.last().filter(|&&other| other != sowing) {
                    Some(other) => format!("is not the only one to meet the goal: pit {} does too", other.pit()),
                    None => "does not meet the goal".to_owned(),
                };
                return Err(self.line.flaw(format!("sowing {number} of the line {fault}")));
            }
            line = line.with(sowing);
        }
        Ok(())
    }
}
