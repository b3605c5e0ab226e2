//! Mining the daily list: easy on Monday, hard on Sunday, and a different kind each day.

use std::cmp::Reverse;
use std::ops::Range;

use super::quota::{Quota, Supply};
use super::{Miner, sharpen};
use crate::puzzle::{Kind, Rated, daily};

const DAILY_SEED: u64 = 3;

/// The ratings of each weekday's puzzles, from Monday.
pub const WEEKDAYS: [Range<u16>; 7] =
    [550..1000, 1000..1200, 1200..1400, 1400..1550, 1550..1700, 1700..1850, 1850..2500];
/// How many of a kind are sought for each weekday of a whole cycle: more than its share, since not every kind has them all.
const FOR_EACH_WEEKDAY: usize = 60;
/// A daily puzzle is never a one-mover, unless finding its theme is the puzzle.
const DAILY_DECISIONS: usize = 2;
const SHARPENED_SUNDAYS: usize = 12;

/// How many games are searched for daily puzzles: few where nearly every game has a position to try.
fn daily_games(kind: Kind) -> u64 {
    match kind {
        Kind::Avoid | Kind::Capture | Kind::Trap | Kind::Best => 40_000,
        Kind::Chain | Kind::Lap => 100_000,
        Kind::Hoard | Kind::Finish => 200_000,
    }
}

fn daily_pool(miner: &mut Miner, kind: Kind, length: usize) -> Vec<Rated> {
    let share = |count: usize| count * length / daily::CYCLE_DAYS;
    let days = |count| WEEKDAYS.map(|ratings| (ratings, share(count)));
    let mut week = match kind {
        Kind::Best => Quota::of_any_ideas(days(FOR_EACH_WEEKDAY / 3)),
        _ => Quota::new(days(FOR_EACH_WEEKDAY), DAILY_DECISIONS),
    };
    let mut pool = miner.fill_quota(kind, &mut week, DAILY_SEED, 0..daily_games(kind));
    if sharpen::KINDS.contains(&kind) {
        let mut sundays = Quota::new([(WEEKDAYS[6].clone(), share(SHARPENED_SUNDAYS))], DAILY_DECISIONS)
            .drawn_from(Supply::Sharpened);
        pool.extend(miner.fill_quota(kind, &mut sundays, DAILY_SEED, 0..sharpen::GAMES));
    }
    pool
}

/// So many days from a Monday. Each takes a kind that the days just before did not, and of those the one that its weekday has had least.
pub fn daily_list(miner: &mut Miner, length: usize) -> Result<Vec<Rated>, String> {
    const DAYS_APART: usize = 3;
    let mut pool: Vec<Rated> = Kind::ALL.iter().flat_map(|&kind| daily_pool(miner, kind, length)).collect();
    // Games give unannounced puzzles at every rating, so those make up any shortfall.
    let lacking = WEEKDAYS.map(|ratings| {
        let wanted = WEEKDAYS.iter().cycle().take(length).filter(|day| **day == ratings).count();
        let found = pool.iter().filter(|rated| ratings.contains(&rated.rating)).count();
        (ratings, wanted.saturating_sub(found))
    });
    pool.extend(miner.fill_quota(Kind::Best, &mut Quota::of_any_ideas(lacking), DAILY_SEED + 1, 0..1_000_000));
    let mut days: Vec<Rated> = Vec::new();
    for ratings in WEEKDAYS.iter().cycle().take(length) {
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
