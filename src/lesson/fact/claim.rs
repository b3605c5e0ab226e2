//! Measures put to use: as questions, goals and claims.

use super::value::Shape;
use crate::exercise::{Comparison, Condition, Measure, Value};
use crate::explain::fact::shape::Shape::{Overflowing, Short};
use crate::lesson::format::{LEARNER, MAX_LINE_SOWINGS};
use crate::rules::{Line, Position, excerpt, parse_pits};
use crate::solver::Oracle;

/// A measure after a line, with its value left open: `2: captures`.
#[derive(Clone, Debug)]
pub struct Query {
    pub line: Line,
    pub measure: Measure,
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

/// Plays a written list of pits, each from the view of whoever is to move.
pub fn read_line(start: Position, pits: &str) -> Result<Line, String> {
    let pits = parse_pits(pits).map_err(|error| error.to_string())?;
    if pits.len() > MAX_LINE_SOWINGS {
        return Err(format!("a line may have at most {MAX_LINE_SOWINGS} sowings"));
    }
    let mut line = Line::new(start);
    for (number, pit) in (1..).zip(pits) {
        line.sow(pit).map_err(|why| format!("sowing {number} of the line cannot be played: {why}"))?;
    }
    Ok(line)
}

impl Query {
    pub fn read(position: Position, text: &str) -> Result<Query, String> {
        let text = tidy(text);
        let (pits, rest) = split_line(&text);
        match Measure::read(rest)? {
            (measure, "" | "in") => Ok(Query { line: read_line(position, pits)?, measure }),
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
            (Draws(_), Value::Truth(true)) => (goal.measure, goal.value) = (Loses(LEARNER), Value::Truth(false)),
            (Captures, Value::Number(0)) => {}
            _ if goal.comparison != Comparison::Exactly => {}
            (Captures | Banks | Nets | Forces(_) | Ends(_) | Finishes(_) | Threatens(LEARNER), _) => {
                goal.comparison = Comparison::AtLeast
            }
            (Holding(LEARNER) | CanSpare(_) | RoughScore(LEARNER) | RoughLead, _) => {
                goal.comparison = Comparison::AtLeast
            }
            (NumberThatAre(side, shape @ (Short | Overflowing)), _) => {
                let is_welcome = (side == LEARNER) == (shape == Short);
                goal.comparison = if is_welcome { Comparison::AtLeast } else { Comparison::AtMost }
            }
            (Holding(_) | RoughScore(_) | HandsOver, _) => goal.comparison = Comparison::AtMost,
            (Threatens(side) | CanBank(side), _) if side != LEARNER => goal.comparison = Comparison::AtMost,
            _ => {}
        }
        Ok(goal)
    }
}

impl Claim {
    pub fn read(position: Position, text: &str) -> Result<Claim, String> {
        let text = tidy(text);
        let (only, text) = text.strip_prefix("only ").map_or((false, &*text), |rest| (true, rest));
        let (pits, rest) = split_line(text);
        let claim = Claim { line: read_line(position, pits)?, only, condition: Condition::read(rest)? };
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
                (true, _) => {
                    format!("perfect play from there finishes {}", Measure::Finishes(LEARNER).of(&self.line, oracle)?)
                }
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
