//! Which puzzle belongs to which date.

use std::sync::LazyLock;

use jiff::civil::{Date, date};

pub use super::files::DAILY as FILE;
use super::{Rated, bank, files};

/// The date of the list's first puzzle, a Monday.
pub const FIRST_DAY: Date = date(2026, 12, 21);

/// The puzzles of the first six weeks are given, and the generator only rates them.
pub const GIVEN_DAYS: usize = 6 * 7;

/// A date outside the list takes its puzzle from the 160 weeks after those, weekday for weekday. The number stays fixed
/// if the list grows, so that no date changes.
pub const CYCLE_DAYS: usize = 160 * 7;

/// A puzzle for each day from [`FIRST_DAY`].
pub fn list() -> &'static [Rated] {
    static LIST: LazyLock<Vec<Rated>> = LazyLock::new(|| files::file(FILE).map(bank::read).unwrap_or_default());
    &LIST
}

pub fn puzzle_of(day: Date) -> Rated {
    let days = day.duration_since(FIRST_DAY).as_hours() / 24;
    let listed = usize::try_from(days).ok().and_then(|index| list().get(index));
    *listed.unwrap_or_else(|| &list()[GIVEN_DAYS + (days - GIVEN_DAYS as i64).rem_euclid(CYCLE_DAYS as i64) as usize])
}
