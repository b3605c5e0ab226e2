//! The table and the cache that searches share. Both grow with the effort spent, so small jobs stay small.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Once, OnceLock};

use super::board::Board;
use super::cache::{self, Cache};
use super::claim::Claim;
use super::net::{self, Nets};
use super::settled::{QUICK_UP_TO, Settled};
use super::table::{self, Table};
use super::{Allowance, Limit, memory};
use crate::rules::RuleSet;

/// The caches that take over from the first, small one: the effort in nodes that calls for each, and its most bytes.
const LARGER_CACHES: [(u64, usize); 2] = [(3_000_000, Allowance::USUAL.cache_bytes), (60_000_000, usize::MAX)];

/// What a search works with, as it was at some moment.
#[derive(Clone, Copy)]
pub(super) struct Tools<'a> {
    pub rules: RuleSet,
    pub table: table::View<'a>,
    pub cache: cache::View<'a>,
    pub nets: &'a Nets,
}

impl Tools<'_> {
    /// See [`Nets::ease`].
    #[inline(always)]
    pub fn ease(&self, claim: Claim) -> i32 {
        self.nets.ease(claim, self.table.distance(claim.seeds))
    }
}

/// What is known under one rule set.
pub(super) struct Knowledge {
    pub table: Table,
    small_cache: OnceLock<Cache>,
    larger_caches: [OnceLock<Option<Cache>>; 2],
    settled: Option<Settled>,
    /// Whether what is settled has been put in the cache.
    restored: Once,
    allowance: Allowance,
    nodes: AtomicU64,
}

impl Knowledge {
    pub fn new(table: Table, allowance: Allowance) -> Knowledge {
        let (small_cache, larger_caches, nodes) = Default::default();
        let settled = table.folder().cloned().map(Settled::inside);
        Knowledge { table, small_cache, larger_caches, settled, restored: Once::new(), allowance, nodes }
    }

    /// For a search that begins with so many seeds.
    pub fn tools(&self, seeds: i32) -> Tools<'_> {
        let (table, nets) = (self.table.view(), net::for_search_of(seeds));
        Tools { rules: self.table.rules(), table, cache: self.cache(), nets }
    }

    fn cache(&self) -> cache::View<'_> {
        let small = || self.small_cache.get_or_init(|| Cache::new(cache::FEWEST_BYTES).expect("out of memory"));
        self.larger_caches.iter().rev().find_map(|cache| cache.get()?.as_ref()).unwrap_or_else(small).view()
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub fn count(&self, nodes: u64) {
        self.nodes.fetch_add(nodes, Relaxed);
    }

    /// Keeps costly bounds for later runs. They only save time, so a failure to write them is passed over.
    pub fn settle(&self, board: Board, low: i32, high: i32) {
        if let Some((settled, key)) = self.settled.as_ref().zip(board.key()) {
            let _ = settled.add(key, low, high);
        }
    }

    /// Grows as far as the effort so far warrants, for the sake of a board of `seeds` seeds.
    pub fn grow(&self, seeds: i32, limit: &Limit) {
        let (nodes, settled) = (self.nodes(), self.settled.as_ref().filter(|_| seeds > QUICK_UP_TO));
        settled.inspect(|settled| self.restored.call_once(|| settled.pour_into(self.cache())));
        let mut smaller = cache::FEWEST_BYTES;
        for (cache, (due, most)) in self.larger_caches.iter().zip(LARGER_CACHES) {
            let bytes = most.min(self.allowance.cache_bytes);
            if nodes >= due && bytes >= 2 * smaller {
                cache.get_or_init(|| {
                    let larger = memory::has_room_for(bytes).then(|| Cache::new(bytes).ok())??;
                    larger.view().take_over_from(self.cache(), limit);
                    // The smaller cache may not have had room for it all.
                    settled.inspect(|settled| settled.pour_into(larger.view()));
                    Some(larger)
                });
            }
            smaller = bytes;
        }
        self.table.keep_up_with(nodes, seeds as usize, limit);
    }
}
