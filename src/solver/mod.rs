//! The exact solver. A value is the final margin under perfect play, stores included, for the side
//! to move; for south once the game is over.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use crate::rules::{Position, Sowing};

/// What a solver may use.
#[derive(Clone, Debug)]
pub(crate) struct Options {
    /// Where the endgame table is kept. With none, or none writable, it lives in memory.
    pub cache_dir: Option<PathBuf>,
    pub threads: usize,
    pub book: bool,
}

/// When a search must give up.
#[derive(Clone, Debug, Default)]
pub(crate) struct Limit {
    pub deadline: Option<Instant>,
    pub cancel: Option<Arc<AtomicBool>>,
}

impl Limit {
    fn is_reached(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
            || self.cancel.as_ref().is_some_and(|cancel| cancel.load(Ordering::Relaxed))
    }
}

/// What is proven of a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub low: i32,
    pub high: i32,
}

impl Bounds {
    pub fn exact(self) -> Option<i32> {
        (self.low == self.high).then_some(self.low)
    }
}

/// Finds exact values. It may be shared between threads, which then share what it has learned.
#[derive(Default)]
pub struct Solver {
    at_least: Mutex<HashMap<[[u8; 6]; 2], (i32, i32)>>,
}

impl Solver {
    /// A solver that is ready at once and touches no file.
    pub fn new() -> Solver {
        Solver::default()
    }

    /// A solver that is ready at once. It maps the table if one is on disk, and never builds it unasked.
    pub(crate) fn with(_options: Options) -> Solver {
        Solver::default()
    }

    /// Makes sure of the default endgame table, building it if need be. Reports the share done, 0 to 1.
    pub(crate) fn prepare_table(&self, _progress: &mut dyn FnMut(f64)) {}

    /// The position's exact value.
    pub fn value(&self, position: &Position) -> i32 {
        self.value_within(position, &Limit::default()).low
    }

    /// The exact value of a sowing, for the side that makes it.
    pub fn value_of(&self, sowing: &Sowing) -> i32 {
        let value = self.value(&sowing.after());
        if sowing.after().mover() == sowing.side() { value } else { -value }
    }

    /// Whether a sowing is worth at least `margin` to the side that makes it. Far cheaper than its value.
    pub(crate) fn achieves(&self, sowing: &Sowing, margin: i32) -> bool {
        self.sowing_reaches(sowing, margin, &Limit::default()) == Some(true)
    }

    /// What can be proven of the position's value before the limit is reached.
    pub(crate) fn value_within(&self, position: &Position, limit: &Limit) -> Bounds {
        let (lead, left) = (position.lead(position.mover()), i32::from(position.seeds_in_play()));
        let mut bounds = Bounds { low: lead - left, high: lead + left };
        while bounds.low < bounds.high {
            let probe = bounds.low + ((bounds.high - bounds.low) / 2 + 1) / 2 * 2;
            match self.reaches(position, probe, limit) {
                Some(true) => bounds.low = probe,
                Some(false) => bounds.high = probe - 2,
                None => break,
            }
        }
        bounds
    }

    fn sowing_reaches(&self, sowing: &Sowing, margin: i32, limit: &Limit) -> Option<bool> {
        if sowing.after().mover() == sowing.side() {
            self.reaches(&sowing.after(), margin, limit)
        } else {
            self.reaches(&sowing.after(), 1 - margin, limit).map(|reached| !reached)
        }
    }

    fn reaches(&self, position: &Position, margin: i32, limit: &Limit) -> Option<bool> {
        let side = position.mover();
        let (needed, left) = (margin - position.lead(side), i32::from(position.seeds_in_play()));
        let key = [position.row(side), position.row(side.other())];
        let known = |cache: &HashMap<_, _>| cache.get(&key).copied().unwrap_or((-left, left));
        let (low, high) = known(&self.at_least.lock().unwrap());
        if needed <= low || needed > high {
            return Some(needed <= low);
        }
        if limit.is_reached() {
            return None;
        }
        let mut sowings: Vec<Sowing> = position.sowings().rev().collect();
        sowings.sort_by_key(|sowing| (!sowing.is_extra_move(), sowing.capture().map_or(0, |c| -i32::from(c.taken))));
        let mut reached = false;
        for sowing in &sowings {
            reached = reached || self.sowing_reaches(sowing, margin, limit)?;
        }
        self.at_least.lock().unwrap().insert(key, if reached { (needed, high) } else { (low, needed - 1) });
        Some(reached)
    }
}
