//! How the memory that a solver may use is shared between the endgame table and the cache.

use super::cache;
use super::table::{self, Ceiling};

const MEGABYTE: u64 = 1_000_000;

/// How large the table and the cache may grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Allowance {
    pub table: Ceiling,
    pub cache_bytes: usize,
}

impl Allowance {
    /// About 320 MB, but for a larger table on disk.
    pub const USUAL: Allowance = Allowance { table: Ceiling::USUAL, cache_bytes: 64 << 20 };
    pub const FEWEST_MEGABYTES: u32 = 8;

    /// The table gets the larger share, since each level of it saves about a third of a search.
    pub fn of_megabytes(megabytes: u32) -> Allowance {
        let bytes = u64::from(megabytes) * MEGABYTE;
        let fits = |&seeds: &usize| table::size_while_built(seeds) <= bytes / 5 * 4;
        let seeds = (0..=table::MOST_SEEDS).take_while(fits).last().unwrap_or(0);
        let left = usize::try_from(bytes.saturating_sub(table::size_while_built(seeds))).unwrap_or(usize::MAX);
        // A large cache takes over from smaller ones, which stay.
        let outgrown = if left >= 4 * Allowance::USUAL.cache_bytes { 3 * Allowance::USUAL.cache_bytes / 2 } else { 0 };
        Allowance { table: Ceiling::at(seeds), cache_bytes: (left - outgrown).max(cache::FEWEST_BYTES) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_and_the_cache_fit_in_what_is_allowed() {
        for (megabytes, seeds) in [(20, 14), (100, 17), (320, 20), (2000, 24), (8000, 28), (1_000_000, 31)] {
            let allowance = Allowance::of_megabytes(megabytes);
            assert_eq!(allowance.table.built_seeds, seeds);
            assert!(table::size(seeds) + allowance.cache_bytes as u64 <= u64::from(megabytes) * MEGABYTE);
        }
    }
}
