//! Opening a puzzle that may come from a stranger, and so may be too deep to solve.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::stored::BuiltIn;
use super::{Attempt, Puzzle, fairness};
use crate::solver::{BoundedOracle, Limit, Solver, TooDeep};

/// For one proof or one verdict.
const NODES: u64 = 400_000_000;

/// Why a puzzle cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unfit {
    #[error("{0}")]
    Unfair(String),
    #[error(transparent)]
    TooDeep(#[from] TooDeep),
}

pub struct Referee<'a> {
    pub(super) oracle: BoundedOracle<'a>,
    nodes: u64,
    cancel: Arc<AtomicBool>,
}

impl<'a> Referee<'a> {
    pub fn new(solver: &'a Solver) -> Referee<'a> {
        Referee::with_nodes(solver, NODES)
    }

    pub(super) fn with_nodes(solver: &'a Solver, nodes: u64) -> Referee<'a> {
        Referee { oracle: BoundedOracle::new(solver, Some(&BuiltIn)), nodes, cancel: Arc::default() }
    }

    /// The same, but it gives up as soon as `cancel` is set.
    pub fn cancelled_by(self, cancel: &Arc<AtomicBool>) -> Referee<'a> {
        Referee { cancel: cancel.clone(), ..self }
    }

    /// Proves a puzzle fair, and starts an attempt at it.
    pub fn open(&self, puzzle: Puzzle) -> Result<Attempt<'_>, Unfit> {
        self.within_limit(|| fairness::proven(puzzle, &self.oracle))?.map_err(Unfit::Unfair)
    }

    /// The goal of a puzzle that is already proven.
    pub fn goal(&self, puzzle: Puzzle) -> Result<String, Unfit> {
        self.within_limit(|| Attempt::begin(puzzle, &self.oracle).map(|start| start.goal()))?.map_err(Unfit::Unfair)
    }

    /// Does work on an attempt that this referee opened.
    pub fn within_limit<T>(&self, work: impl FnOnce() -> T) -> Result<T, Unfit> {
        Ok(self.oracle.within(Limit::of_nodes(self.nodes).cancelled_by(&self.cancel), work)?)
    }
}
