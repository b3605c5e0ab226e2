//! A puzzle is fair when, at every decision, the pits that meet its goal are exactly the pits that keep the value.

use super::definition::Puzzle;
use super::kind::Kind;
use crate::exercise::Attempt;
use crate::explain::english::words::{score, sequence};
use crate::explain::reason::Cost;
use crate::rules::Sowing;
use crate::solver::Oracle;

/// What can be told without proving anything: there is a choice, and it is of the puzzle's kind.
pub fn vet(kind: Kind, start: &Attempt) -> Result<(), String> {
    match start.position().legal_pits().count() {
        1 => Err("there is only one pit to sow, so there is no choice".into()),
        legal if start.right_sowings().len() == legal => Err("every pit meets the goal, so there is no choice".into()),
        _ => kind.rules().vet(start),
    }
}

/// The start of a puzzle, if it is fair.
pub fn proven(puzzle: Puzzle, oracle: &dyn Oracle) -> Result<Attempt<'_>, String> {
    let start = puzzle.begin(oracle)?;
    prove(puzzle.kind, &start).map(|()| start)
}

pub fn prove(kind: Kind, start: &Attempt) -> Result<(), String> {
    vet(kind, start)?;
    // Then meeting the goal and keeping the value are one thing.
    if start.exercise.goal.is_final_score() {
        return Ok(());
    }
    start.branches().filter(|attempt| !attempt.is_solved()).try_for_each(|attempt| prove_decision(&attempt))
}

fn prove_decision(attempt: &Attempt) -> Result<(), String> {
    let value = attempt.oracle.value(&attempt.position());
    let right = attempt.right_sowings();
    let is_misjudged = |sowing: &Sowing| right.contains(sowing) != attempt.oracle.achieves(sowing, value);
    let Some(sowing) = attempt.position().sowings().find(is_misjudged) else { return Ok(()) };
    let pits: Vec<_> = attempt.own_sowings().map(Sowing::pit).collect();
    let when = if pits.is_empty() { String::new() } else { format!("after {}, ", sequence(&pits)) };
    let (pit, goal) = (sowing.pit(), attempt.goal());
    let finish = |margin| score(&attempt.position(), margin);
    Err(if right.contains(&sowing) {
        let (kept, best) = (finish(Cost::of(attempt.oracle, &sowing).kept), finish(value));
        format!("{when}pit {pit} meets the goal but is a mistake: it finishes {kept}, not {best}. The goal: {goal}")
    } else {
        format!("{when}pit {pit} misses the goal but is a perfect move, finishing {}. The goal: {goal}", finish(value))
    })
}
