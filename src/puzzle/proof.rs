//! Opening a puzzle that may come from a stranger, and so may be unfair or too deep to solve.

use super::definition::{Puzzle, Rated};
use super::kind::Kind;
use super::plan::Plan;
use super::stored::BuiltIn;
use super::{fairness, rating};
use crate::exercise::{Attempt, budget};
use crate::explain::perfect::PerfectLine;
use crate::rules::Sowing;
use crate::solver::{BoundedOracle, Limit, Oracle, Solver, TooDeep};

/// Why a puzzle cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unfit {
    #[error("{0}")]
    Unfair(String),
    #[error(transparent)]
    TooDeep(#[from] TooDeep),
}

/// The oracle for puzzles, which answers for the built-in ones with no search.
pub fn oracle(solver: &Solver) -> BoundedOracle<'_> {
    BoundedOracle::new(solver, Some(&BuiltIn))
}

impl Puzzle {
    /// Proves it fair, and starts an attempt at it.
    pub fn open<'a>(&self, oracle: &'a dyn Oracle) -> Result<Attempt<'a>, Unfit> {
        self.open_within(budget(), oracle)
    }

    pub(super) fn open_within<'a>(&self, limit: Limit, oracle: &'a dyn Oracle) -> Result<Attempt<'a>, Unfit> {
        oracle.within(limit, || fairness::proven(*self, oracle))?.map_err(Unfit::Unfair)
    }

    /// The goal of a puzzle that is already proven, in words.
    pub fn goal(&self, solver: &Solver) -> Result<String, Unfit> {
        let oracle = oracle(solver);
        oracle.within(budget(), || self.begin(&oracle).map(|start| start.goal()))?.map_err(Unfit::Unfair)
    }
}

/// Proves that a puzzle is fair, and rates it.
pub fn rate(puzzle: &Puzzle, solver: &Solver) -> Result<Rated, Unfit> {
    rate_within(puzzle, solver, &budget)
}

fn rate_within(puzzle: &Puzzle, solver: &Solver, limit: &dyn Fn() -> Limit) -> Result<Rated, Unfit> {
    let oracle = oracle(solver);
    let start = puzzle.open_within(limit(), &oracle)?;
    Ok(Rated { puzzle: *puzzle, rating: oracle.within(limit(), || rating::rating(&start))? })
}

/// The position in which a mistake was made, as a puzzle of the most telling kind that it fits. Each proof is given a
/// new `limit`.
pub fn from_mistake(mistake: &Sowing, solver: &Solver, limit: &dyn Fn() -> Limit) -> Option<Rated> {
    use Kind::*;
    for kind in [Lap, Capture, Chain, Avoid, Trap, Finish, Hoard, Best] {
        match rate_within(&Puzzle { kind, position: mistake.before() }, solver, limit) {
            Ok(rated) if kind.is_ending() && !is_named_for_its_plan(&rated.puzzle, solver) => {}
            Ok(rated) => return Some(rated),
            Err(Unfit::TooDeep(_)) => return None,
            Err(Unfit::Unfair(_)) => {}
        }
    }
    None
}

fn is_named_for_its_plan(ending: &Puzzle, solver: &Solver) -> bool {
    let plan = solver.best_sowing(&ending.position).map(|best| Plan::of(&PerfectLine::to_the_end(&[best], solver)));
    (plan == Some(Plan::Keep)) == (ending.kind == Kind::Hoard)
}
