//! Exact values for a puzzle that may come from a stranger, and so may be too deep to solve.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::stored::Values;
use super::{Attempt, Puzzle, fairness};
use crate::explain::perfect::{GivingUp, Oracle};
use crate::rules::{Position, Sowing};
use crate::solver::{Limit, Solver};

const TIME_LIMIT: Duration = Duration::from_secs(20);

/// Why a puzzle cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unfit {
    #[error("{0}")]
    Unfair(String),
    #[error("it is too deep for the solver to prove in {} seconds", TIME_LIMIT.as_secs())]
    TooDeep,
}

/// An [`Oracle`] that looks in the stored values first, and gives the solver only so long.
pub struct Referee<'a> {
    solver: &'a Solver,
    time_limit: Duration,
    limit: Mutex<Limit>,
    giving_up: GivingUp,
}

impl<'a> Referee<'a> {
    pub fn new(solver: &'a Solver) -> Referee<'a> {
        Referee::with_time_limit(solver, TIME_LIMIT)
    }

    pub(super) fn with_time_limit(solver: &'a Solver, time_limit: Duration) -> Referee<'a> {
        Referee { solver, time_limit, limit: Mutex::default(), giving_up: GivingUp::default() }
    }

    /// Proves a puzzle fair, and starts an attempt at it.
    pub fn open(&self, puzzle: Puzzle) -> Result<Attempt<'_>, Unfit> {
        self.in_time(|| fairness::proven(puzzle, self))?.map_err(Unfit::Unfair)
    }

    /// The goal of a puzzle that is already proven.
    pub fn goal(&self, puzzle: Puzzle) -> Result<String, Unfit> {
        self.in_time(|| Attempt::begin(puzzle, self).map(|start| start.goal()))?.map_err(Unfit::Unfair)
    }

    /// Does work that asks this oracle. Past the time limit the answers are worthless, so the result is thrown away.
    pub fn in_time<T>(&self, work: impl FnOnce() -> T) -> Result<T, Unfit> {
        let deadline = Some(Instant::now() + self.time_limit);
        let outer = std::mem::replace(&mut *self.limit(), Limit { deadline, cancel: None });
        let result = work();
        *self.limit() = outer;
        if self.giving_up.take() { Err(Unfit::TooDeep) } else { Ok(result) }
    }

    fn limit(&self) -> std::sync::MutexGuard<'_, Limit> {
        self.limit.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
    }
}

impl Oracle for Referee<'_> {
    fn value(&self, position: &Position) -> i32 {
        let solved = || self.giving_up.value(|| self.solver.value_within(position, &self.limit()).exact());
        Values::built_in().value(position).unwrap_or_else(solved)
    }

    fn achieves(&self, sowing: &Sowing, margin: i32) -> bool {
        let solved = || self.giving_up.achieves(|| self.solver.achieves_within(sowing, margin, &self.limit()));
        Values::built_in().achieves(sowing, margin).unwrap_or_else(solved)
    }
}
