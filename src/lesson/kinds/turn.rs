//! `turn`: a whole turn, at the end of which a goal is met.

use super::Kind;
use super::refute::Refutation;
use super::seek::{self, Rules};
use crate::explain::chain::spoiled_pits;
use crate::lesson::At;
use crate::lesson::fact::{Condition, Line, Value};
use crate::lesson::judge::Judge;
use crate::lesson::load::required;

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
        line.last().is_some_and(|last| !last.is_extra_move())
    }

    fn accepts(&self, line: &Line, judge: &Judge) -> bool {
        let goal = &self.goal.value;
        if goal.is_kept_by_perfect_play() {
            return goal.holds(line, judge);
        }
        line.completions().iter().any(|turn| goal.holds(turn, judge))
    }

    fn refute(&self, line: &Line, judge: &Judge) -> Refutation {
        let goal = &self.goal.value;
        if goal.measure.needs_solver() {
            return Refutation::of(goal, line, judge);
        }
        if self.is_over(line) {
            let refutation = Refutation::by_counting(goal, line);
            return Refutation { text: format!("That ends your turn. {}", refutation.text), slip: None, ..refutation };
        }
        let spoiled = line.last().map(spoiled_pits).filter(|pits| !pits.is_empty());
        let harm = spoiled.map(|pits| format!("That spoils the extra move from {}. ", Value::Pits(pits)));
        let nearest = goal.nearest_completion(line);
        let refutation = Refutation::by_counting(goal, &nearest);
        Refutation {
            sowings: [&nearest.sowings()[line.sowings().len()..], &refutation.sowings].concat(),
            text: format!(
                "{}Even the best end to the turn now falls short. {}",
                harm.unwrap_or_default(),
                refutation.text
            ),
            slip: None,
        }
    }
}
