//! The judge: a sowing is right when the goal can still be reached after it.

use std::collections::HashSet;

use super::goal::{Goal, Measure};
use super::opponent::Opponent;
use crate::explain::fact::turn::{Turn, captured, greedy, most};
use crate::rules::{Line, Position, Side, Sowing};
use crate::solver::{Limit, Oracle, TooDeep};

/// The boards that may be searched for one verdict or one proof. An exercise may come from a stranger, and so may be
/// too deep to solve.
pub const NODES: u64 = 400_000_000;

pub fn budget() -> Limit {
    Limit::of_nodes(NODES)
}

/// The learner is the side to move at the start.
#[derive(Clone, Debug)]
pub struct Exercise {
    pub start: Position,
    pub goal: Goal,
    pub opponent: Opponent,
}

impl Exercise {
    pub fn begin(self, oracle: &dyn Oracle) -> Attempt<'_> {
        Attempt { line: Line::new(self.start), exercise: self, oracle }
    }
}

/// An exercise and the sowings made in it so far, the opponent's among them.
#[derive(Clone)]
pub struct Attempt<'a> {
    pub exercise: Exercise,
    pub oracle: &'a dyn Oracle,
    line: Line,
}

impl<'a> Attempt<'a> {
    /// Does work that asks this attempt's oracle, within the [`budget`].
    pub fn within_budget<T>(&self, work: impl FnOnce() -> T) -> Result<T, TooDeep> {
        self.oracle.within(budget(), work)
    }

    /// The same exercise after other sowings from its start.
    pub fn at(&self, played: Vec<Sowing>) -> Attempt<'a> {
        Attempt { line: Line::of(self.exercise.start, played), exercise: self.exercise.clone(), oracle: self.oracle }
    }

    pub fn learner(&self) -> Side {
        self.exercise.start.mover()
    }

    pub fn position(&self) -> Position {
        self.line.end()
    }

    pub fn line(&self) -> &Line {
        &self.line
    }

    /// Both sides' sowings.
    pub fn played(&self) -> &[Sowing] {
        self.line.sowings()
    }

    pub fn own_sowings(&self) -> impl Iterator<Item = &Sowing> {
        self.played().iter().filter(|sowing| sowing.side() == self.learner())
    }

    /// The seeds that it is played for: to bank, to capture, to save or to finish with.
    pub fn target(&self) -> u8 {
        let Exercise { start, goal, .. } = &self.exercise;
        match (goal, goal.condition()) {
            (Goal::Score(seeds) | Goal::Trap(seeds), _) => *seeds,
            _ if let Some(Measure::Threatens(side)) = goal.measure() => most(&start.with_mover(side), captured),
            (_, Some(condition)) if !goal.is_final_score() => condition.value.rank().unwrap_or(0) as u8,
            _ => ((i32::from(start.total_seeds()) + self.margin()) / 2) as u8,
        }
    }

    /// The final margin that the goal names, or else the best that there is from the start.
    pub fn margin(&self) -> i32 {
        let Exercise { start, goal, .. } = &self.exercise;
        goal.margin(start).unwrap_or_else(|| self.oracle.value(start))
    }

    /// Judges one of the sowings open in [`Attempt::position`].
    pub fn is_right(&self, sowing: &Sowing) -> bool {
        self.exercise.goal.allows(&self.line, sowing, self.oracle)
    }

    /// Whether nothing is left to play. If every sowing was right, the goal is met.
    pub fn is_solved(&self) -> bool {
        self.exercise.goal.is_reached(&self.line)
    }

    /// The attempt after the learner's sowing and the opponent's reply, if there is one.
    pub fn after(&self, sowing: &Sowing) -> Attempt<'a> {
        let mut next = self.at([self.played(), &[*sowing]].concat());
        if !next.is_solved() && !sowing.is_extra_move() {
            let reply = match &self.exercise.goal {
                Goal::Script(script) => {
                    let rest = script.since(&next.line).unwrap_or_default();
                    rest.iter().copied().take_while(|it| it.side() != self.learner()).collect()
                }
                _ => self.exercise.opponent.turn(&sowing.after(), self.oracle),
            };
            next.line = next.line.followed_by(&reply);
        }
        next
    }

    /// From pit 1 up.
    pub fn right_sowings(&self) -> Vec<Sowing> {
        self.position().sowings().filter(|sowing| self.is_right(sowing)).collect()
    }

    /// The right sowing that a person is likeliest to find: the obvious one if it works, else the one nearest the store.
    pub fn suggestion(&self) -> Option<Sowing> {
        let right = self.right_sowings();
        greedy(&self.position()).filter(|obvious| right.contains(obvious)).or(right.last().copied())
    }

    /// This attempt and each one after it, for as long as `choose` finds a sowing and the goal is not reached.
    pub fn following<F>(&self, choose: F) -> impl Iterator<Item = Attempt<'a>> + use<'a, F>
    where
        F: Fn(&Attempt<'a>) -> Option<Sowing>,
    {
        std::iter::successors(Some(self.clone()), move |attempt| {
            if attempt.is_solved() { None } else { Some(attempt.after(&choose(attempt)?)) }
        })
    }

    /// This attempt and each one after it on the suggested way to the goal, the solved one last.
    pub fn main_line(&self) -> impl Iterator<Item = Attempt<'a>> + use<'a> {
        self.following(Attempt::suggestion)
    }

    /// The attempt played on to its goal.
    pub fn solution(&self) -> Attempt<'a> {
        self.main_line().last().unwrap_or_else(|| self.clone())
    }

    /// The rest of the learner's turn, on the suggested way. The attempt must not be solved yet.
    pub fn plan(&self) -> Turn {
        let solution = self.solution();
        let rest = &solution.played()[self.played().len()..];
        Turn::of(rest.chunk_by(|one, next| one.side() == next.side()).next().unwrap_or_default())
    }

    /// How many sowings lie between here and the goal, on the suggested way.
    pub fn sowings_to_go(&self) -> usize {
        self.solution().played().len() - self.played().len()
    }

    /// Every right way to finish the learner's turn, the suggested one first.
    pub fn right_turns(&self) -> impl Iterator<Item = Turn> {
        Turn::all_by(&self.position(), |_, sown| {
            let here = self.at([self.played(), sown].concat());
            let (mut right, suggested) = match here.is_solved() {
                true => (Vec::new(), None),
                false => (here.right_sowings(), here.suggestion()),
            };
            right.sort_by_key(|sowing| Some(*sowing) == suggested);
            right.into_iter().rev()
        })
    }

    /// Every attempt that right answers lead to, this one first, with a position that recurs given once. Each way to
    /// end the game is given, since the last board does not show who swept what.
    pub fn branches(&self) -> impl Iterator<Item = Attempt<'a>> + use<'a> {
        let mut seen = HashSet::new();
        let mut waiting = vec![self.clone()];
        let mut unexpanded: Option<Attempt<'a>> = None;
        // An attempt is expanded only once the caller has seen it, since a caller that stops there saves the solving.
        std::iter::from_fn(move || {
            if let Some(attempt) = unexpanded.take().filter(|attempt| !attempt.is_solved()) {
                let next = attempt.right_sowings().into_iter().map(|sowing| attempt.after(&sowing));
                waiting.extend(next.filter(|next| next.position().is_over() || seen.insert(next.position())));
            }
            unexpanded = waiting.pop();
            unexpanded.clone()
        })
    }
}
