//! A learner's wrong answers, each on its board.

use super::{Learner, Report};
use crate::content::printable;
use crate::exercise::{Teacher, Tutor};
use crate::explain::english::words::sequence;
use crate::flow::puzzle::view;
use crate::lesson::LEARNER;
use crate::progress::{Slip, WrongStep};
use crate::puzzle::{Puzzle, oracle};
use crate::rules::Place;
use crate::solver::Solver;
use crate::ui::{BoardView, Part, Section};

impl Learner<'_> {
    /// Their first try, played again, if it was wrong.
    pub fn wrong_in_puzzle(&self, puzzle: Puzzle, solver: &Solver) -> Option<Section> {
        let Some(Slip::Wrong(pits)) = &self.result(&puzzle)?.slip else { return None };
        let (oracle, (&wrong, right)) = (oracle(solver), pits.split_last()?);
        let replay = || {
            let mut attempt = puzzle.open(&oracle).ok()?;
            for &pit in right {
                let sowing = attempt.position().sow(pit).ok()?;
                attempt = attempt.within_budget(|| attempt.after(&sowing)).ok()?;
            }
            let (position, sowing) = (attempt.position(), attempt.position().sow(wrong).ok()?);
            let why = || Tutor.refute(&attempt, &sowing).map(|it| it.explanation(attempt.oracle).summary);
            let board = BoardView { position, marks: vec![Place::Pit(sowing.side(), wrong)], ..view(puzzle) };
            Some(parts(&attempt.goal(), Some(board), &attempt.within_budget(why).ok()?.unwrap_or_default()))
        };
        let mut parts = replay().unwrap_or_else(|| vec![Part::Prose("Those pits cannot be played again.".to_owned())]);
        parts.push(Part::Prose(format!("Puzzle {}", puzzle.id())));
        let after = if right.is_empty() { String::new() } else { format!(", after {}", sequence(right)) };
        Some(Section { title: format!("{} sowed pit {wrong}{after}", self.shown), parts })
    }

    /// The first in each step that they missed.
    pub fn wrong_in_lesson(&self, key: &str) -> Vec<Section> {
        let section = |WrongStep { asked, position, marks, answer, told, .. }: &WrongStep| {
            let board = position.map(|it| BoardView { marks: marks.clone(), ..BoardView::new(it, LEARNER) });
            Section { title: printable(&format!("{} answered {answer}", self.shown)), parts: parts(asked, board, told) }
        };
        self.progress.wrong_steps(key).iter().map(section).collect()
    }
}

fn parts(asked: &str, board: Option<BoardView>, told: &str) -> Vec<Part> {
    let prose = |text| Part::Prose(printable(text));
    [prose(asked)].into_iter().chain(board.map(Part::Board)).chain([prose(told)]).collect()
}

impl Report<'_> {
    /// Learner by learner: the puzzles, then the lessons.
    pub fn wrong_answers(&self, solver: &Solver) -> Vec<Section> {
        let (puzzles, mut all) = (self.puzzles(), Vec::new());
        for learner in &self.learners {
            all.extend(puzzles.iter().filter_map(|&puzzle| learner.wrong_in_puzzle(puzzle, solver)));
            all.extend(self.lessons.iter().flat_map(|lesson| learner.wrong_in_lesson(&lesson.key)));
        }
        if all.is_empty() {
            all.push(Section { title: "Wrong answers".to_owned(), parts: vec![Part::Prose("There are none.".into())] });
        }
        all
    }
}
