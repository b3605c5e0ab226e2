//! The exact solver. A value is the final margin under perfect play, stores included, for the side
//! to move; for south once the game is over.

mod board;
mod cache;
mod knowledge;
mod memory;
mod net;
mod search;
mod table;
pub(crate) mod train;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use self::board::Board;
use self::knowledge::Knowledge;
use self::search::{Search, Team};
use self::table::Table;
use crate::rules::{Position, Sowing};

/// A question that one thread answers within this many nodes is not worth starting others for.
const NODES_ALONE: u64 = 1024;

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
pub struct Solver {
    knowledge: Knowledge,
    threads: usize,
}

impl Default for Solver {
    fn default() -> Solver {
        Solver::new()
    }
}

impl Solver {
    /// A solver that is ready at once and touches no file.
    pub fn new() -> Solver {
        let threads = std::thread::available_parallelism().map_or(1, usize::from);
        Solver::with(Options { cache_dir: None, threads, book: true })
    }

    /// A solver that is ready at once. It maps the table if one is on disk, and never builds it unasked.
    pub(crate) fn with(options: Options) -> Solver {
        let table = Table::new(options.cache_dir.as_deref(), options.threads);
        Solver { knowledge: Knowledge::new(table), threads: options.threads }
    }

    /// Makes sure of the default endgame table, building it if need be. Reports the share done, 0 to 1.
    pub(crate) fn prepare_table(&self, progress: &mut dyn FnMut(f64)) {
        let _stays_in_memory = self.prepare_table_of(table::DEFAULT_SEEDS, &Limit::default(), progress);
    }

    /// Makes sure of the table of up to `seeds` seeds, as far as the limit allows.
    pub(crate) fn prepare_table_of(
        &self,
        seeds: usize,
        limit: &Limit,
        progress: &mut dyn FnMut(f64),
    ) -> std::io::Result<()> {
        self.knowledge.table.prepare(seeds, limit, progress)
    }

    /// The boards searched so far.
    pub(crate) fn nodes(&self) -> u64 {
        self.knowledge.nodes()
    }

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
        self.achieves_within(sowing, margin, &Limit::default()) == Some(true)
    }

    /// The same, or nothing if the limit is reached first.
    pub(crate) fn achieves_within(&self, sowing: &Sowing, margin: i32, limit: &Limit) -> Option<bool> {
        if sowing.after().mover() == sowing.side() {
            self.reaches(&sowing.after(), margin, limit)
        } else {
            self.reaches(&sowing.after(), 1i32.saturating_sub(margin), limit).map(|reached| !reached)
        }
    }

    /// What can be proven of the position's value before the limit is reached.
    pub(crate) fn value_within(&self, position: &Position, limit: &Limit) -> Bounds {
        let (board, seeds) = (Board::of(position), i32::from(position.seeds_in_play()));
        let (mut low, mut high) = (0, seeds);
        let mut guess = (net::guess(board, seeds) + net::SEED) / net::SEED;
        while low < high {
            let need = guess.clamp(low + 1, high);
            let Some(gain) = self.ask(board, need, limit, u64::MAX) else { break };
            *(if gain >= need { &mut low } else { &mut high }) = gain;
            guess = gain;
        }
        Bounds { low: margin(position, low), high: margin(position, high) }
    }

    fn reaches(&self, position: &Position, value: i32, limit: &Limit) -> Option<bool> {
        match (0..=i32::from(position.seeds_in_play())).find(|&gain| margin(position, gain) >= value) {
            None => Some(false),
            Some(0) => Some(true),
            Some(need) => self.ask(Board::of(position), need, limit, u64::MAX).map(|gain| gain >= need),
        }
    }

    /// [`Search::run`] on as many threads as the question is worth.
    fn ask(&self, board: Board, need: i32, limit: &Limit, budget: u64) -> Option<i32> {
        self.knowledge.grow(board.seeds(), limit);
        let search = |budget, team| Search::run(&self.knowledge, (board, need), (limit, budget), team);
        if self.threads <= 1 {
            return search(budget, None);
        }
        let alone = search(NODES_ALONE, None);
        if alone.is_some() || limit.is_reached() {
            return alone;
        }
        let team = Team::new();
        let join_in = || Search::run(&self.knowledge, (board, need), (limit, budget), Some(&team));
        std::thread::scope(|scope| {
            let start = |_| std::thread::Builder::new().spawn_scoped(scope, join_in).ok();
            let helpers: Vec<_> = (1..self.threads).map_while(start).collect();
            let answer = |helper: std::thread::ScopedJoinHandle<_>| {
                helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            };
            join_in().or_else(|| helpers.into_iter().find_map(answer))
        })
    }
}

/// A quick guess at the position's value, for games too deep to solve. It is never to be shown as a fact.
pub(crate) fn estimate(position: &Position) -> i32 {
    let seeds = i32::from(position.seeds_in_play());
    margin(position, ((net::guess(Board::of(position), seeds) + net::SEED / 2) / net::SEED).clamp(0, seeds))
}

/// The final margin if the mover gains this many of the seeds in play.
fn margin(position: &Position, gain: i32) -> i32 {
    position.lead(position.mover()) + 2 * gain - i32::from(position.seeds_in_play())
}
