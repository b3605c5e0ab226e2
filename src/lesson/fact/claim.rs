//! Measures put to use: as questions, goals and claims.

use super::{Line, Measure, Shape, Value};
use crate::lesson::LEARNER;
use crate::rules::{Place, Position, excerpt};
use crate::solver::Oracle;

/// A measure after a line, with its value left open: `2: captures`.
#[derive(Clone, Debug)]
pub struct Query {
    pub line: Line,
    pub measure: Measure,
}

/// What a measure must come to: `captures at least 6`.
#[derive(Clone, Debug)]
pub struct Condition {
    pub measure: Measure,
    pub(super) comparison: Comparison,
    pub value: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Comparison {
    Exactly,
    AtLeast,
    AtMost,
}

/// A condition said to hold after a line: `2: captures 6`, or `only 4: wins`.
#[derive(Clone, Debug)]
pub struct Claim {
    pub line: Line,
    /// No other pit would do in place of the line's last.
    only: bool,
    pub condition: Condition,
}

fn tidy(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}

/// The pits before any colon, and the rest. A score may be written 29:19.
fn split_line(text: &str) -> (&str, &str) {
    let is_line = |&(pits, rest): &(&str, &str)| !pits.is_empty() && !rest.starts_with(|c: char| c.is_ascii_digit());
    text.split_once(':').filter(is_line).map_or(("", text), |(pits, rest)| (pits, rest.trim_start()))
}

impl Query {
    pub fn read(position: Position, text: &str) -> Result<Query, String> {
        let text = tidy(text);
        let (pits, rest) = split_line(&text);
        match Measure::read(rest)? {
            (measure, "" | "in") => Ok(Query { line: Line::read(position, pits)?, measure }),
            (_, value) => Err(format!("leave out '{}': the value is worked out for you", excerpt(value))),
        }
    }

    /// The value, where the rules alone give it.
    pub fn counted(&self) -> Result<Value, String> {
        if self.measure.needs_solver() {
            return Err("this needs the solver, so it can only be a claim or a goal".to_owned());
        }
        self.measure.counted(&self.line).ok_or_else(|| NO_VALUE.to_owned())
    }
}

const NO_VALUE: &str = "the measure has no value there: the line is missing, the turn or the game is not over, or too few seeds are held to \
     spare any";

impl Condition {
    fn read(text: &str) -> Result<Condition, String> {
        let (is_denied, text) = text.strip_prefix("not ").map_or((false, text), |rest| (true, rest));
        let (measure, rest) = Measure::read(text)?;
        let rest = rest.strip_prefix("are ").unwrap_or(rest);
        let (comparison, rest) = match (rest.strip_prefix("at least "), rest.strip_prefix("at most ")) {
            (Some(rest), _) => (Comparison::AtLeast, rest),
            (_, Some(rest)) => (Comparison::AtMost, rest),
            _ => (Comparison::Exactly, rest),
        };
        let value = match measure.shape() {
            Shape::Truth if rest.is_empty() => Value::Truth(!is_denied),
            Shape::Truth => return Err(format!("leave out '{}': this measure takes no value", excerpt(rest))),
            _ if is_denied => return Err("'not' goes only with a measure that takes no value".to_owned()),
            shape => shape.read(rest, LEARNER).map_err(|advice| format!("the measure needs a value. {advice}"))?,
        };
        if comparison != Comparison::Exactly && value.rank().is_none() {
            return Err("'at least' and 'at most' go only with a number or a score".to_owned());
        }
        Ok(Condition { measure, comparison, value })
    }

    /// Reads a goal. Doing better than a goal meets it too.
    pub fn read_goal(text: &str) -> Result<Condition, String> {
        use Measure::*;
        let mut goal = Condition::read(&tidy(text))?;
        match (goal.measure, &goal.value) {
            (Draws, Value::Truth(true)) => (goal.measure, goal.value) = (Loses, Value::Truth(false)),
            (Captures, Value::Number(0)) => {}
            _ if goal.comparison != Comparison::Exactly => {}
            (Captures | Banks | Nets | Forces | Ends | Finishes | Threatens(LEARNER), _) => {
                goal.comparison = Comparison::AtLeast
            }
            (Holding(LEARNER) | CanSpare, _) => goal.comparison = Comparison::AtLeast,
            (Holding(_) | HandsOver, _) => goal.comparison = Comparison::AtMost,
            (Threatens(side) | CanBank(side), _) if side != LEARNER => goal.comparison = Comparison::AtMost,
            _ => {}
        }
        Ok(goal)
    }

    /// Whether it is a result that perfect play keeps, so that it can be judged after every sowing.
    pub fn is_kept_by_perfect_play(&self) -> bool {
        match self.measure {
            Measure::Finishes => self.comparison == Comparison::AtLeast,
            Measure::Wins | Measure::IsBest => self.value == Value::Truth(true),
            Measure::Loses => self.value == Value::Truth(false),
            _ => false,
        }
    }

    /// The final margin that the learner needs, if it is a result that perfect play keeps and names one.
    pub fn least_margin(&self, position: &Position) -> Option<i32> {
        match (self.measure, &self.value) {
            _ if !self.is_kept_by_perfect_play() => None,
            (Measure::Wins, _) => Some(1),
            (Measure::Loses, _) => Some(0),
            (_, &Value::Score(yours, _)) => Some(2 * yours - i32::from(position.total_seeds())),
            _ => None,
        }
    }

    /// Whether a line has met it in a way that the rest of the turn cannot undo.
    pub fn is_secured(&self, line: &Line) -> bool {
        matches!(self.measure, Measure::Banks | Measure::Holds(Place::Store(_)))
            && self.comparison == Comparison::AtLeast
            && self.measure.counted(line).is_some_and(|actual| self.admits(&actual))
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

    /// The way of finishing a line's turn that comes closest to meeting it.
    pub fn nearest_completion(&self, line: &Line) -> Line {
        let gap = |line: &Line| Some((self.measure.counted(line)?.rank()? - self.value.rank()?).abs());
        let nearest = line.completions().into_iter().min_by_key(|line| gap(line).unwrap_or(i32::MAX));
        nearest.unwrap_or_else(|| line.clone())
    }
}

impl Claim {
    pub fn read(position: Position, text: &str) -> Result<Claim, String> {
        let text = tidy(text);
        let (only, text) = text.strip_prefix("only ").map_or((false, &*text), |rest| (true, rest));
        let (pits, rest) = split_line(text);
        let claim = Claim { line: Line::read(position, pits)?, only, condition: Condition::read(rest)? };
        if only && claim.line.last().is_none() {
            return Err("'only' needs a pit, as in 'only 4: wins'".to_owned());
        }
        Ok(claim)
    }

    /// What is the case instead, if the claim is false.
    pub fn disproof(&self, oracle: &dyn Oracle) -> Option<String> {
        let Some(actual) = self.condition.measure.of(&self.line, oracle) else { return Some(NO_VALUE.to_owned()) };
        if !self.condition.admits(&actual) {
            return Some(match (self.condition.measure.needs_solver(), actual) {
                (true, _) => format!("perfect play from there finishes {}", Measure::Finishes.of(&self.line, oracle)?),
                (_, Value::Truth(_)) => "the opposite is true".to_owned(),
                (_, actual) => format!("it comes to {actual}"),
            });
        }
        let before = self.line.without_last();
        let mut rivals = before.branches().filter(|rival| self.only && *rival != self.line);
        let rival = rivals.find(|rival| self.condition.holds(rival, oracle))?;
        Some(format!("pit {} does so too", rival.last()?.pit()))
    }
}
