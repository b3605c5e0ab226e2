//! The table on disk: a file for each level, so that each is replaced in one step and checked only when needed.
//!
//! A file is the level's bytes, then a signature of its rules and version, then the CRC-32 of the level. Its contents follow from the
//! rules alone, so it does not matter which of two processes writes it last.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use memmap2::Mmap;

use super::MOST_SEEDS;
use super::rank::level_len;
use crate::rules::RuleSet;
use crate::solver::{Limit, memory};

const UNFINISHED: &str = "unfinished-";
/// A file is read in pieces so small that each is checked while the processor still has it in its cache.
const PIECE: usize = 256 << 10;

/// The folder of one rule set's table, inside the cache folder.
#[derive(Clone, Debug)]
pub(crate) struct Folder {
    location: PathBuf,
    signature: String,
}

impl Folder {
    pub fn inside(cache_dir: &Path, rules: RuleSet) -> Folder {
        let name = if rules == RuleSet::Standard { "endgames".to_owned() } else { format!("endgames-{rules}") };
        Folder { location: cache_dir.join(&name), signature: format!("kalah {name} 1") }
    }

    pub fn location(&self) -> &Path {
        &self.location
    }

    /// What every file's check covers, so that none is taken for that of other rules or another version.
    pub fn signature(&self) -> &str {
        &self.signature
    }

    /// Where long proofs keep what they have settled.
    pub fn settled_file(&self) -> PathBuf {
        self.location.join("settled.txt")
    }

    /// The seeds of the largest table that has all its files, sound or not.
    pub fn seeds(&self) -> Option<usize> {
        (0..=MOST_SEEDS).take_while(|&seeds| self.has(seeds)).last()
    }

    /// Removes the solver's files and no others. Returns the bytes that they took.
    pub fn clear(&self) -> io::Result<u64> {
        let mut freed = 0;
        let levels = (0..=MOST_SEEDS).map(|seeds| self.path(seeds));
        for path in levels.chain(self.unfinished_files()).chain([self.settled_file()]) {
            if let Ok(file) = path.metadata() {
                fs::remove_file(path)?;
                freed += file.len();
            }
        }
        let _stays_if_not_empty = fs::remove_dir(&self.location);
        Ok(freed)
    }

    fn path(&self, seeds: usize) -> PathBuf {
        self.location.join(format!("{seeds:02}-seeds.bin"))
    }

    /// Whether the level has a file, sound or not.
    pub(super) fn has(&self, seeds: usize) -> bool {
        self.path(seeds).is_file()
    }

    /// The level, if its file is whole, undamaged and of this version. It is read and not mapped, so that whatever
    /// happens to the file later, the bytes in use are those that were checked.
    pub(super) fn load(&self, seeds: usize, limit: &Limit) -> Option<Mmap> {
        let mut file = self.has(seeds).then(|| File::open(self.path(seeds)).ok())??;
        if file.metadata().ok()?.len() != (level_len(seeds) + self.signature.len() + size_of::<u32>()) as u64 {
            return None;
        }
        let (mut level, mut checksum) = (memory::zeroed(level_len(seeds)).ok()?, crc32fast::Hasher::new());
        for piece in level.chunks_mut(PIECE) {
            if limit.is_cancelled() {
                return None;
            }
            file.read_exact(piece).ok()?;
            checksum.update(piece);
        }
        let mut trailer = Vec::new();
        file.read_to_end(&mut trailer).ok()?;
        (trailer == self.trailer(checksum.finalize())).then_some(level)?.make_read_only().ok()
    }

    /// Writes the level in one step. It is not synced, since a file torn by a power cut fails its check.
    pub(super) fn save(&self, seeds: usize, level: &[u8]) -> io::Result<()> {
        fs::create_dir_all(&self.location)?;
        self.remove_abandoned_files();
        // Made as any file is, not as a private temporary one, so that a shared cache folder can be read.
        let mut file =
            tempfile::Builder::new().prefix(UNFINISHED).make_in(&self.location, |path| File::create_new(path))?;
        file.write_all(level)?;
        file.write_all(&self.trailer(crc32fast::hash(level)))?;
        file.persist(self.path(seeds))?;
        Ok(())
    }

    /// Removes what a process that was killed while writing has left.
    pub fn remove_abandoned_files(&self) {
        for path in self.unfinished_files() {
            let age = path.metadata().and_then(|file| file.modified()).ok().and_then(|time| time.elapsed().ok());
            if age > Some(Duration::from_secs(60)) {
                let _ = fs::remove_file(path);
            }
        }
    }

    fn unfinished_files(&self) -> impl Iterator<Item = PathBuf> {
        let entries = fs::read_dir(&self.location).into_iter().flatten().flatten();
        entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(UNFINISHED)).map(|entry| entry.path())
    }

    fn trailer(&self, checksum: u32) -> Vec<u8> {
        [self.signature.as_bytes(), &checksum.to_le_bytes()].concat()
    }
}
