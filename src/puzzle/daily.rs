//! Which puzzle belongs to which date.

use std::sync::LazyLock;

use jiff::civil::{Date, date};

use super::{Rated, bank};

pub const FILE: &str = "daily.toml";

/// The date of the list's first puzzle: a Monday.
pub const FIRST_DAY: Date = date(2026, 12, 21);

/// A date outside the list takes its puzzle from the list's first 160 weeks, weekday for weekday. The number stays
/// fixed if the list grows, so that no past date changes.
pub const CYCLE_DAYS: usize = 160 * 7;

pub fn list() -> &'static [Rated] {
    static LIST: LazyLock<Vec<Rated>> = LazyLock::new(|| bank::file(FILE).map(bank::read).unwrap_or_default());
    &LIST
}

pub fn puzzle_of(day: Date) -> Rated {
    let days = day.duration_since(FIRST_DAY).as_hours() / 24;
    let listed = usize::try_from(days).ok().and_then(|index| list().get(index));
    *listed.unwrap_or_else(|| &list()[days.rem_euclid(CYCLE_DAYS as i64) as usize])
}
