//! Bank as many seeds as one turn can.

use super::rules::KindRules;
use crate::exercise::{Attempt, Condition, Goal, Measure};
use crate::explain::english::words::sequence;
use crate::explain::fact::turn::{Turn, has_countless_turns, most};
use crate::rules::{Position, Sowing};
use crate::solver::Oracle;

/// Two sowings of relays take as much counting as three without.
fn fewest_sowings(position: &Position) -> (usize, &'static str) {
    if position.rules().has_relays() { (2, "two") } else { (3, "three") }
}

pub struct Chain;

impl KindRules for Chain {
    fn title(&self) -> &'static str {
        "Find the chain"
    }

    fn lesson(&self) -> &'static str {
        "chains"
    }

    fn goal(&self, start: &Position, _: &dyn Oracle) -> Result<Goal, String> {
        if has_countless_turns(start) {
            return Err("there are too many chains of relays to count: use at most 48 seeds in the pits".into());
        }
        if !start.sowings().any(|sowing| sowing.is_extra_move()) {
            return Err("no pit gives an extra move, so there is no chain".into());
        }
        Ok(Goal::Turn(Condition::at_least(Measure::Banks, most(start, Sowing::banked))))
    }

    fn vet(&self, start: &Attempt) -> Result<(), String> {
        let (fewest, in_words) = fewest_sowings(&start.position());
        let is_short = |attempt: &Attempt| attempt.is_solved() && attempt.played().len() < fewest;
        start.branches().find(is_short).map_or(Ok(()), |short| {
            let pits = sequence(&Turn::of(short.played()).pits());
            Err(format!("the most to bank is {}, by {pits}; a chain takes at least {in_words} sowings", start.target()))
        })
    }

    fn is_promising(&self, start: &Position) -> bool {
        usize::from(most(start, |sowing| sowing.is_extra_move().into())) + 1 >= fewest_sowings(start).0
    }

    fn is_worth_keeping(&self, start: &Attempt) -> bool {
        // A short chain into a capture is a capture puzzle, and a very long one is a chore.
        let turn = Turn::of(start.solution().played());
        if start.position().rules().has_relays() {
            return is_countable(&turn);
        }
        (if turn.captured() > 0 { 4 } else { 3 }..=10).contains(&turn.sowings().len())
    }
}

/// Whether a person could follow a chain of relays on the board, and must follow a relay to find it.
fn is_countable(turn: &Turn) -> bool {
    const MOST_SOWINGS: usize = 6;
    const MOST_RELAYS: usize = 7;
    turn.sowings().len() <= MOST_SOWINGS
        && turn.relays() <= MOST_RELAYS
        && turn.sowings().iter().any(|it| it.is_extra_move() && it.relays() > 0)
}
