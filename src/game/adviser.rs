//! The solver, for someone who cannot wait for ever. What it has not proven within its budget, it calls an estimate.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::effort::{Effort, WorkDone};
use crate::rules::{Position, Side};
use crate::solver::{Analysis, BoundedOracle, Bounds, Detail, Limit, Memory, News, Oracle, Solver};

/// With no more seeds than this in the pits, solving takes a moment, with or without the endgame table.
const SMALL: u8 = 24;
const REACH: Reach = Reach { whole_game: 60, any_board: 52, hopeless: 60 };
const REACH_WITH_RELAYS: Reach = Reach { whole_game: 48, any_board: 40, hopeless: 56 };
/// Each board under avalanche takes several handfuls to reach, so fewer are searched for the same wait.
const COST_OF_RELAYS: u64 = 4;
const GLANCE: u64 = 300_000;
/// How much to think while the learner does, before letting the machine rest.
const PONDERING: Budget = Budget { usual: 600, deep: 100 };
const ONE_VALUE: Budget = Budget { usual: 300, deep: 20 };

/// How many seeds the solver can cope with.
struct Reach {
    /// It is expected to solve every position of a game with this many.
    whole_game: u8,
    /// And those of a larger game, whose pits are more uneven, with this many in the pits.
    any_board: u8,
    /// With more than this in the pits, solving takes minutes, and only a forced line can be proven at a glance.
    hopeless: u8,
}

impl Reach {
    fn at(position: &Position) -> Reach {
        if position.rules().has_relays() { REACH_WITH_RELAYS } else { REACH }
    }
}

/// How many million boards to search for an exact answer before settling for an estimate.
#[derive(Clone, Copy, Debug)]
pub(super) struct Budget {
    /// Where the solver is expected to succeed.
    pub usual: u64,
    /// Where it may well not: the first part of a game that is beyond its reach.
    pub deep: u64,
}

impl Budget {
    /// For one position. Nobody is kept waiting for what would take minutes.
    pub fn at(self, position: &Position) -> Limit {
        let is_hopeless = position.seeds_in_play() > Reach::at(position).hopeless;
        if is_hopeless { Limit::of_nodes(GLANCE) } else { self.for_game_from(position) }
    }

    pub fn for_game_from(self, position: &Position) -> Limit {
        let reach = Reach::at(position);
        let is_usual = position.total_seeds() <= reach.whole_game || position.seeds_in_play() <= reach.any_board;
        let nodes = 1_000_000 * if is_usual { self.usual } else { self.deep };
        Limit::of_nodes(if position.rules().has_relays() { nodes / COST_OF_RELAYS } else { nodes })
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
        let limit = &PONDERING.at(position);
        // The value comes first: with it, a good pit is passed at little cost.
        let is_solved = self.solve(position, limit, effort).is_some();
        if is_solved && position.seeds_in_play() > SMALL && !effort.is_cancelled() {
            self.analyse(position, Detail::Pits, limit, effort);
        }
    }

    /// How long someone may be kept waiting over one position.
    pub fn budget_at(position: &Position) -> Limit {
        ONE_VALUE.at(position)
    }

    /// The exact value, if it can be had within the limit. Builds the endgame table if the position calls for it.
    pub(super) fn solve(&self, position: &Position, limit: &Limit, effort: &Effort) -> Option<i32> {
        self.known(position).or_else(|| match position.seeds_in_play() {
            ..=SMALL => self.learn_if_exact(position, self.solver.value_within(position, &effort.limit(limit.clone()))),
            _ => self.analyse(position, Detail::Value, limit, effort).value.exact(),
        })
    }

    /// The exact value, if the opening book has it.
    pub(super) fn booked(&self, position: &Position) -> Option<i32> {
        self.solver.booked(position)
    }

    /// The answer to a question, if every value that it asks for is proven within the limit.
    pub(super) fn exactly<T>(&self, limit: &Limit, question: impl FnOnce(&dyn Oracle) -> T) -> Option<T> {
        let oracle = BoundedOracle::new(self.solver, Some(self));
        oracle.within(limit.clone(), || question(&oracle)).ok()
    }

    fn analyse(&self, position: &Position, detail: Detail, limit: &Limit, effort: &Effort) -> Analysis {
        let work_done = effort.work_done();
        let analysis = self.solver.analyse(position, detail, limit, &mut |news| {
            effort.report(match *news {
                News::Table(done) => Some(WorkDone { label: "Building the endgame table, just this once", done }),
                News::Search(_) => work_done,
            });
            !effort.is_cancelled()
        });
        effort.report(work_done);
        self.learn_if_exact(position, analysis.value);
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

    fn learn_if_exact(&self, position: &Position, bounds: Bounds) -> Option<i32> {
        bounds.exact().inspect(|&value| self.learn(position, value))
    }
}

impl Memory for Adviser<'_> {
    fn bounds(&self, position: &Position) -> Option<Bounds> {
        self.known(position).map(|value| Bounds { low: value, high: value })
    }

    fn learn(&self, position: &Position, value: i32) {
        self.proven().insert(*position, value);
    }
}
