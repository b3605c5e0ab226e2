//! A learner's wrong answer, played again.

use crate::exercise::{Teacher, Tutor};
use crate::flow::puzzle::view;
use crate::puzzle::{Puzzle, oracle};
use crate::rules::{Pit, Place};
use crate::solver::Solver;
use crate::ui::BoardView;

pub struct WrongAnswer {
    pub goal: String,
    /// The board on which they went wrong, with that pit marked.
    pub board: BoardView,
    /// What the learner was told.
    pub why: String,
}

impl WrongAnswer {
    /// `pits` are the learner's own, the wrong one last.
    pub fn of(puzzle: Puzzle, pits: &[Pit], solver: &Solver) -> Option<WrongAnswer> {
        let (oracle, (&wrong, right)) = (oracle(solver), pits.split_last()?);
        let mut attempt = puzzle.open(&oracle).ok()?;
        for &pit in right {
            let sowing = attempt.position().sow(pit).ok()?;
            attempt = attempt.within_budget(|| attempt.after(&sowing)).ok()?;
        }
        let (position, sowing) = (attempt.position(), attempt.position().sow(wrong).ok()?);
        let why = || Tutor.refute(&attempt, &sowing).map(|it| it.explanation(attempt.oracle).summary);
        Some(WrongAnswer {
            goal: attempt.goal(),
            board: BoardView { position, marks: vec![Place::Pit(sowing.side(), wrong)], ..view(puzzle) },
            why: attempt.within_budget(why).ok()?.unwrap_or_default(),
        })
    }
}
