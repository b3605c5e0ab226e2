//! The one oracle for positions that may be too deep: it answers exactly, or the whole piece of work fails.

use std::panic;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{Oracle, TooDeep};
use crate::rules::{Position, Sowing};
use crate::solver::{Bounds, Limit, Solver};

/// What a question costs even when a table answers it, so that endless easy questions also reach a limit.
const NODES_A_QUESTION: u64 = 16;

/// Results that are kept outside the solver.
pub trait Memory: Sync {
    fn bounds(&self, position: &Position) -> Option<Bounds>;

    fn learn(&self, _position: &Position, _value: i32) {}
}

/// Outside [`BoundedOracle::within`] it has no limit.
pub struct BoundedOracle<'a> {
    solver: &'a Solver,
    memory: Option<&'a dyn Memory>,
    limit: Mutex<Limit>,
}

impl<'a> BoundedOracle<'a> {
    pub fn new(solver: &'a Solver, memory: Option<&'a dyn Memory>) -> BoundedOracle<'a> {
        BoundedOracle { solver, memory, limit: Mutex::default() }
    }

    pub fn within<T>(&self, limit: Limit, work: impl FnOnce() -> T) -> Result<T, TooDeep> {
        <dyn Oracle>::within(self, limit, work)
    }

    fn limit(&self) -> MutexGuard<'_, Limit> {
        self.limit.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn remembered(&self, position: &Position) -> Option<Bounds> {
        self.memory?.bounds(position)
    }

    fn solve<T>(&self, search: impl FnOnce(&Limit) -> Option<T>) -> T {
        let limit = self.limit().clone();
        let answer = if limit.is_reached() { None } else { search(&limit) };
        limit.spend(NODES_A_QUESTION);
        answer.unwrap_or_else(|| panic::resume_unwind(Box::new(TooDeep)))
    }
}

impl Oracle for BoundedOracle<'_> {
    fn replace_limit(&self, limit: Limit) -> Limit {
        std::mem::replace(&mut *self.limit(), limit)
    }

    fn booked_sowing(&self, position: &Position) -> Option<Sowing> {
        self.solver.booked_sowing(position)
    }

    fn value(&self, position: &Position) -> i32 {
        self.remembered(position).and_then(Bounds::exact).unwrap_or_else(|| {
            let value = self.solve(|limit| self.solver.value_within(position, limit).exact());
            self.memory.inspect(|memory| memory.learn(position, value));
            value
        })
    }

    fn achieves(&self, sowing: &Sowing, margin: i32) -> bool {
        let remembered = self.remembered(&sowing.after()).and_then(|bounds| {
            let Bounds { low, high } = bounds.for_the_sower(sowing);
            (low >= margin || high < margin).then_some(low >= margin)
        });
        let is_achieved =
            remembered.unwrap_or_else(|| self.solve(|limit| self.solver.achieves_within(sowing, margin, limit)));
        // A perfect sowing keeps the value, so the next position of a perfect line needs no proof of its own.
        if let Some(memory) = self.memory.filter(|_| is_achieved)
            && memory.bounds(&sowing.before()).and_then(Bounds::exact) == Some(margin)
        {
            memory.learn(&sowing.after(), sowing.for_the_other_end(margin));
        }
        is_achieved
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::testing::position;

    #[test]
    fn work_ends_at_the_first_question_that_is_too_deep_and_the_oracle_goes_on_working() {
        let solver = Solver::new();
        let (oracle, ending) = (BoundedOracle::new(&solver, None), position("1,4,0,0,1,0,17/0,1,0,1,0,3,20 s"));
        let mut seen = Vec::new();
        let work = || [ending, crate::testing::too_deep(), ending].iter().for_each(|it| seen.push(oracle.value(it)));
        assert_eq!(oracle.within(Limit::of_nodes(200_000), work), Err(TooDeep));
        assert_eq!(seen, [2]);
        assert_eq!(oracle.within(Limit::of_nodes(200_000), || oracle.value(&ending)), Ok(2));
    }

    #[test]
    fn a_perfect_sowing_hands_its_value_on_and_no_other_does() {
        #[derive(Default)]
        struct Notes(Mutex<HashMap<Position, i32>>);
        impl Memory for Notes {
            fn bounds(&self, position: &Position) -> Option<Bounds> {
                self.0.lock().unwrap().get(position).map(|&value| Bounds { low: value, high: value })
            }

            fn learn(&self, position: &Position, value: i32) {
                self.0.lock().unwrap().insert(*position, value);
            }
        }
        let (solver, notes, start) = (Solver::new(), Notes::default(), Position::start());
        let oracle = BoundedOracle::new(&solver, Some(&notes));
        let line = solver.best_line(&start);
        for position in line[..4].iter().map(Sowing::before) {
            let value = oracle.value(&position);
            for sowing in position.sowings() {
                assert!(oracle.achieves(&sowing, -48));
                let after = oracle.achieves(&sowing, value).then(|| solver.value(&sowing.after()));
                assert_eq!(notes.bounds(&sowing.after()).and_then(Bounds::exact), after);
            }
        }
    }

    #[test]
    #[should_panic = "a real fault"]
    fn a_real_panic_is_not_taken_for_depth() {
        let _ = BoundedOracle::new(&Solver::new(), None).within(Limit::default(), || panic!("a real fault"));
    }
}
