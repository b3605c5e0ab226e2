//! The endgame table: the mover's gain, in a byte, for every board of up to some number of seeds.
//!
//! It starts empty and grows a level at a time, from disk where it can and otherwise by computing.

mod build;
mod file;
mod rank;
mod transpose;

use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use memmap2::Mmap;

pub(crate) use self::file::Folder;
use self::rank::level_len;
use super::board::Board;
use super::{Limit, memory};
use crate::rules::RuleSet;

/// The largest table there can be.
pub(super) const MOST_SEEDS: usize = 31;

/// About how many entries can be read in the time that the search takes for a node.
const READ_PER_NODE: usize = 512;

/// And how many can be computed. Relays have to be followed for each entry on its own.
fn built_per_node(rules: RuleSet) -> usize {
    if rules == RuleSet::Avalanche { 1 } else { 16 }
}

/// The table that may be written unasked: the largest that is under 100 MB, and takes no more than a moment.
pub(crate) fn usual_seeds(rules: RuleSet) -> usize {
    if rules == RuleSet::Avalanche { 12 } else { 18 }
}

/// The bytes that the table of up to `seeds` seeds takes, in memory or on disk.
pub(crate) fn size(seeds: usize) -> u64 {
    rank::choose(seeds + 12, 12)
}

/// The same with the working space for its last level.
pub(super) fn size_while_built(seeds: usize) -> u64 {
    size(seeds) + working_space(seeds) as u64
}

fn working_space(seeds: usize) -> usize {
    level_len(seeds) / 3
}

/// Whether the system will lend the memory that it takes to build a table.
pub(crate) fn fits_in_memory(seeds: usize) -> bool {
    seeds <= MOST_SEEDS && usize::try_from(size_while_built(seeds)).is_ok_and(memory::has_room_for)
}

/// Checks the table of up to `seeds` seeds in a cache folder, and builds whatever is missing or damaged.
pub(crate) fn write(
    rules: RuleSet,
    cache_dir: &Path,
    seeds: usize,
    threads: usize,
    progress: &mut dyn FnMut(f64),
) -> io::Result<()> {
    Table::new(rules, Some(cache_dir), threads, Ceiling::USUAL).prepare(seeds, &Limit::default(), progress)
}

/// How large a table may grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ceiling {
    /// The most seeds in a level that a search computes for itself.
    pub built_seeds: usize,
    /// And in a level that is taken from a file.
    pub read_seeds: usize,
}

impl Ceiling {
    /// A larger table on disk is there because someone asked for it.
    pub const USUAL: Ceiling = Ceiling { built_seeds: 20, read_seeds: MOST_SEEDS };

    pub fn at(seeds: usize) -> Ceiling {
        Ceiling { built_seeds: seeds, read_seeds: seeds }
    }
}

pub(super) struct Table {
    rules: RuleSet,
    ceiling: Ceiling,
    levels: [OnceLock<Mmap>; MOST_SEEDS + 1],
    /// How many levels are in use, from the empty board up.
    ready: AtomicUsize,
    folder: Option<Folder>,
    threads: usize,
    /// The search effort, in nodes, at which growing is next worth a thought.
    next_review: AtomicU64,
    growth: Mutex<Growth>,
}

#[derive(Default)]
struct Growth {
    /// The levels that are in memory alone.
    unsaved: Vec<usize>,
}

impl Table {
    pub fn new(rules: RuleSet, cache_dir: Option<&Path>, threads: usize, ceiling: Ceiling) -> Table {
        Table {
            rules,
            ceiling,
            levels: Default::default(),
            ready: AtomicUsize::new(0),
            folder: cache_dir.map(|cache_dir| Folder::inside(cache_dir, rules)),
            threads,
            next_review: AtomicU64::new(0),
            growth: Mutex::default(),
        }
    }

    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    pub fn folder(&self) -> Option<&Folder> {
        self.folder.as_ref()
    }

    /// The usual table, or as much of it as is allowed.
    pub fn usual_seeds(&self) -> usize {
        usual_seeds(self.rules).min(self.ceiling.built_seeds)
    }

    pub fn ready(&self) -> usize {
        self.ready.load(Ordering::Acquire)
    }

