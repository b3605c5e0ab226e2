//! The built-in puzzles.

use std::ops::RangeInclusive;
use std::sync::{LazyLock, OnceLock};

use include_dir::File;

use super::files::{DAILY, EASY_DAILY, ENDGAME, file, packs};
use super::{Pack, Rated};
use crate::content::Source;
use crate::rules::RuleSet;

/// The one file that holds the bank of rules other than the standard ones.
pub fn file_name(rules: RuleSet) -> String {
    format!("{rules}.toml")
}

fn packs_under(rules: RuleSet) -> impl Iterator<Item = &'static File<'static>> {
    let rules_of = |file: &File| RuleSet::ALL.into_iter().find(|&it| file.path().as_os_str() == &*file_name(it));
    packs().filter(move |file| rules_of(file).unwrap_or_default() == rules)
}

/// Every built-in pack of a rule set, the daily list among them.
pub fn built_in_sources(rules: RuleSet) -> Vec<Source> {
    packs_under(rules).map(|file| Source::embedded("puzzles", file)).collect()
}

/// The puzzles of a built-in pack. `kalah check` has proven them and their ratings, so here they are only read.
pub(super) fn read(file: &'static File<'static>) -> Vec<Rated> {
    Pack::read(&Source::embedded("puzzles", file), RuleSet::Standard).rated_as_written()
}

/// A rule set's practice bank: its built-in puzzles but the daily ones and the larger endings.
pub fn bank(rules: RuleSet) -> &'static [Rated] {
    static BANKS: [OnceLock<Vec<Rated>>; RuleSet::ALL.len()] = [const { OnceLock::new() }; RuleSet::ALL.len()];
    BANKS[rules as usize].get_or_init(|| {
        let is_apart = |file: &File| [DAILY, EASY_DAILY, ENDGAME].iter().any(|name| file.path().as_os_str() == *name);
        packs_under(rules).filter(|file| !is_apart(file)).flat_map(read).collect()
    })
}

/// The seeds in the pits at each level of `kalah endgame`.
pub const ENDGAME_SIZES: [RangeInclusive<u8>; 4] = [4..=10, 11..=16, 17..=23, 24..=30];

/// The endings of `kalah endgame`. Under the standard rules, all but the smallest are mined for it.
pub fn endgames(rules: RuleSet) -> impl Iterator<Item = Rated> {
    static LARGER: LazyLock<Vec<Rated>> = LazyLock::new(|| file(ENDGAME).map(read).unwrap_or_default());
    let larger = if rules == RuleSet::Standard { &LARGER[..] } else { &[] };
    let suits = move |rated: &&Rated| {
        let is_small = rated.puzzle.position.seeds_in_play() <= *ENDGAME_SIZES[0].end();
        rated.puzzle.kind.is_ending() && (is_small || larger.is_empty())
    };
    bank(rules).iter().filter(suits).chain(larger).copied()
}
