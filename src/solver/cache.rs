//! What searches have proven, shared between threads without locks.
//!
//! An entry is one atomic word, so it is never seen half written. A key is scrambled reversibly; the top
//! bits pick the bucket and the entry keeps all the others, so no board is ever taken for another.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use memmap2::MmapRaw;

use super::board::Board;
use super::{Limit, memory};

/// The low bits of an entry: 7 for each bound, then 4 for the logarithm of the work.
const DATA_BITS: u32 = 18;
/// The bucket stands for the bits of the key that the data displaces.
pub(super) const FEWEST_BYTES: usize = size_of::<Bucket>() << DATA_BITS;
const MOST_WORK: u64 = 15;
/// A bound that took this many nodes has the most work, and gives up its place only to another such.
pub(super) const COSTLY: u64 = 1 << 20;

/// The first entry is the one that took more work; the second is the latest.
type Bucket = [AtomicU64; 2];

pub(super) struct Cache {
    /// Raw, since a slice of bytes over memory that other threads write would be unsound.
    memory: MmapRaw,
}

impl Cache {
    pub fn new(bytes: usize) -> std::io::Result<Cache> {
        assert!(bytes >= FEWEST_BYTES);
        Ok(Cache { memory: memory::zeroed(bytes)?.into() })
    }

    pub fn view(&self) -> View<'_> {
        let len = self.memory.len() / size_of::<Bucket>();
        // SAFETY: the mapping is writable, aligned to a page, of this length and outlives the view. Zero is a
        // valid atomic, and nothing else reads or writes it. A `Vec` could be neither lazy nor in huge pages.
        View { buckets: unsafe { std::slice::from_raw_parts(self.memory.as_mut_ptr().cast(), len) } }
    }
}

#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    buckets: &'a [Bucket],
}

impl<'a> View<'a> {
    /// Where a board's entry belongs.
    #[inline(always)]
    pub fn slot(&self, board: Board) -> Slot<'a> {
        let Some(key) = board.key() else { return Slot::NONE };
        self.slot_of_key(key)
    }

    #[inline(always)]
    pub fn slot_of_key(&self, key: u64) -> Slot<'a> {
        self.slot_of_hash((key ^ key >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15))
    }

    /// Copies what a smaller cache knows, unless that is called off: a huge cache takes seconds to touch.
    pub fn take_over_from(&self, smaller: View, limit: &Limit) {
        for (bucket, at) in smaller.buckets.iter().zip(0u128..).take_while(|_| !limit.is_cancelled()) {
            let first_hash = (at << 64).div_ceil(smaller.buckets.len() as u128) as u64;
            for entry in bucket.iter().map(|entry| entry.load(Relaxed)).filter(|&entry| entry != 0) {
                // Only one of the bucket's hashes ends in the entry's tag.
                let offset = (entry >> DATA_BITS).wrapping_sub(first_hash) & (u64::MAX >> DATA_BITS);
                let (low, high) = decode(entry);
                self.slot_of_hash(first_hash.wrapping_add(offset)).enter(low, high, entry >> 14 & MOST_WORK);
            }
        }
    }

    #[inline(always)]
    fn slot_of_hash(&self, hash: u64) -> Slot<'a> {
        let bucket = &self.buckets[((u128::from(hash) * self.buckets.len() as u128) >> 64) as usize];
        Slot { bucket, tag: hash << DATA_BITS }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Slot<'a> {
    bucket: &'a Bucket,
    tag: u64,
}

static NEVER_WRITTEN: Bucket = [AtomicU64::new(0), AtomicU64::new(0)];

impl Slot<'_> {
    /// The slot of a board that is not cached.
    pub const NONE: Slot<'static> = Slot { bucket: &NEVER_WRITTEN, tag: 0 };

    /// A bound on the mover's gain that tells whether it is at least `need`.
    #[inline(always)]
    pub fn answer(self, need: i32) -> Option<i32> {
        let [first, second] = self.bucket.each_ref().map(|entry| entry.load(Relaxed));
        let (low, high) = decode(self.own(first).max(self.own(second)));
        ((low >= need) | (high < need)).then_some(if low >= need { low } else { high })
    }

    /// The entry's data if it is this board's, or else zero, which stands for nothing known.
    #[inline(always)]
    fn own(self, entry: u64) -> u64 {
        let data = entry ^ self.tag;
        std::hint::select_unpredictable(data >> DATA_BITS == 0, data, 0)
    }

    /// Records bounds that took `nodes` to prove.
    #[inline(always)]
    pub fn store(self, low: i32, high: i32, nodes: u64) {
        let work = u64::from((nodes | 1).ilog2()).min(MOST_WORK - 1) + u64::from(nodes >= COSTLY);
        self.enter(low, high, work);
    }

    #[inline(always)]
    fn enter(self, low: i32, high: i32, work: u64) {
        if std::ptr::eq(self.bucket, &NEVER_WRITTEN) {
            return;
        }
        let [first, second] = self.bucket.each_ref().map(|entry| entry.load(Relaxed));
        let known = self.own(first).max(self.own(second));
        let (known_low, known_high) = decode(known);
        let work = work.max(known >> 14);
        let entry = self.tag | work << 14 | ((127 - high.min(known_high)) << 7 | low.max(known_low)) as u64;
        let first_work = first >> 14 & MOST_WORK;
        if self.own(first) != 0 {
            self.bucket[0].store(entry, Relaxed);
        } else if work >= first_work {
            self.bucket[0].store(entry, Relaxed);
            self.bucket[1].store(first, Relaxed);
        } else {
            self.bucket[1].store(entry, Relaxed);
            // One newcomer in eight wears the first entry down, or old searches would keep their places for ever.
            if self.tag >> 40 & 7 == 0 && first_work < MOST_WORK {
                self.bucket[0].store(first - (1 << 14), Relaxed);
            }
        }
    }

    /// A number for this board and need that is very unlikely to be another's.
    #[inline(always)]
    pub fn signature(self, need: i32) -> u64 {
        self.tag | need as u64
    }
}

/// The least and the most that the mover gains. With nothing known, 0 and 127.
#[inline(always)]
fn decode(data: u64) -> (i32, i32) {
    ((data & 127) as i32, 127 - (data >> 7 & 127) as i32)
}