    pub fn view(&self) -> View<'_> {
        let ready = self.ready();
        let level = |seeds: usize| self.levels[seeds].get().map_or(&[][..], |level| level);
        View { levels: std::array::from_fn(level), ready: ready as i32 }
    }

    /// Adds levels of up to `seeds`, as far as each costs less than the `effort` that searches have spent already.
    /// So a short search never waits long, and a long one is soon helped.
    pub fn keep_up_with(&self, effort: u64, seeds: usize, limit: &Limit) {
        let seeds = seeds.min(self.ceiling.read_seeds);
        if effort < self.next_review.load(Ordering::Relaxed) || self.ready() > seeds {
            return;
        }
        let Ok(mut growth) = self.growth.try_lock() else { return };
        for level in self.ready()..=seeds {
            let price = |entries_per_node| (level_len(level) / entries_per_node) as u64;
            let has_file = self.folder.as_ref().is_some_and(|folder| folder.has(level));
            let due = price(if has_file { READ_PER_NODE } else { built_per_node(self.rules) });
            if effort < due {
                return self.next_review.store(due, Ordering::Relaxed);
            }
            if has_file && self.load(level, limit) {
                continue;
            }
            let due = if level <= self.ceiling.built_seeds { price(built_per_node(self.rules)) } else { u64::MAX };
            if effort < due {
                return self.next_review.store(due, Ordering::Relaxed);
            }
            match self.build(level, &mut growth, limit, &mut |_| {}) {
                Ok(true) if has_file => drop(self.save(&mut growth, |unsaved| unsaved == level)),
                Ok(true) => {}
                // Or a run of short searches could each spend all its time on a level that it cannot finish.
                Ok(false) => return self.next_review.store(2 * effort, Ordering::Relaxed),
                Err(_) => return self.next_review.store(u64::MAX, Ordering::Relaxed),
            }
        }
    }

    /// Makes sure of every level up to `seeds`, on disk too, unless the limit comes first. A failure to write
    /// leaves the table whole in memory.
    pub fn prepare(&self, seeds: usize, limit: &Limit, progress: &mut dyn FnMut(f64)) -> io::Result<()> {
        let mut growth = loop {
            match self.growth.try_lock() {
                Ok(growth) => break growth,
                Err(std::sync::TryLockError::Poisoned(growth)) => break growth.into_inner(),
                Err(_) if limit.is_reached() => return Ok(()),
                Err(_) => std::thread::sleep(Duration::from_millis(1)),
            }
        };
        let mut saved = self.save(&mut growth, |level| level <= seeds);
        for level in self.ready()..=seeds {
            let mut report =
                |share| progress((size(level) as f64 - (1.0 - share) * level_len(level) as f64) / size(seeds) as f64);
            if limit.is_reached() || !(self.load(level, limit) || self.build(level, &mut growth, limit, &mut report)?) {
                break;
            }
            saved = saved.and_then(|()| self.save(&mut growth, |level| level <= seeds));
        }
        self.next_review.store(0, Ordering::Relaxed);
        saved
    }

    fn load(&self, seeds: usize, limit: &Limit) -> bool {
        let folder = self.folder.as_ref().filter(|_| memory::has_room_for(level_len(seeds)));
        folder.and_then(|folder| folder.load(seeds, limit)).map(|level| self.add(seeds, level)).is_some()
    }

    /// Computes the next level. Returns false if the limit came first.
    fn build(&self, seeds: usize, growth: &mut Growth, limit: &Limit, report: &mut dyn FnMut(f64)) -> io::Result<bool> {
        if !memory::has_room_for(level_len(seeds) + working_space(seeds)) {
            return Err(io::ErrorKind::OutOfMemory.into());
        }
        let mut level = memory::zeroed(level_len(seeds))?;
        let is_whole = build::fill(self.rules, &mut level, &self.view().levels[..seeds], self.threads, limit, report);
        if is_whole {
            self.add(seeds, level.make_read_only()?);
            growth.unsaved.push(seeds);
        }
        Ok(is_whole)
    }

    fn add(&self, seeds: usize, level: Mmap) {
        self.levels[seeds].get_or_init(|| level);
        self.ready.store(seeds + 1, Ordering::Release);
    }

    fn save(&self, growth: &mut Growth, is_wanted: impl Fn(usize) -> bool) -> io::Result<()> {
        let Some(folder) = &self.folder else { return Ok(()) };
        while let Some(at) = growth.unsaved.iter().position(|&seeds| is_wanted(seeds)) {
            folder.save(growth.unsaved[at], self.view().levels[growth.unsaved[at]])?;
            growth.unsaved.remove(at);
        }
        Ok(())
    }
}

/// The levels that were ready at some moment.
#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    levels: [&'a [u8]; MOST_SEEDS + 1],
    ready: i32,
}

