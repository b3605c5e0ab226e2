//! The table and the cache that searches share. Both grow with the effort spent, so small jobs stay small.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Limit;
use super::cache::{self, Cache};
use super::net::{self, Nets};
use super::table::{self, Table};

/// The caches' sizes: 4 MB and 64 MB.
const SMALL_CACHE_BITS: u32 = cache::FEWEST_BUCKET_BITS;
const LARGE_CACHE_BITS: u32 = 22;
const NODES_FOR_LARGE_CACHE: u64 = 500_000;

/// What a search works with, as it was at some moment.
#[derive(Clone, Copy)]
pub(super) struct Tools<'a> {
    pub table: table::View<'a>,
    pub cache: cache::View<'a>,
    pub nets: Nets<'a>,
}

pub(super) struct Knowledge {
    pub table: Table,
    small_cache: OnceLock<Cache>,
    large_cache: OnceLock<Option<Cache>>,
    nodes: AtomicU64,
}

impl Knowledge {
    pub fn new(table: Table) -> Knowledge {
        Knowledge { table, small_cache: OnceLock::new(), large_cache: OnceLock::new(), nodes: AtomicU64::new(0) }
    }

    pub fn tools(&self) -> Tools<'_> {
        let small = || self.small_cache.get_or_init(|| Cache::new(SMALL_CACHE_BITS).expect("out of memory"));
        let cache = self.large_cache.get().and_then(Option::as_ref).unwrap_or_else(small);
        Tools { table: self.table.view(), cache: cache.view(), nets: net::TRAINED.nets() }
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
        if nodes >= NODES_FOR_LARGE_CACHE {
            self.large_cache.get_or_init(|| Cache::new(LARGE_CACHE_BITS).ok());
        }
        self.table.keep_up_with(nodes, seeds as usize, limit);
    }
}
