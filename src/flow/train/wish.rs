//! What the learner asks of a run of puzzles. Any level goes with any theme, hidden or not.

use super::pick;
use super::serve::{offer_lesson_once, play_rated};
use super::theme::{Theme, has_idea};
use crate::flow::Session;
use crate::flow::puzzle::{Finish, FirstTry};
use crate::flow::replay::Replay;
use crate::progress::Occasion;
use crate::puzzle::{Kind, Rated, bank};
use crate::ui::Outcome;

const LEVEL_STEP: f64 = 250.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    Easier,
    #[default]
    Usual,
    Harder,
    /// Ever harder, until a miss.
    Climb,
}

impl Level {
    /// The rating points by which it moves the aim.
    pub fn offset(self) -> f64 {
        match self {
            Level::Easier => -LEVEL_STEP,
            Level::Usual | Level::Climb => 0.0,
            Level::Harder => LEVEL_STEP,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wish {
    pub level: Level,
    pub theme: Theme,
    /// Whether the kind and the goal are kept back.
    pub is_hidden: bool,
}

impl Wish {
    pub fn of_kind(kind: Option<Kind>) -> Wish {
        Wish { theme: kind.map_or(Theme::Any, Theme::Kind), ..Wish::default() }
    }

    /// The puzzles to draw from. Hidden ones can offer no lesson, so they are of kinds that were taught, if any were.
    pub(super) fn pool(self, session: &Session, passed: &[Rated]) -> Vec<Rated> {
        let fits = |rated: &Rated| self.theme.allows(rated.puzzle.kind) && !passed.contains(rated);
        let all: Vec<Rated> = bank(self.theme.rules(session.rules)).iter().copied().filter(fits).collect();
        let is_open = |kind: &Kind| self.is_hidden && pick::is_taught(session.store.progress(), session.rules, *kind);
        let kinds: Vec<Kind> = Kind::ALL.into_iter().filter(is_open).collect();
        let taught: Vec<Rated> = all.iter().copied().filter(|rated| kinds.contains(&rated.puzzle.kind)).collect();
        if taught.is_empty() { all } else { taught }
    }

    /// One of `pool` at the level that is wished for.
    pub(super) fn draw(self, session: &mut Session, mut pool: Vec<Rated>) -> Option<Rated> {
        // A puzzle is about a level harder for being hidden.
        let offset = self.level.offset() - if self.is_hidden { LEVEL_STEP } else { 0.0 };
        let progress = session.store.progress();
        let Theme::Idea(idea) = self.theme else { return pick::near_level(&pool, progress, offset, &mut session.rng) };
        let aim = pick::comfortable(progress.skill(pool.first()?.puzzle.rules())) + offset as i32;
        pool.sort_by_key(|rated| aim.abs_diff(rated.rating.into()));
        pool.into_iter().find(|rated| !progress.has_tried(&rated.puzzle.id()) && has_idea(rated, idea, session.solver))
    }

    /// `offered` are the kinds whose lesson has been offered in this run.
    pub(super) fn serve(
        self,
        session: &mut Session,
        rated: Rated,
        status: &str,
        offered: &mut Vec<Kind>,
    ) -> Outcome<(Finish, Replay)> {
        let mut first_try = FirstTry::new(rated, Some(Occasion::Practice));
        first_try.is_kind_known = matches!(self.theme, Theme::Kind(_)) && !self.is_hidden;
        first_try.is_goal_hidden = self.is_hidden;
        if !self.is_hidden && !matches!(self.theme, Theme::Idea(_)) {
            offer_lesson_once(session, rated.puzzle.kind, first_try.is_kind_known, offered)?;
        }
        play_rated(session, first_try, status)
    }
}
