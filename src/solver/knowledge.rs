//! The table and the cache that searches share. Both grow with the effort spent, so small jobs stay small.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::cache::{self, Cache};
use super::claim::Claim;
use super::net::{self, Nets};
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
    allowance: Allowance,
    nodes: AtomicU64,
}

impl Knowledge {
    pub fn new(table: Table, allowance: Allowance) -> Knowledge {
        let (small_cache, larger_caches, nodes) = Default::default();
        Knowledge { table, small_cache, larger_caches, allowance, nodes }
    }

    pub fn tools(&self) -> Tools<'_> {
        let small = || self.small_cache.get_or_init(|| Cache::new(cache::FEWEST_BYTES).expect("out of memory"));
        let cache = self.larger_caches.iter().rev().find_map(|cache| cache.get()?.as_ref()).unwrap_or_else(small);
        Tools { rules: self.table.rules(), table: self.table.view(), cache: cache.view(), nets: &net::TRAINED }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub fn count(&self, nodes: u64) {
        self.nodes.fetch_add(nodes, Relaxed);
    }

    /// Grows as far as the effort so far warrants, for the sake of a board of `seeds` seeds.
    pub fn grow(&self, seeds: i32, limit: &Limit) {
        let nodes = self.nodes();
        let mut smaller = cache::FEWEST_BYTES;
        for (cache, (due, most)) in self.larger_caches.iter().zip(LARGER_CACHES) {
            let bytes = most.min(self.allowance.cache_bytes);
            if nodes >= due && bytes >= 2 * smaller {
                cache.get_or_init(|| {
                    let larger = memory::has_room_for(bytes).then(|| Cache::new(bytes).ok())??;
                    larger.view().take_over_from(self.tools().cache, limit);
                    Some(larger)
                });
            }
            smaller = bytes;
        }
        self.table.keep_up_with(nodes, seeds as usize, limit);
    }
}
