//! The costly parts of long proofs, kept in the cache folder so that a proof that was stopped can be taken up again.
//!
//! The file has a line for each part: a board's key, the least and the most that its mover gains, and a CRC-32. Lines are
//! only ever added, by any number of processes, and one that fails its check is passed over.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::path::PathBuf;

use super::cache::{self, COSTLY};
use super::table::Folder;

/// Boards of up to this many seeds are solved too quickly to be worth a file.
pub(super) const QUICK_UP_TO: i32 = 48;

pub(super) struct Settled {
    folder: Folder,
    file: PathBuf,
}

impl Settled {
    pub fn inside(folder: Folder) -> Settled {
        Settled { file: folder.settled_file(), folder }
    }

    pub fn add(&self, key: u64, low: i32, high: i32) -> io::Result<()> {
        fs::create_dir_all(self.folder.location())?;
        // The break comes first, so that a line that a kill has cut short does not spoil the next.
        let line = format!("\n{}", self.line(key, low, high));
        File::options().append(true).create(true).open(&self.file)?.write_all(line.as_bytes())
    }

    pub fn pour_into(&self, cache: cache::View) {
        let Ok(file) = File::open(&self.file) else { return };
        let lines = BufReader::new(file).split(b'\n').map_while(Result::ok);
        for (key, low, high) in lines.filter_map(|line| self.read(str::from_utf8(&line).ok()?)) {
            cache.slot_of_key(key).store(low, high, COSTLY);
        }
    }

    fn line(&self, key: u64, low: i32, high: i32) -> String {
        let fields = format!("{key} {low} {high}");
        let checksum = crc32fast::hash(format!("{} {fields}", self.folder.signature()).as_bytes());
        format!("{fields} {checksum:08x}")
    }

    fn read(&self, line: &str) -> Option<(u64, i32, i32)> {
        let mut fields = line.split(' ');
        let (key, low, high) =
            (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
        (self.line(key, low, high) == line).then_some((key, low, high))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Position, RuleSet};
    use crate::solver::cache::{Cache, FEWEST_BYTES};
    use crate::solver::{Allowance, Options, Solver};

    #[test]
    fn only_whole_lines_under_the_same_rules_are_believed() {
        let cache_dir = tempfile::tempdir().unwrap();
        let [ours, theirs] =
            [RuleSet::Standard, RuleSet::EmptyCapture].map(|it| Settled::inside(Folder::inside(cache_dir.path(), it)));
        ours.add(1, 30, 60).unwrap();
        let changed = ours.line(2, 30, 60).replace(" 30 ", " 31 ");
        let spoiled = format!("\n{changed}\n{}\n{}", theirs.line(3, 30, 60), &ours.line(4, 30, 60)[..9]);
        File::options().append(true).open(&ours.file).unwrap().write_all(spoiled.as_bytes()).unwrap();
        ours.add(5, 0, 12).unwrap();

        let cache = Cache::new(FEWEST_BYTES).unwrap();
        ours.pour_into(cache.view());
        let answers = [1, 2, 3, 4, 5].map(|key| cache.view().slot_of_key(key).answer(20));
        assert_eq!(answers, [Some(30), None, None, None, Some(12)]);
    }

    #[test]
    fn a_long_proof_is_not_made_twice() {
        let cache_dir = tempfile::tempdir().unwrap();
        let first_sowing = Position::opening(5).sowings().nth(1).unwrap();
        let nodes = [(); 2].map(|()| {
            let (cache_dir, memory) = (Some(cache_dir.path().to_owned()), Allowance::of_megabytes(200));
            let solver = Solver::with(Options { cache_dir, threads: 1, book: false, memory });
            assert!(solver.achieves(&first_sowing, 6));
            solver.nodes()
        });
        assert!(nodes[0] > COSTLY && nodes[1] < nodes[0] / 2, "{nodes:?}");
    }
}