impl<'a> View<'a> {
    /// Without the levels of more than so many seeds.
    pub fn up_to(self, seeds: usize) -> View<'a> {
        View { ready: self.ready.min(seeds as i32 + 1), ..self }
    }

    #[inline(always)]
    pub fn covers(&self, seeds: i32) -> bool {
        seeds < self.ready
    }

    /// How many seeds a board has beyond those of the smallest that is not covered.
    #[inline(always)]
    pub fn distance(&self, seeds: i32) -> i32 {
        seeds - self.ready
    }

    /// The mover's gain on a covered board of `seeds` seeds.
    #[inline(always)]
    pub fn gain(&self, board: Board, seeds: i32) -> i32 {
        (*self.entry(board, seeds)).into()
    }

    /// The mover's gain, if the game is over or the board is covered.
    #[inline(always)]
    pub fn exact_gain(&self, board: Board, seeds: i32) -> Option<i32> {
        match self.covers(seeds) {
            true => Some(self.gain(board, seeds)),
            false => board.is_over().then(|| board.mine.seeds() as i32),
        }
    }

    /// Where the gain on a covered board is kept.
    #[inline(always)]
    pub fn entry(&self, board: Board, seeds: i32) -> &'a u8 {
        &self.levels[seeds as usize % (MOST_SEEDS + 1)][rank::index(board)]
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn standard(cache_dir: &Path, threads: usize) -> Table {
        Table::new(RuleSet::Standard, Some(cache_dir), threads, Ceiling::USUAL)
    }

    fn contents(table: &Table) -> Vec<u8> {
        table.view().levels.concat()
    }

    #[test]
    fn every_board_has_a_place_of_its_own() {
        for seeds in 0..=7 {
            let boards = (0..=seeds).flat_map(|waiting| {
                let pair =
                    move |theirs| rank::rows(seeds - waiting).into_iter().map(move |mine| Board { mine, theirs });
                rank::rows(waiting).into_iter().flat_map(pair)
            });
            assert!(boards.map(rank::index).eq(0..level_len(seeds)));
        }
        assert_eq!(size(20), (0..=20).map(level_len).sum::<usize>() as u64);
        let usual = usual_seeds(RuleSet::Standard);
        assert!(size(usual) < 100_000_000 && size(usual + 1) > 100_000_000);
    }

    #[test]
    fn a_spoiled_file_is_never_used_and_is_replaced() {
        let cache = tempfile::tempdir().unwrap();
        let sound = standard(cache.path(), 2);
        sound.prepare(10, &Limit::default(), &mut |_| {}).unwrap();
        let path = cache.path().join("endgames/09-seeds.bin");
        let whole = fs::read(&path).unwrap();
        let changed_at = |at: usize| [&whole[..at], &[whole[at] ^ 1], &whole[at + 1..]].concat();
        let another_version = changed_at(whole.len() - 5);
        for spoiled in [Vec::new(), whole[..999].to_vec(), whole.repeat(2), changed_at(77_777), another_version] {
            let replacement = cache.path().join("spoiled");
            fs::write(&replacement, spoiled).and_then(|()| fs::rename(&replacement, &path)).unwrap();
            let table = standard(cache.path(), 1);
            table.keep_up_with(u64::MAX / 2, 10, &Limit::default());
            assert!(contents(&table) == contents(&sound) && fs::read(&path).unwrap() == whole);
        }
    }

    #[test]
    fn a_file_that_is_overwritten_or_cut_short_while_in_use_changes_nothing() {
        let cache = tempfile::tempdir().unwrap();
        let [built, loaded] = [(); 2].map(|()| standard(cache.path(), 1));
        for table in [&built, &loaded] {
            table.prepare(10, &Limit::default(), &mut |_| {}).unwrap();
        }
        let path = cache.path().join("endgames/09-seeds.bin");
        for spoiled in [vec![1; level_len(9)], Vec::new()] {
            fs::write(&path, spoiled).unwrap();
            assert!(contents(&loaded) == contents(&built));
        }
    }

    #[test]
    fn the_file_of_one_rule_set_is_never_taken_for_that_of_another() {
        let cache = tempfile::tempdir().unwrap();
        standard(cache.path(), 1).prepare(6, &Limit::default(), &mut |_| {}).unwrap();
        let folder = Folder::inside(cache.path(), RuleSet::Avalanche);
        fs::rename(cache.path().join("endgames"), folder.location()).unwrap();
        assert!(folder.has(6) && folder.load(6, &Limit::default()).is_none());
    }

    #[test]
    fn it_grows_with_the_effort_and_writes_nothing_unasked() {
        let cache = tempfile::tempdir().unwrap();
        let table = standard(cache.path(), 1);
        let levels = [0, 1000, 10_000].map(|effort| {
            table.keep_up_with(effort, 48, &Limit::default());
            table.ready()
        });
        assert!(levels[0] < levels[1] && levels[1] < levels[2] && levels[2] < 14, "{levels:?}");
        assert_eq!(fs::read_dir(cache.path()).unwrap().count(), 0);
    }

    #[test]
    fn with_no_writable_folder_it_lives_in_memory() {
        let not_a_folder = tempfile::NamedTempFile::new().unwrap();
        let table = standard(not_a_folder.path(), 1);
        assert!(table.prepare(8, &Limit::default(), &mut |_| {}).is_err());
        assert_eq!(contents(&table).len() as u64, size(8));
    }
}
