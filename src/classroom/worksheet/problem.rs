//! One puzzle in words: what the sheet asks, and what the key says.

use super::landing;
use crate::exercise::Attempt;
use crate::explain::english::words::{seeds, titled};
use crate::flow::puzzle::{title, view};
use crate::puzzle::{Noted, Unfit, oracle};
use crate::rules::{Pit, Place, Sowing};
use crate::solver::Solver;
use crate::ui::BoardView;

/// A long chain can have very many right orders.
const MOST_ANSWERS: usize = 6;

pub struct Problem {
    /// `None` for a question that is no puzzle, and is answered with a cross.
    pub(super) id: Option<String>,
    pub(super) board: BoardView,
    pub(super) title: String,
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
    pub fn landings(count: usize, seed: u64) -> Vec<Problem> {
        let problem = |sowing: &Sowing| {
            let (position, side, pit) = (sowing.before(), sowing.side(), sowing.pit());
            Problem {
                id: None,
                board: BoardView { marks: vec![Place::Pit(side, pit)], ..BoardView::new(position, side) },
                title: "Where does it land?".to_owned(),
                goal: format!("Sow your pit {pit}, which has a ring. Draw a cross where the last seed lands."),
                note: None,
                answer: landing::answer(sowing),
                other_answers: Vec::new(),
                reason: format!(
                    "Pit {pit} has {}, so count on by that many from it.",
                    seeds(position.seeds(side, pit))
                ),
                sequel: None,
            }
        };
        landing::draw(count, seed).iter().map(problem).collect()
    }

    pub fn of(noted: &Noted, is_kind_known: bool, solver: &Solver) -> Result<Problem, Unfit> {
        let (puzzle, oracle) = (noted.rated.puzzle, oracle(solver));
        let start = puzzle.open(&oracle)?;
        Ok(start.within_budget(|| {
            let solution = start.solution();
            let mut answers = start.right_turns().take(MOST_ANSWERS + 1).map(|turn| in_order(turn.pits()));
            Problem {
                id: Some(puzzle.id()),
                board: view(puzzle),
                title: titled(title(puzzle.kind, is_kind_known), puzzle.rules()),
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
