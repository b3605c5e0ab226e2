//! Several people on one solver. A short search runs at once, and long ones take turns on a few cores.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, PoisonError};

/// What one request may search before it must take turns: a few hundredths of a second, and enough for a verdict.
const NODES_AT_ONCE: u64 = 250_000;
const NODES_A_TURN: u64 = 50_000;
/// A question that is answered sooner than this costs less than waiting for a turn would.
const NODES_WORTH_A_TURN: u64 = 256;

/// The cores that long searches may use, handed out in the order of asking.
#[derive(Debug)]
pub(crate) struct Pool {
    cores: u64,
    turns: Mutex<Turns>,
    freed: Condvar,
}

#[derive(Debug, Default)]
struct Turns {
    asked: u64,
    ended: u64,
}

/// The use of one core, until this is dropped.
#[derive(Debug)]
struct Turn(Arc<Pool>);

impl Pool {
    pub fn of_cores(cores: usize) -> Arc<Pool> {
        Arc::new(Pool { cores: cores.max(1) as u64, turns: Mutex::default(), freed: Condvar::new() })
    }

    fn wait_for_turn(self: &Arc<Pool>) -> Turn {
        let mut turns = self.turns.lock().unwrap_or_else(PoisonError::into_inner);
        let place = turns.asked;
        turns.asked += 1;
        drop(self.freed.wait_while(turns, |turns| place >= turns.ended + self.cores));
        Turn(self.clone())
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        self.0.turns.lock().unwrap_or_else(PoisonError::into_inner).ended += 1;
        self.0.freed.notify_all();
    }
}

/// One person's part in a pool.
#[derive(Debug)]
pub(crate) struct Share {
    pool: Arc<Pool>,
    /// For one request.
    most_nodes: u64,
    spent: AtomicU64,
}

impl Share {
    pub fn of(pool: &Arc<Pool>, most_nodes: u64) -> Arc<Share> {
        Arc::new(Share { pool: pool.clone(), most_nodes, spent: AtomicU64::new(0) })
    }

    /// Starts the count again, because the person has asked for something new.
    pub fn begin_request(&self) {
        self.spent.store(0, Relaxed);
    }
}

/// Holds one question's search to a share.
#[derive(Debug)]
pub(super) struct Pace {
    share: Arc<Share>,
    /// The turn in hand, and the nodes searched since it began.
    turn: Mutex<(Option<Turn>, u64)>,
}

impl Pace {
    pub fn of(share: &Arc<Share>) -> Pace {
        Pace { share: share.clone(), turn: Mutex::default() }
    }

    /// Counts nodes, and waits for a turn if one is due. Gives whether the request is still within its share.
    pub fn spend(&self, nodes: u64) -> bool {
        let spent = self.share.spent.fetch_add(nodes, Relaxed) + nodes;
        let (turn, searched) = &mut *self.turn.lock().unwrap_or_else(PoisonError::into_inner);
        *searched += nodes;
        if spent > NODES_AT_ONCE && *searched >= if turn.is_some() { NODES_A_TURN } else { NODES_WORTH_A_TURN } {
            (*turn, *searched) = (None, 0);
            *turn = Some(self.share.pool.wait_for_turn());
        }
        spent <= self.share.most_nodes
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::{Limit, Solver};
    use crate::testing::position;

    #[test]
    fn a_long_search_waits_for_a_core_and_a_short_one_does_not() {
        let pool = Pool::of_cores(1);
        let [first, second, third] = [(); 3].map(|()| Pace::of(&Share::of(&pool, u64::MAX)));
        first.spend(NODES_AT_ONCE + 1);
        std::thread::scope(|scope| {
            let waiting = scope.spawn(|| second.spend(NODES_AT_ONCE + 1));
            while pool.turns.lock().unwrap().asked < 2 {
                std::thread::yield_now();
            }
            assert!(third.spend(NODES_AT_ONCE));
            assert!(!waiting.is_finished());
            drop(first);
        });
    }

    #[test]
    fn past_its_share_a_search_that_can_be_called_off_ends_and_any_other_is_still_exact() {
        let (solver, share) = (Solver::new(), Share::of(&Pool::of_cores(1), 1000));
        let shared = solver.shared(&share);
        let limit = Limit::default().cancelled_by(&Arc::default());
        assert_eq!(shared.value_within(&crate::testing::too_deep(), &limit).exact(), None);
        assert!(limit.is_reached() && !limit.is_cancelled());
        let ending = position("1,4,2,0,3,0,12/2,1,0,3,0,3,17 s");
        assert_eq!(shared.value(&ending), Solver::new().value(&ending));
    }
}
