//! Everything in `puzzles/`: the practice bank, the daily list and the stored values.

use std::ops::Range;

use rayon::prelude::*;

use super::Mine;
use super::quota::Quota;
use crate::puzzle::{Kind, Pack, Puzzle, Rated, daily, rate, stored};
use crate::solver::Solver;

const BANK_SEED: u64 = 1;
const DAILY_SEED: u64 = 3;
const OF_EACH_KIND: usize = 440;

/// The ratings of each weekday's puzzles, from Monday.
pub const WEEKDAYS: [Range<u16>; 7] =
    [550..1000, 1000..1200, 1200..1400, 1400..1550, 1550..1700, 1700..1850, 1850..2500];
/// How many of a kind are sought for each weekday: more than a seventh, since not every kind has them all.
const FOR_EACH_WEEKDAY: usize = 90;
/// A daily puzzle is never a one-mover.
const DAILY_DECISIONS: usize = 2;

/// About how many times [`build`] reports a step.
pub const STEPS: usize = 2 * Kind::BANKED.len() * OF_EACH_KIND + 4 * daily::CYCLE_DAYS;

/// Each file's name and contents.
pub fn build(solver: &Solver, step: &(dyn Fn() + Sync)) -> Result<Vec<(String, Vec<u8>)>, String> {
    let origin = |what: &str| format!("{what} Made by `kalah generate --library puzzles`; do not edit.");
    // The early list's puzzles are given, and only rated again.
    let early =
        daily::EARLY.puzzles().par_iter().map(|rated| rate(&rated.puzzle, solver).map_err(|why| why.to_string()));
    let mut all = early.collect::<Result<Vec<Rated>, String>>()?;
    let about = format!(
        "The daily puzzles of dates before {}, one a day from {}. They never change; \
         `kalah generate --library puzzles` rates them.",
        daily::MAIN.first_day,
        daily::EARLY.first_day
    );
    let mut files = vec![(daily::EARLY.file.to_owned(), Pack::write(&about, &all).into_bytes())];
    let mut mine = Mine { solver, found_one: step, taken: all.iter().map(|rated| rated.puzzle.pits()).collect() };
    // The daily list comes before the bank, so that no change to the bank can move it.
    let days = schedule(&mut mine)?;
    let about = format!("The daily puzzles, one a day from {}.", daily::MAIN.first_day);
    files.push((daily::MAIN.file.to_owned(), Pack::write(&origin(&about), &days).into_bytes()));
    all.extend(days);
    for kind in Kind::BANKED {
        let puzzles = mine.bank(kind, OF_EACH_KIND, BANK_SEED)?;
        let about = format!("The {kind} puzzles of the practice bank.");
        files.push((format!("{kind}.toml"), Pack::write(&origin(&about), &puzzles).into_bytes()));
        all.extend(puzzles);
    }
    let puzzles: Vec<Puzzle> = all.iter().map(|rated| rated.puzzle).collect();
    files.push((stored::FILE.to_owned(), stored::work_out(&puzzles, solver, step)?));
    Ok(files)
}

/// How many games are searched for daily puzzles: few where nearly every game has a position to try.
fn daily_games(kind: Kind) -> u64 {
    match kind {
        Kind::Avoid | Kind::Capture | Kind::Trap => 50_000,
        Kind::Hoard | Kind::Finish => 500_000,
        _ => 300_000,
    }
}

/// Each day takes a kind that the days just before did not, and of those the one with most left for its weekday.
fn schedule(mine: &mut Mine) -> Result<Vec<Rated>, String> {
    const DAYS_APART: usize = 3;
    let quota = || Quota::new(WEEKDAYS.map(|ratings| (ratings, FOR_EACH_WEEKDAY)), DAILY_DECISIONS);
    let mut pool: Vec<Rated> =
        Kind::BANKED.iter().flat_map(|&kind| mine.dig(kind, &mut quota(), DAILY_SEED, 0..daily_games(kind))).collect();
    let mut days: Vec<Rated> = Vec::new();
    for ratings in WEEKDAYS.iter().cycle().take(daily::CYCLE_DAYS) {
        let suits = |rated: &Rated, kind: Kind| rated.puzzle.kind == kind && ratings.contains(&rated.rating);
        let merit = |&kind: &Kind| {
            let left = pool.iter().filter(|rated| suits(rated, kind)).count();
            let days_since = days.iter().rev().take(DAYS_APART).take_while(|day| day.puzzle.kind != kind).count();
            let as_last_week = days.iter().nth_back(6).is_some_and(|day| day.puzzle.kind == kind);
            (
                left > 0,
                if days.len() < DAYS_APART && days_since == days.len() { DAYS_APART } else { days_since },
                !as_last_week,
                left,
            )
        };
        let kind = Kind::BANKED.into_iter().max_by_key(merit);
        let index = pool.iter().position(|rated| kind.is_some_and(|kind| suits(rated, kind)));
        days.push(pool.remove(index.ok_or_else(|| format!("too few daily puzzles are rated {ratings:?}"))?));
    }
    Ok(days)
}
