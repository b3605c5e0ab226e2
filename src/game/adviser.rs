//! The solver, for someone who cannot wait for ever. What it has not proven in time, it calls an estimate.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::effort::{Effort, Stage};
use super::estimate;
use crate::explain::perfect::{GivingUp, Oracle};
use crate::rules::{Position, Side, Sowing};
use crate::solver::{Analysis, Bounds, Detail, Limit, News, Solver};

/// With no more seeds than this in the pits, solving takes a moment, with or without the endgame table.
const SMALL: u8 = 24;
/// With more than this, solving takes minutes, and only a forced line can be proven at a glance.
const HOPELESS: u8 = 56;
const GLANCE: Duration = Duration::from_millis(30);
/// How long to think while the learner does, before letting the machine rest.
const PONDERING: Patience = Patience { usual: Duration::from_secs(60), deep: Duration::from_secs(10) };
const ONE_VALUE: Patience = Patience { usual: Duration::from_secs(30), deep: Duration::from_secs(2) };

/// How long to wait for an exact answer before settling for an estimate.
#[derive(Clone, Copy, Debug)]
pub(super) struct Patience {
    /// Where the solver is expected to succeed.
    pub usual: Duration,
    /// Where it may well not: the first half of a five- or six-seed game.
    pub deep: Duration,
}

impl Patience {
    /// For one position. Nobody is kept waiting for what would take minutes.
    pub fn at(self, position: &Position) -> Duration {
        if position.seeds_in_play() > HOPELESS { GLANCE } else { self.for_game_from(position) }
    }

    pub fn for_game_from(self, position: &Position) -> Duration {
        if position.total_seeds() <= 48 || position.seeds_in_play() <= 40 { self.usual } else { self.deep }
    }
}

/// A final margin under perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value {
    pub margin: i32,
    pub exact: bool,
}

impl Value {
    /// From one side's view to `to`'s.
    #[must_use]
    pub fn turned(self, from: Side, to: Side) -> Value {
        Value { margin: if from == to { self.margin } else { -self.margin }, ..self }
    }
}

pub struct Adviser<'a> {
    solver: &'a Solver,
    /// Exact values, kept here because the solver's cache may drop them.
    proven: Mutex<HashMap<Position, i32>>,
}

impl<'a> Adviser<'a> {
    pub fn new(solver: &'a Solver) -> Adviser<'a> {
        Adviser { solver, proven: Mutex::default() }
    }

    /// Solves every pit of a position, so that later questions about it are answered at once.
    pub fn ponder(&self, position: &Position, effort: &Effort) {
        let time = PONDERING.at(position);
        // The value comes first: with it, a good pit is passed at little cost.
        let is_solved = self.solve(position, time, effort).is_some();
        if is_solved && position.seeds_in_play() > SMALL && !effort.is_cancelled() {
            self.analyse(position, Detail::Pits, time, effort);
        }
    }

    /// The value for the side to move.
    pub fn value(&self, position: &Position, effort: &Effort) -> Value {
        match self.solve(position, ONE_VALUE.at(position), effort) {
            Some(margin) => Value { margin, exact: true },
            None => Value { margin: estimate::best_sowing(position).map_or(0, |(_, worth)| worth), exact: false },
        }
    }

    /// The exact value, if it can be had in time. Builds the endgame table if the position calls for it.
    pub(super) fn solve(&self, position: &Position, time: Duration, effort: &Effort) -> Option<i32> {
        self.known(position).or_else(|| match position.seeds_in_play() {
            ..=SMALL => self.learn(position, self.solver.value_within(position, &effort.limit(time))),
            _ => self.analyse(position, Detail::Value, time, effort).value.exact(),
        })
    }

    /// The answer to a question, if every value that it asks for is proven within the limit.
    pub(super) fn exactly<T>(&self, limit: &Limit, question: impl FnOnce(&dyn Oracle) -> T) -> Option<T> {
        let oracle = Hurried { adviser: self, limit, giving_up: GivingUp::default() };
        let answer = question(&oracle);
        (!oracle.giving_up.has_happened()).then_some(answer)
    }

    fn analyse(&self, position: &Position, detail: Detail, time: Duration, effort: &Effort) -> Analysis {
        let stage = effort.stage();
        let analysis = self.solver.analyse(position, detail, Some(time), &mut |news| {
            effort.report(match *news {
                News::Table(done) => Some(Stage { label: "Building the endgame table, just this once", done }),
                News::Search(_) => stage,
            });
            !effort.is_cancelled()
        });
        effort.report(stage);
        self.learn(position, analysis.value);
        for (sowing, worth) in &analysis.pits {
            let Some(margin) = worth.exact() else { continue };
            let value = Value { margin, exact: true }.turned(sowing.side(), sowing.after().mover());
            self.proven().insert(sowing.after(), value.margin);
        }
        analysis
    }

    fn proven(&self) -> MutexGuard<'_, HashMap<Position, i32>> {
        self.proven.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn known(&self, position: &Position) -> Option<i32> {
        if position.is_over() { Some(position.lead(position.mover())) } else { self.proven().get(position).copied() }
    }

    fn learn(&self, position: &Position, bounds: Bounds) -> Option<i32> {
        bounds.exact().inspect(|&value| _ = self.proven().insert(*position, value))
    }
}

/// An oracle whose answers mean nothing once it has given up.
struct Hurried<'a> {
    adviser: &'a Adviser<'a>,
    limit: &'a Limit,
    giving_up: GivingUp,
}

impl Oracle for Hurried<'_> {
    fn value(&self, position: &Position) -> i32 {
        let Hurried { adviser, limit, .. } = self;
        let solve = || adviser.learn(position, adviser.solver.value_within(position, limit));
        self.giving_up.value(|| adviser.known(position).or_else(solve))
    }

    fn achieves(&self, sowing: &Sowing, margin: i32) -> bool {
        match self.adviser.known(&sowing.after()) {
            Some(_) => self.value_for(&sowing.after(), sowing.side()) >= margin,
            None => self.giving_up.achieves(|| self.adviser.solver.achieves_within(sowing, margin, self.limit)),
        }
    }
}
