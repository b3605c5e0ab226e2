//! The files embedded from `puzzles/`.

use include_dir::{Dir, File, include_dir};

pub const DAILY: &str = "daily.toml";
pub const EASY_DAILY: &str = "daily-easy.toml";
pub const ENDGAME: &str = "endgame.toml";

static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/puzzles");

pub fn file(name: &str) -> Option<&'static File<'static>> {
    FOLDER.get_file(name)
}

/// In the order of their names.
pub fn packs() -> impl Iterator<Item = &'static File<'static>> {
    let mut files: Vec<_> = FOLDER.files().filter(|file| file.path().extension() == Some("toml".as_ref())).collect();
    files.sort_by_key(|file| file.path());
    files.into_iter()
}
