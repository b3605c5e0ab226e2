//! When a search must give up.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::share::{Pace, Share};

/// A count of nodes that no search comes to, and that reaches any limit.
const ALL_NODES: u64 = u64::MAX / 2;

/// By default, never. Clones share one count of nodes.
#[derive(Clone, Debug, Default)]
pub(crate) struct Limit {
    pub deadline: Option<Instant>,
    pub cancel: Option<Arc<AtomicBool>>,
    /// Whether someone has set a time, and will take what is proven by then.
    pub wants_bounds: bool,
    budget: Option<u64>,
    spent: Arc<AtomicU64>,
    pace: Option<Arc<Pace>>,
}

impl Limit {
    /// After so many boards are searched, however long the machine takes over them.
    pub fn of_nodes(nodes: u64) -> Limit {
        Limit { budget: Some(nodes), ..Limit::default() }
    }

    /// Only for a time that the user has set.
    pub fn of_time(time: Option<Duration>) -> Limit {
        let deadline = time.and_then(|time| Instant::now().checked_add(time));
        Limit { deadline, wants_bounds: deadline.is_some(), ..Limit::default() }
    }

    #[must_use]
    pub fn until(self, deadline: Option<Instant>) -> Limit {
        Limit { deadline, ..self }
    }

    /// The same, and also when `cancel` is set.
    #[must_use]
    pub fn cancelled_by(self, cancel: &Arc<AtomicBool>) -> Limit {
        Limit { cancel: Some(cancel.clone()), ..self }
    }

    /// The same, for one question. Its search takes turns with others', and keeps its turn until this is dropped.
    pub(super) fn within(&self, share: &Arc<Share>) -> Limit {
        Limit { pace: Some(Arc::new(Pace::of(share))), ..self.clone() }
    }

    pub fn spend(&self, nodes: u64) {
        // Only a search that can be called off has a caller that is sure to cope with no answer.
        if self.pace.as_ref().is_some_and(|pace| !pace.spend(nodes)) && self.cancel.is_some() {
            self.spent.store(ALL_NODES, Relaxed);
        }
        if self.budget.is_some() {
            self.spent.fetch_add(nodes, Relaxed);
        }
    }

    /// Of the nodes allowed, from 0 to 1.
    pub fn share_spent(&self) -> f64 {
        self.budget.map_or(0.0, |budget| (self.spent.load(Relaxed) as f64 / budget.max(1) as f64).min(1.0))
    }

    pub fn is_reached(&self) -> bool {
        self.spent.load(Relaxed) >= self.budget.unwrap_or(ALL_NODES)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
            || self.is_cancelled()
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancel.as_ref().is_some_and(|cancel| cancel.load(Relaxed))
    }
}
