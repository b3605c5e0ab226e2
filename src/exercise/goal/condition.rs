//! What a measure must come to.

use super::measure::{Measure, Value};
use crate::rules::{Line, Place, Position};
use crate::solver::Oracle;

/// Such as `captures at least 6`.
#[derive(Clone, Debug)]
pub struct Condition {
    pub measure: Measure,
    pub comparison: Comparison,
    pub value: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Exactly,
    AtLeast,
    AtMost,
}

impl Condition {
    pub fn at_least(measure: Measure, seeds: u8) -> Condition {
        Condition { measure, comparison: Comparison::AtLeast, value: Value::Number(seeds.into()) }
    }

    pub fn at_most(measure: Measure, seeds: u8) -> Condition {
        Condition { comparison: Comparison::AtMost, ..Condition::at_least(measure, seeds) }
    }

    pub fn is_true(measure: Measure) -> Condition {
        Condition { measure, comparison: Comparison::Exactly, value: Value::Truth(true) }
    }

    /// That the side to move finishes at least `margin` ahead.
    pub fn finishes(position: &Position, margin: i32) -> Condition {
        let measure = Measure::Finishes(position.mover());
        Condition { measure, comparison: Comparison::AtLeast, value: Value::score(position, margin) }
    }

    /// Whether it is a result that perfect play keeps, so that it can be judged after every sowing.
    pub fn is_kept_by_perfect_play(&self) -> bool {
        self.least_margin().is_some() || (self.measure == Measure::IsBest && self.value == Value::Truth(true))
    }

    /// The final margin that it asks for, if any better one will do too.
    pub fn least_margin(&self) -> Option<i32> {
        match (self.measure, &self.value) {
            (Measure::Wins(_), Value::Truth(true)) => Some(1),
            (Measure::Loses(_), Value::Truth(false)) => Some(0),
            (Measure::Finishes(_), score) if self.comparison == Comparison::AtLeast => score.rank(),
            _ => None,
        }
    }

    pub fn admits(&self, actual: &Value) -> bool {
        match self.comparison {
            Comparison::Exactly => *actual == self.value,
            Comparison::AtLeast => actual.rank() >= self.value.rank(),
            Comparison::AtMost => actual.rank() <= self.value.rank(),
        }
    }

    pub fn holds(&self, line: &Line, oracle: &dyn Oracle) -> bool {
        self.measure.of(line, oracle).is_some_and(|actual| self.admits(&actual))
    }

    /// Whether a line has met it in a way that the rest of the turn cannot undo.
    pub(super) fn is_secured(&self, line: &Line) -> bool {
        matches!(self.measure, Measure::Banks | Measure::Holds(Place::Store(_)))
            && self.comparison == Comparison::AtLeast
            && self.measure.counted(line).is_some_and(|actual| self.admits(&actual))
    }

    /// Whether it holds after some way of finishing the line's turn. The miner asks this all the time, so the ways are
    /// tried on the one line, which is left as it was.
    pub(super) fn can_hold(&self, line: &mut Line, oracle: &dyn Oracle) -> bool {
        if line.last().is_some_and(|last| !last.is_extra_move()) {
            return self.holds(line, oracle);
        }
        let (made, position) = (line.sowings().len(), line.end());
        position.legal_pits().any(|pit| {
            let can_hold = line.sow(pit).is_ok() && self.can_hold(line, oracle);
            line.rewind_to(made);
            can_hold
        })
    }
}
