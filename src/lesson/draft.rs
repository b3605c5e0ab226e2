//! Reading the fields of one step, while noting each number that its prose uses and each that is proven.

use std::time::Instant;

use super::fact::Claim;
use super::format::{At, Field, Flaw, flaw, read};
use super::prose;
use crate::exercise::{Condition, Value};
use crate::rules::{Position, RuleSet};

pub const TOO_MUCH: &str = "checking reached its limit for a lesson here: use positions with fewer seeds in the pits";

/// What is gathered while one step is read.
#[derive(Default)]
pub struct Draft {
    /// The lesson's. A step's position may name others.
    pub rules: RuleSet,
    deadline: Option<Instant>,
    pub position: Option<Position>,
    pub prose: Vec<At<String>>,
    /// Numbers that the author wrote out, each of which must be among the `proven`.
    written: Vec<At<Value>>,
    pub proven: Vec<Value>,
}

impl Draft {
    pub fn new(rules: RuleSet, deadline: Option<Instant>) -> Draft {
        Draft { rules, deadline, ..Draft::default() }
    }

    pub fn is_late(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    pub fn prose(&mut self, field: &Field) -> Result<String, Flaw> {
        if self.is_late() {
            return Err(flaw(field, TOO_MUCH));
        }
        let At { span, value: filled } = read(field, |raw| prose::fill(raw, self.position))?;
        self.proven.extend(filled.values);
        self.written.extend(filled.written.into_iter().map(|value| At { span: span.clone(), value }));
        self.prose.push(At { span, value: filled.text.clone() });
        Ok(filled.text)
    }

    /// The prose of a wrong option, whose numbers are meant to be false.
    pub fn false_prose(&mut self, field: &Field) -> Result<String, Flaw> {
        let written = self.written.len();
        let text = self.prose(field);
        self.written.truncate(written);
        text
    }

    pub fn claim(&mut self, field: &Field) -> Result<At<Claim>, Flaw> {
        let claim = self.supposition(field)?;
        self.vouch(claim.value.condition.value.clone());
        Ok(claim)
    }

    /// A claim that may be false, and so vouches for no number.
    pub fn supposition(&self, field: &Field) -> Result<At<Claim>, Flaw> {
        let position = self.position(field)?;
        read(field, |text| Claim::read(position, text))
    }

    pub fn goal(&mut self, field: &Field) -> Result<At<Condition>, Flaw> {
        let goal = read(field, Condition::read_goal)?;
        self.vouch(goal.value.value.clone());
        Ok(goal)
    }

    /// Lets the step's prose use a number.
    pub fn vouch(&mut self, value: Value) {
        self.proven.push(value);
    }

    /// The step's position, which `field` cannot do without.
    pub fn position(&self, field: &Field) -> Result<Position, Flaw> {
        self.position.ok_or_else(|| flaw(field, "this needs the step to have a 'position'"))
    }

    pub fn unvouched(&self) -> impl Iterator<Item = Flaw> {
        let is_vouched = |written: &Value| self.proven.iter().any(|proven| prose::is_vouched_by(written, proven));
        self.written.iter().filter(move |written| !is_vouched(&written.value)).map(|written| {
            let number = &written.value;
            written.flaw(format!(
                "nothing proves the {number} in this text: have it filled in with a {{measure}}, add it to 'claims', \
                 or write {{={number}}} if it is not about the board"
            ))
        })
    }
}
