//! `turn`: a turn that meets a goal. It stops short once nothing can undo that.

use super::Kind;
use super::refute::{Refutation, Worth};
use super::seek::{self, Rules};
use crate::explain::fact::chain::spoiled_pits;
use crate::lesson::At;
use crate::lesson::fact::{Condition, Line, Value};
use crate::lesson::load::required;
use crate::solver::{BoundedOracle, Oracle};

pub const KIND: Kind = Kind {
    name: "turn",
    keys: &["goal", "then", "wrong"],
    read: |raw, draft| {
        let goal = draft.goal(required(raw, "goal", &raw.goal)?)?;
        seek::task(raw, draft, WholeTurn { goal })
    },
};

#[derive(Debug)]
struct WholeTurn {
    goal: At<Condition>,
}

impl Rules for WholeTurn {
    fn goal(&self) -> Option<&At<Condition>> {
        Some(&self.goal)
    }

    fn is_over(&self, line: &Line) -> bool {
        line.last().is_some_and(|last| !last.is_extra_move() || self.goal.value.is_secured(line))
    }

    fn accepts(&self, line: &Line, oracle: &dyn Oracle) -> bool {
        let goal = &self.goal.value;
        if goal.is_kept_by_perfect_play() {
            return goal.holds(line, oracle);
        }
        line.completions().iter().any(|turn| goal.holds(turn, oracle))
    }

    fn refute(&self, line: &Line, oracle: &BoundedOracle) -> Refutation {
        let goal = &self.goal.value;
        if goal.measure.needs_solver() {
            return Refutation::of(goal, line, oracle);
        }
        let worth = Worth::beside_a_count(line, oracle);
        let spoiled = line.last().map(spoiled_pits).filter(|pits| !pits.is_empty());
        let falls_short = "Even the best end to the turn now falls short.";
        let lead = match spoiled {
            _ if worth == Worth::Perfect => String::new(),
            _ if self.is_over(line) => "That ends your turn. ".to_owned(),
            Some(pits) => format!("That spoils the extra move from {}. {falls_short} ", Value::Pits(pits)),
            None => format!("{falls_short} "),
        };
        let nearest = goal.nearest_completion(line);
        let refutation = Refutation::by_counting(goal, &nearest);
        Refutation {
            sowings: [&nearest.sowings()[line.sowings().len()..], &refutation.sowings].concat(),
            worth,
            text: lead + &refutation.text,
            aim: refutation.aim,
            ..Refutation::default()
        }
    }
}
