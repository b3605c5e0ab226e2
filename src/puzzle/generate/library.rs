//! Everything in `puzzles/`: the practice bank, the daily list and the stored values.

use std::cmp::Reverse;
use std::ops::Range;

use rayon::prelude::*;

use super::quota::{Quota, Seam};
use super::{Mine, other_rules, sharpen};
use crate::puzzle::bank::{bank, file_name};
use crate::puzzle::{Kind, Pack, Puzzle, Rated, daily, rate, stored};
use crate::rules::RuleSet;
use crate::solver::Solver;

const BANK_SEED: u64 = 1;
const DAILY_SEED: u64 = 3;
const OF_EACH_KIND: usize = 440;
const UNANNOUNCED: usize = 600;

/// The ratings of each weekday's puzzles, from Monday.
pub const WEEKDAYS: [Range<u16>; 7] =
    [550..1000, 1000..1200, 1200..1400, 1400..1550, 1550..1700, 1700..1850, 1850..2500];
/// How many of a kind are sought for each weekday: more than its share, since not every kind has them all.
const FOR_EACH_WEEKDAY: usize = 60;
/// A daily puzzle is never a one-mover, unless finding its theme is the puzzle.
const DAILY_DECISIONS: usize = 2;
const SHARPENED_SUNDAYS: usize = 12;

/// About how many times [`build`] reports a step.
pub fn steps(rules: RuleSet) -> usize {
    match rules {
        RuleSet::Standard => 2 * Kind::ALL.len() * OF_EACH_KIND + 4 * daily::CYCLE_DAYS,
        _ => other_rules::shares(rules).iter().map(|&(_, count)| count).sum(),
    }
}

/// The name and contents of each file of a rule set.
pub fn build(rules: RuleSet, solver: &Solver, step: &(dyn Fn() + Sync)) -> Result<Vec<(String, Vec<u8>)>, String> {
    if rules == RuleSet::Standard {
        return standard(solver, step);
    }
    let mut mine = Mine { rules, solver, found_one: step, taken: Default::default() };
    let kinds = other_rules::shares(rules).iter().map(|&(kind, count)| mine.bank(kind, count, BANK_SEED));
    let puzzles = kinds.collect::<Result<Vec<_>, _>>()?.concat();
    let origin = format!("The {rules} bank. Made by `kalah generate --library puzzles --rules {rules}`; do not edit.");
    Ok(vec![(file_name(rules), Pack::write(&origin, &puzzles).into_bytes())])
}

/// The stored values alone, for the puzzles that are built in.
pub fn values(solver: &Solver) -> Result<Vec<(String, Vec<u8>)>, String> {
    let puzzles: Vec<Puzzle> = bank().iter().chain(daily::all()).map(|rated| rated.puzzle).collect();
    Ok(vec![(stored::FILE.to_owned(), stored::work_out(&puzzles, solver, &|| {})?)])
}

fn standard(solver: &Solver, step: &(dyn Fn() + Sync)) -> Result<Vec<(String, Vec<u8>)>, String> {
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
    let mut mine = Mine {
        rules: RuleSet::Standard,
        solver,
        found_one: step,
        taken: all.iter().map(|rated| rated.puzzle.pits()).collect(),
    };
    // The daily list comes before the bank, so that no change to the bank can move it.
    let days = schedule(&mut mine)?;
    let about = format!("The daily puzzles, one a day from {}.", daily::MAIN.first_day);
    files.push((daily::MAIN.file.to_owned(), Pack::write(&origin(&about), &days).into_bytes()));
    all.extend(days);
    for kind in Kind::ALL {
        let puzzles = mine.bank(kind, if kind == Kind::Best { UNANNOUNCED } else { OF_EACH_KIND }, BANK_SEED)?;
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
        Kind::Avoid | Kind::Capture | Kind::Trap | Kind::Best => 40_000,
        Kind::Chain | Kind::Lap => 100_000,
        Kind::Hoard | Kind::Finish => 200_000,
    }
}

fn daily_pool(mine: &mut Mine, kind: Kind) -> Vec<Rated> {
    let days = |count| WEEKDAYS.map(|ratings| (ratings, count));
    let mut week = match kind {
        Kind::Best => Quota::of_any_ideas(days(FOR_EACH_WEEKDAY / 3)),
        _ => Quota::new(days(FOR_EACH_WEEKDAY), DAILY_DECISIONS),
    };
    let mut pool = mine.dig(kind, &mut week, DAILY_SEED, 0..daily_games(kind));
    if sharpen::KINDS.contains(&kind) {
        let mut sundays =
            Quota::new([(WEEKDAYS[6].clone(), SHARPENED_SUNDAYS)], DAILY_DECISIONS).in_seam(Seam::Sharpened);
        pool.extend(mine.dig(kind, &mut sundays, DAILY_SEED, 0..sharpen::GAMES));
    }
    pool
}

/// Each day takes a kind that the days just before did not, and of those the one that its weekday has had least.
fn schedule(mine: &mut Mine) -> Result<Vec<Rated>, String> {
    const DAYS_APART: usize = 3;
    let mut pool: Vec<Rated> = Kind::ALL.iter().flat_map(|&kind| daily_pool(mine, kind)).collect();
    // Games give unannounced puzzles at every rating, so those make up any shortfall.
    let lacking = WEEKDAYS.map(|ratings| {
        let found = pool.iter().filter(|rated| ratings.contains(&rated.rating)).count();
        (ratings, (daily::CYCLE_DAYS / 7).saturating_sub(found))
    });
    pool.extend(mine.dig(Kind::Best, &mut Quota::of_any_ideas(lacking), DAILY_SEED + 1, 0..1_000_000));
    let mut days: Vec<Rated> = Vec::new();
    for ratings in WEEKDAYS.iter().cycle().take(daily::CYCLE_DAYS) {
        let suits = |rated: &Rated, kind: Kind| rated.puzzle.kind == kind && ratings.contains(&rated.rating);
        let merit = |&kind: &Kind| {
            let left = pool.iter().filter(|rated| suits(rated, kind)).count();
            let days_since = days.iter().rev().take(DAYS_APART).take_while(|day| day.puzzle.kind != kind).count();
            let had = days.iter().rev().skip(6).step_by(7).filter(|day| day.puzzle.kind == kind).count();
            let days_since = if days_since == days.len() { DAYS_APART } else { days_since };
            (left > 0, days_since, Reverse(had), left)
        };
        let kind = Kind::ALL.into_iter().max_by_key(merit);
        let index = pool.iter().position(|rated| kind.is_some_and(|kind| suits(rated, kind)));
        days.push(pool.remove(index.ok_or_else(|| format!("too few daily puzzles are rated {ratings:?}"))?));
    }
    Ok(days)
}
