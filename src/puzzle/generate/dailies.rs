//! Mining the daily list: easy on Monday, hard on Sunday. A day keeps its puzzle for as long as that meets the
//! standards, so that as few dates change as can be.

use std::ops::Range;

use rayon::prelude::*;

use super::quota::{Quota, Supply};
use super::{Miner, sharpen};
use crate::puzzle::{Kind, Rated, daily, oracle, rate};
use crate::solver::Solver;

const DAILY_SEED: u64 = 3;

/// The ratings of each weekday's puzzles, from Monday.
pub const WEEKDAYS: [Range<u16>; 7] =
    [550..1000, 1000..1200, 1200..1400, 1400..1550, 1550..1700, 1700..1850, 1850..2500];
/// A daily puzzle is never a one-mover, unless its kind is.
const DAILY_DECISIONS: usize = 2;
/// A few days get the games of this many, since some ratings are rare.
const FEWEST_DAYS: usize = 20;

/// The most games that are searched. The kinds of the middle game must fill all their days, and hard endings are scarce.
fn games_a_day(kind: Kind) -> u64 {
    match kind {
        Kind::Shape => 50_000,
        Kind::Hoard | Kind::Finish | Kind::BigPit => 10_000,
        _ => 200,
    }
}

/// The kind that a day after the given ones should have. `shape` and `big-pit` have their days, and the rest keep the
/// kind that is listed.
fn kind_of(day: usize, listed: Option<&Rated>) -> Kind {
    use Kind::*;
    let in_turn =
        [Chain, Avoid, Hoard, Shape, Capture, Best, Trap, Finish, BigPit, Lap][(day - daily::GIVEN_DAYS) % 10];
    listed.filter(|_| !in_turn.is_of_the_middle_game()).map_or(in_turn, |rated| rated.puzzle.kind)
}

fn meets_the_standards(rated: &Rated, day: usize, solver: &Solver) -> bool {
    let (puzzle, oracle) = (rated.puzzle, oracle(solver));
    puzzle.kind == kind_of(day, Some(rated))
        && WEEKDAYS[day % 7].contains(&rated.rating)
        && puzzle.begin(&oracle).is_ok_and(|start| puzzle.kind.rules().is_worth_keeping(&start))
}

/// A list of so many days: those listed, rated afresh, and a new puzzle for each day that is missing or falls short. The
/// given days are only rated.
pub fn daily_list(miner: &mut Miner, listed: &[Rated], length: usize) -> Result<Vec<Rated>, String> {
    if listed.len() < daily::GIVEN_DAYS {
        return Err(format!("the daily list must keep its first {} days", daily::GIVEN_DAYS));
    }
    let solver = miner.solver;
    let rated = listed.par_iter().map(|it| rate(&it.puzzle, solver).map(Some).map_err(|why| why.to_string()));
    let mut days = rated.collect::<Result<Vec<Option<Rated>>, _>>()?;
    days.resize(length, None);
    let is_vacant = |&day: &usize| !days[day].is_some_and(|rated| meets_the_standards(&rated, day, solver));
    let vacant: Vec<usize> = (daily::GIVEN_DAYS..length).into_par_iter().filter(is_vacant).collect();
    let mut unfilled = Vec::new();
    for kind in Kind::ALL {
        let own = vacant.iter().copied().filter(|&day| kind_of(day, listed.get(day)) == kind).collect();
        unfilled.extend(fill(miner, kind, own, &mut days));
    }
    // Games readily give big pits at every rating, so those make up any shortfall.
    match fill(miner, Kind::BigPit, unfilled, &mut days).first() {
        Some(day) => Err(format!("too few daily puzzles are rated {:?}", WEEKDAYS[day % 7])),
        None => Ok(days.into_iter().flatten().collect()),
    }
}

/// Puts puzzles of a kind on these days, and gives back those for which none was found.
fn fill(miner: &mut Miner, kind: Kind, mut vacant: Vec<usize>, days: &mut [Option<Rated>]) -> Vec<usize> {
    let second = match kind {
        _ if sharpen::KINDS.contains(&kind) => Some(Supply::Sharpened),
        Kind::Hoard | Kind::Finish => Some(Supply::Hoarded),
        _ => None,
    };
    for supply in [Supply::Games].into_iter().chain(second) {
        let wanted = |weekday| vacant.iter().filter(|&day| day % 7 == weekday).count();
        let bands = WEEKDAYS.into_iter().zip((0..).map(wanted));
        let decisions = if kind.is_one_sowing() { 1 } else { DAILY_DECISIONS };
        let mut quota = Quota::of_days(bands, decisions).drawn_from(supply);
        for rated in
            miner.fill_quota(kind, &mut quota, DAILY_SEED, 0..games_a_day(kind) * vacant.len().max(FEWEST_DAYS) as u64)
        {
            if let Some(at) = vacant.iter().position(|day| WEEKDAYS[day % 7].contains(&rated.rating)) {
                days[vacant.remove(at)] = Some(rated);
            }
        }
    }
    vacant
}
