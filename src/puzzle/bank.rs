//! The puzzles embedded from `puzzles/`.

use std::sync::LazyLock;

use include_dir::{Dir, File, include_dir};

use super::{Pack, Rated, daily};
use crate::content::Source;

static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/puzzles");

pub(super) fn file(name: &str) -> Option<&'static File<'static>> {
    FOLDER.get_file(name)
}

fn packs() -> impl Iterator<Item = &'static File<'static>> {
    let mut files: Vec<_> = FOLDER.files().filter(|file| file.path().extension() == Some("toml".as_ref())).collect();
    files.sort_by_key(|file| file.path());
    files.into_iter()
}

/// Every built-in pack, the daily list among them.
pub fn built_in_sources() -> Vec<Source> {
    packs().map(|file| Source::embedded("puzzles", file)).collect()
}

/// The puzzles of a built-in pack. `kalah check` has proven them and their ratings, so here they are only read.
pub(super) fn read(file: &'static File<'static>) -> Vec<Rated> {
    Pack::read(&Source::embedded("puzzles", file)).rated_as_written()
}

/// The practice bank: every built-in puzzle but the daily ones.
pub fn bank() -> &'static [Rated] {
    static BANK: LazyLock<Vec<Rated>> = LazyLock::new(|| {
        let is_daily = |file: &File| daily::LISTS.iter().any(|list| file.path().as_os_str() == list.file);
        packs().filter(|file| !is_daily(file)).flat_map(read).collect()
    });
    &BANK
}
