//! In the middle game: keep a big pit, open it, or make them open theirs.

use super::judgement;
use super::rules::KindRules;
use crate::exercise::{Attempt, Goal, Subject};
use crate::explain::fact::shape::{BIG, big_pits};
use crate::explain::reason::Idea;
use crate::puzzle::mark::{Approach, Mark};
use crate::rules::{Position, Side, Sowing};
use crate::solver::Oracle;

pub struct BigPit;

fn approach(right: &Sowing) -> Approach {
    match big_pits(&right.before(), right.side()).is_empty() {
        true => Approach::Attack,
        false if right.seeds() >= BIG => Approach::Open,
        false => Approach::Keep,
    }
}

impl KindRules for BigPit {
    fn title(&self) -> &'static str {
        "The big pit"
    }

    fn lesson(&self) -> &'static str {
        Idea::OpenBigPit.lesson()
    }

    fn goal(&self, start: &Position, _: &dyn Oracle) -> Result<Goal, String> {
        judgement::require_middle_game(start)?;
        match Side::BOTH.into_iter().any(|side| !big_pits(start, side).is_empty()) {
            true => Ok(Goal::Judgement(Subject::BigPit)),
            false => Err(format!("no pit is big: that takes {BIG} seeds")),
        }
    }

    fn is_promising(&self, start: &Position) -> bool {
        let counts = Side::BOTH.map(|side| big_pits(start, side).len());
        counts.contains(&1) && counts.iter().all(|&count| count <= 1) && judgement::is_promising(start)
    }

    fn is_worth_keeping(&self, start: &Attempt) -> bool {
        let Some(right) = judgement::clear_answer(start) else { return false };
        let themes: &[Idea] = match approach(&right) {
            Approach::Keep => &[Idea::KeepBigPit],
            // It would cost more later, it tips their pits over, or it is about to be captured.
            Approach::Open => &[Idea::OpenBigPit, Idea::Overflow, Idea::Escape],
            Approach::Attack => &[Idea::ForceOpen],
        };
        judgement::theme(start).is_some_and(|idea| themes.contains(&idea)) && judgement::ideas_against(start).is_some()
    }

    fn marks(&self, start: &Attempt) -> Vec<Mark> {
        let mut marks = judgement::marks(start);
        marks.extend(marks.contains(&Mark::Idea(Idea::Escape)).then_some(Mark::FirstThought));
        marks.extend(start.suggestion().map(|right| Mark::Approach(approach(&right))));
        marks
    }
}
