//! One puzzle in words: what the sheet asks, and what the key says.

use crate::exercise::Attempt;
use crate::flow::puzzle::title;
use crate::puzzle::{Noted, Puzzle, Unfit, oracle};
use crate::rules::{Pit, Sowing};
use crate::solver::Solver;

/// A long chain can have very many right orders.
const MOST_ANSWERS: usize = 6;

pub struct Problem {
    pub(super) puzzle: Puzzle,
    pub(super) title: &'static str,
    pub(super) goal: String,
    pub(super) note: Option<String>,
    /// The pits of the first turn, which is all that can be asked on paper.
    pub(super) answer: String,
    pub(super) other_answers: Vec<String>,
    pub(super) reason: String,
    /// How the solution goes on after the first turn.
    pub(super) sequel: Option<String>,
}

impl Problem {
    pub fn of(noted: &Noted, is_kind_known: bool, solver: &Solver) -> Result<Problem, Unfit> {
        let (puzzle, oracle) = (noted.rated.puzzle, oracle(solver));
        let start = puzzle.open(&oracle)?;
        Ok(start.within_budget(|| {
            let solution = start.solution();
            let mut answers = start.right_turns().take(MOST_ANSWERS + 1).map(|turn| in_order(turn.pits()));
            Problem {
                puzzle,
                title: title(puzzle.kind, is_kind_known),
                goal: start.goal(),
                note: noted.note.clone(),
                answer: answers.next().unwrap_or_default(),
                other_answers: (2..)
                    .zip(answers)
                    .map(|(number, answer)| if number > MOST_ANSWERS { "others".to_owned() } else { answer })
                    .collect(),
                reason: solution.praise().summary,
                sequel: sequel(&solution),
            }
        })?)
    }
}

fn in_order(pits: impl IntoIterator<Item = Pit>) -> String {
    pits.into_iter().map(|pit| pit.to_string()).collect::<Vec<_>>().join(", ")
}

/// "Best play goes on: they 4, 2; you 6."
fn sequel(solution: &Attempt) -> Option<String> {
    let told = |turn: &[Sowing]| {
        let who = if turn[0].side() == solution.learner() { "you" } else { "they" };
        format!("{who} {}", in_order(turn.iter().map(Sowing::pit)))
    };
    let later: Vec<String> =
        solution.played().chunk_by(|one, next| one.side() == next.side()).skip(1).map(told).collect();
    (!later.is_empty()).then(|| format!("Best play goes on: {}.", later.join("; ")))
}
