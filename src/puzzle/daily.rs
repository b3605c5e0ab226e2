//! Which puzzle belongs to which date. There are two lists, each of 160 weeks from a Monday.

use std::sync::OnceLock;

use jiff::civil::{Date, date};

use super::{Rated, bank, files};

/// A date outside a list takes its puzzle from the list's first 160 weeks, weekday for weekday. The number stays
/// fixed if a list grows, so that no past date changes.
pub const CYCLE_DAYS: usize = 160 * 7;

pub struct List {
    pub file: &'static str,
    /// The date of its first puzzle.
    pub first_day: Date,
    puzzles: OnceLock<Vec<Rated>>,
}

/// For every date before the other list begins. Its puzzles are fixed, and are never mined again.
pub static EARLY: List = List { file: "daily-early.toml", first_day: date(2026, 12, 21), puzzles: OnceLock::new() };
pub static MAIN: List = List { file: "daily.toml", first_day: date(2027, 2, 1), puzzles: OnceLock::new() };
pub static LISTS: [&List; 2] = [&EARLY, &MAIN];

impl List {
    pub fn puzzles(&self) -> &[Rated] {
        self.puzzles.get_or_init(|| files::file(self.file).map(bank::read).unwrap_or_default())
    }
}

/// The puzzles of both lists.
pub fn all() -> impl Iterator<Item = &'static Rated> + Clone {
    LISTS.iter().flat_map(|list| list.puzzles())
}

pub fn puzzle_of(day: Date) -> Rated {
    let list = if day < MAIN.first_day { &EARLY } else { &MAIN };
    let days = day.duration_since(list.first_day).as_hours() / 24;
    let listed = usize::try_from(days).ok().and_then(|index| list.puzzles().get(index));
    *listed.unwrap_or_else(|| &list.puzzles()[days.rem_euclid(CYCLE_DAYS as i64) as usize])
}
