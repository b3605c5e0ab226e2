//! The solver, on a leash when the lesson is a stranger's.

use std::time::{Duration, Instant};

use crate::explain::perfect::{GivingUp, Oracle};
use crate::rules::{Position, Sowing};
use crate::solver::{Limit, Solver};

/// The longest that a lesson from a file may hold the solver: in all when it is checked, and for each answer after.
pub const TIME_LIMIT: Duration = Duration::from_secs(20);

/// The longest that a learner waits for a remark that can be done without.
const GLANCE: Duration = Duration::from_millis(200);

pub fn out_of_time() -> String {
    let seconds = TIME_LIMIT.as_secs();
    format!(
        "checking reached its limit of {seconds} seconds for a lesson here: use positions with fewer seeds in the pits"
    )
}

/// An oracle that may run out of time. Its values mean nothing once [`Judge::ran_out`] is true.
pub struct Judge<'a> {
    solver: &'a Solver,
    allowance: Option<Duration>,
    limit: Limit,
    giving_up: GivingUp,
}

impl<'a> Judge<'a> {
    pub fn new(solver: &'a Solver, allowance: Option<Duration>) -> Judge<'a> {
        let mut judge = Judge { solver, allowance, limit: Limit::default(), giving_up: GivingUp::default() };
        judge.restart_clock();
        judge
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.limit.deadline
    }

    pub fn restart_clock(&mut self) {
        self.limit.deadline = self.allowance.map(|allowance| Instant::now() + allowance);
    }

    /// What `ask` finds, if the solver can tell at once.
    pub fn at_a_glance<T>(&self, ask: impl FnOnce(&dyn Oracle) -> T) -> Option<T> {
        let hurried = Judge::new(self.solver, Some(GLANCE));
        Some(ask(&hurried)).filter(|_| !hurried.ran_out())
    }

    pub fn ran_out(&self) -> bool {
        self.giving_up.has_happened()
    }
}

impl Oracle for Judge<'_> {
    fn value(&self, position: &Position) -> i32 {
        self.giving_up.value(|| self.solver.value_within(position, &self.limit).exact())
    }

    fn achieves(&self, sowing: &Sowing, margin: i32) -> bool {
        self.giving_up.achieves(|| self.solver.achieves_within(sowing, margin, &self.limit))
    }
}
