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

/// The easy puzzles, easiest first. They have a list of their own, so that no change to the bank moves a date.
pub fn easy_list() -> &'static [Rated] {
    static LIST: LazyLock<Vec<Rated>> =
        LazyLock::new(|| files::file(files::EASY_DAILY).map(bank::read).unwrap_or_default());
    &LIST
}

pub fn easy_puzzle_of(day: Date) -> Rated {
    const YEAR: i64 = 365;
    /// It shares no factor with the year, so that the days go through the whole list with their ratings mixed.
    const STRIDE: i64 = 139;
    let days = day.duration_since(FIRST_DAY).as_hours() / 24;
    easy_list()[(days * STRIDE).rem_euclid(YEAR) as usize]
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use jiff::ToSpan;

    use super::*;

    #[test]
    fn a_year_of_easy_puzzles_has_no_repeat_and_never_changes() {
        let year: Vec<Rated> = FIRST_DAY.series(1.day()).take(365).map(easy_puzzle_of).collect();
        assert!(year.iter().all(|rated| rated.rating <= 900));
        let ids: Vec<String> = year.iter().map(|rated| rated.puzzle.id()).collect();
        assert_eq!(HashSet::<&String>::from_iter(&ids).len(), 365);
        assert_eq!(crc32fast::hash(ids.concat().as_bytes()), 2_297_193_412);
        assert_eq!(easy_puzzle_of(FIRST_DAY - 1.day()), year[364]);
    }
}
