//! The one judge: a sowing is right when it keeps the exact value. `fairness` proves that those are also the sowings
//! that meet the goal.

use super::defender::defend;
use super::kind::KindRules;
use super::{Puzzle, Refutation};
use crate::explain::fact::turn::{Turn, greedy};
use crate::rules::{Position, Side, Sowing};
use crate::solver::Oracle;

/// A puzzle and the right sowings made in it so far, the defender's among them.
#[derive(Clone)]
pub struct Attempt<'a> {
    pub(super) puzzle: Puzzle,
    pub(super) oracle: &'a dyn Oracle,
    /// The number in the goal: seeds to bank, to capture or to finish with.
    pub(super) target: u8,
    played: Vec<Sowing>,
}

pub enum Verdict<'a> {
    /// The attempt after this sowing and the defender's reply, if any.
    Right(Attempt<'a>),
    Wrong(Refutation),
}

impl<'a> Attempt<'a> {
    /// Finds the goal, or says why there is none. Whether the puzzle is fair is not yet known.
    pub(super) fn begin(puzzle: Puzzle, oracle: &'a dyn Oracle) -> Result<Attempt<'a>, String> {
        if puzzle.position.is_over() {
            return Err("the game is over".into());
        }
        puzzle.kind.require_under(puzzle.rules())?;
        let target = puzzle.kind.rules().target(&puzzle.position, oracle)?;
        Ok(Attempt { puzzle, oracle, target, played: Vec::new() })
    }

    /// The same puzzle at another point of a line of right sowings.
    pub fn at(&self, played: Vec<Sowing>) -> Attempt<'a> {
        Attempt { played, ..*self }
    }

    /// The attempt as it was before its first sowing.
    pub(super) fn start(&self) -> Attempt<'a> {
        self.at(Vec::new())
    }

    pub(super) fn rules(&self) -> &'static dyn KindRules {
        self.puzzle.kind.rules()
    }

    pub fn learner(&self) -> Side {
        self.puzzle.position.mover()
    }

    pub fn position(&self) -> Position {
        self.played.last().map_or(self.puzzle.position, Sowing::after)
    }

    /// Both sides' sowings.
    pub fn played(&self) -> &[Sowing] {
        &self.played
    }

    pub fn own_sowings(&self) -> impl Iterator<Item = &Sowing> {
        self.played.iter().filter(|sowing| sowing.side() == self.learner())
    }

    pub fn is_solved(&self) -> bool {
        !self.played.is_empty() && (self.position().is_over() || self.rules().is_reached(self))
    }

    /// Judges one of the sowings open in [`Attempt::position`].
    pub fn answer(&self, sowing: &Sowing) -> Verdict<'a> {
        let is_right = self.oracle.achieves(sowing, self.oracle.value(&self.position()));
        match (!is_right).then(|| self.rules().refute(self, sowing)).flatten() {
            Some(refutation) => Verdict::Wrong(refutation),
            None => Verdict::Right(self.after(sowing)),
        }
    }

    /// The sowings that still meet the goal, from pit 1 up.
    pub(super) fn right_sowings(&self) -> Vec<Sowing> {
        self.position().sowings().filter(|sowing| self.rules().meets_goal(self, sowing)).collect()
    }

    /// The right sowing that hints and answers give: the obvious one if it works, else the one nearest the store.
    pub fn suggestion(&self) -> Option<Sowing> {
        let right = self.right_sowings();
        greedy(&self.position()).filter(|obvious| right.contains(obvious)).or(right.last().copied())
    }

    pub(super) fn after(&self, right: &Sowing) -> Attempt<'a> {
        let mut next = self.clone();
        next.played.push(*right);
        if !next.is_solved() && !right.is_extra_move() {
            next.played.extend(defend(&right.after(), self.oracle));
        }
        next
    }

    /// This attempt and each one after it on the suggested way to the goal, the solved one last.
    pub(super) fn main_line(&self) -> impl Iterator<Item = Attempt<'a>> + use<'a> {
        std::iter::successors(Some(self.clone()), |attempt| {
            if attempt.is_solved() { None } else { Some(attempt.after(&attempt.suggestion()?)) }
        })
    }

    /// The attempt played on to its goal.
    pub fn solution(&self) -> Attempt<'a> {
        self.main_line().last().unwrap_or_else(|| self.clone())
    }

    /// The rest of the learner's turn, on the suggested way. The attempt must not be solved yet.
    pub(super) fn plan(&self) -> Turn {
        let solution = self.solution();
        let rest = &solution.played[self.played.len()..];
        Turn::of(rest.chunk_by(|one, next| one.side() == next.side()).next().unwrap_or_default())
    }

    /// How many sowings lie between here and the goal, on the suggested way.
    pub(super) fn sowings_to_go(&self) -> usize {
        self.solution().played.len() - self.played.len()
    }

    /// Every attempt that right answers lead to, this one first, with a position that recurs given once.
    pub(super) fn branches(&self) -> impl Iterator<Item = Attempt<'a>> + use<'a> {
        let mut seen = std::collections::HashSet::new();
        let mut waiting = vec![self.clone()];
        let mut unexpanded: Option<Attempt<'a>> = None;
        // An attempt is expanded only once the caller has seen it, since a caller that stops there saves the solving.
        std::iter::from_fn(move || {
            if let Some(attempt) = unexpanded.take().filter(|attempt| !attempt.is_solved()) {
                let next = attempt.right_sowings().into_iter().map(|sowing| attempt.after(&sowing));
                waiting.extend(next.filter(|next| seen.insert(next.position())));
            }
            unexpanded = waiting.pop();
            unexpanded.clone()
        })
    }
}
