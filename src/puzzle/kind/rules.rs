//! All that sets one kind of puzzle apart. Its verdicts, words and rating follow from its goal.

use crate::exercise::{Attempt, Goal};
use crate::puzzle::mark::Mark;
use crate::rules::Position;
use crate::solver::Oracle;

pub trait KindRules: Sync {
    fn title(&self) -> &'static str;

    fn lesson(&self) -> &'static str;

    /// The goal, or why this position has none of this kind.
    fn goal(&self, start: &Position, oracle: &dyn Oracle) -> Result<Goal, String>;

    /// Why the right answers are not what the kind is about, if they are not.
    fn vet(&self, _start: &Attempt) -> Result<(), String> {
        Ok(())
    }

    /// For the miner: a test that is far cheaper than the solver.
    fn is_promising(&self, start: &Position) -> bool;

    /// For the miner: whether a puzzle that may be fair is also a good one.
    fn is_worth_keeping(&self, _start: &Attempt) -> bool {
        true
    }

    /// For the miner: what a good puzzle has that a bank must not have too much of.
    fn marks(&self, _start: &Attempt) -> Vec<Mark> {
        Vec::new()
    }
}
