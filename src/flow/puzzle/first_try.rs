//! What counts in a puzzle: its first try, and the hints that came before.

use crate::exercise::Hint;
use crate::explain::reason::Idea;
use crate::flow::Session;
use crate::progress::{self, Event, Occasion, Slip};
use crate::puzzle::{Puzzle, Rated};
use crate::ui::Outcome;

const MOST_HINTS: u8 = Hint::ALL.len() as u8;

/// How a puzzle was left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Solved,
    Missed,
    /// With no try made, so nothing was recorded.
    Skipped,
}

/// Counts hints, and records the first try as soon as it is decided.
pub struct FirstTry {
    pub(super) rated: Rated,
    /// With none, nothing is recorded.
    occasion: Option<Occasion>,
    pub hints: u8,
    /// `None` until the try is decided.
    is_solved: Option<bool>,
    misses: u8,
    /// How the try that is about to be decided went wrong.
    pub(super) slip: Option<Slip>,
    /// The try at which the learner found the solution, counted from 1.
    pub solved_at: Option<u8>,
    /// Whether the learner asked for this kind, so that naming it gives nothing away.
    pub is_kind_known: bool,
    /// Whether even the goal is kept back, until a hint or a miss.
    pub is_goal_hidden: bool,
    /// What the author of its pack says of the puzzle.
    pub note: Option<String>,
}

impl FirstTry {
    pub(super) fn is_daily(&self) -> bool {
        matches!(self.occasion, Some(Occasion::Daily { .. } | Occasion::HardDaily { .. } | Occasion::EasyDaily { .. }))
    }

    pub fn new(rated: Rated, occasion: Option<Occasion>) -> FirstTry {
        FirstTry {
            rated,
            occasion,
            hints: 0,
            is_solved: None,
            misses: 0,
            slip: None,
            solved_at: None,
            is_kind_known: false,
            is_goal_hidden: false,
            note: None,
        }
    }

    pub fn puzzle(&self) -> Puzzle {
        self.rated.puzzle
    }

    /// For when the learner has left the puzzle.
    pub fn finish(&self) -> Finish {
        self.is_solved.map_or(Finish::Skipped, |is_solved| if is_solved { Finish::Solved } else { Finish::Missed })
    }

    pub fn count_hint(&mut self, session: &mut Session) -> Outcome {
        self.hints = MOST_HINTS.min(self.hints + 1);
        if self.occasion.is_none() || self.is_solved.is_some() {
            return Ok(());
        }
        session.record(Event::Hint { puzzle: self.puzzle().id() }.under(self.puzzle().rules()))
    }

    /// The first call is recorded, and a solution after a miss. `idea` is that of the wrong sowing if there was one, and else that of the answer.
    pub fn decide(&mut self, session: &mut Session, solved: bool, idea: Option<Idea>) -> Outcome {
        self.solved_at = solved.then_some(self.misses.saturating_add(1));
        self.misses = self.misses.saturating_add((!solved).into());
        if self.is_solved == Some(false) && solved && self.occasion.is_some() {
            return session.record(Event::Corrected { puzzle: self.puzzle().id() }.under(self.puzzle().rules()));
        }
        if self.is_solved.is_some() {
            return Ok(());
        }
        self.is_solved = Some(solved);
        let Rated { puzzle, rating } = self.rated;
        self.hints = self.hints.max(session.store.progress().hints_taken(&puzzle.id())).min(MOST_HINTS);
        let Some(occasion) = self.occasion.clone() else { return Ok(()) };
        let attempt = Event::Attempt(progress::Attempt {
            puzzle: puzzle.id(),
            kind: puzzle.kind.name().to_owned(),
            rating,
            solved,
            hints: self.hints,
            occasion,
            idea: idea.map(|idea| idea.name().to_owned()),
            slip: self.slip.take(),
        });
        session.record(attempt.under(puzzle.rules()))
    }
}
