//! Everything in `puzzles/`: the practice bank, the daily list and the stored values.

use rayon::prelude::*;

use crate::puzzle::generate::{Miner, shares};
use crate::puzzle::{Kind, Pack, Puzzle, Rated, bank, daily, file_name, rate, stored};
use crate::rules::RuleSet;
use crate::solver::Solver;

const BANK_SEED: u64 = 1;
const OF_EACH_KIND: usize = 440;
const UNANNOUNCED: usize = 600;

/// About how many times [`build`] reports a step.
pub fn steps(rules: RuleSet) -> usize {
    match rules {
        RuleSet::Standard => 2 * Kind::ALL.len() * OF_EACH_KIND + 4 * daily::CYCLE_DAYS,
        _ => shares(rules).iter().map(|&(_, count)| count).sum(),
    }
}

/// The name and contents of each file of a rule set.
pub fn build(rules: RuleSet, solver: &Solver, step: &(dyn Fn() + Sync)) -> Result<Vec<(String, Vec<u8>)>, String> {
    if rules == RuleSet::Standard {
        return standard(solver, step);
    }
    let mut miner = Miner::new(rules, solver, step);
    let kinds = shares(rules).iter().map(|&(kind, count)| miner.bank(kind, count, BANK_SEED));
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
    let mut miner = Miner::new(RuleSet::Standard, solver, step);
    miner.leave_out(&all);
    // The daily list comes before the bank, so that no change to the bank can move it.
    let days = miner.daily_list()?;
    let about = format!("The daily puzzles, one a day from {}.", daily::MAIN.first_day);
    files.push((daily::MAIN.file.to_owned(), Pack::write(&origin(&about), &days).into_bytes()));
    all.extend(days);
    for kind in Kind::ALL {
        let puzzles = miner.bank(kind, if kind == Kind::Best { UNANNOUNCED } else { OF_EACH_KIND }, BANK_SEED)?;
        let about = format!("The {kind} puzzles of the practice bank.");
        files.push((format!("{kind}.toml"), Pack::write(&origin(&about), &puzzles).into_bytes()));
        all.extend(puzzles);
    }
    let puzzles: Vec<Puzzle> = all.iter().map(|rated| rated.puzzle).collect();
    files.push((stored::FILE.to_owned(), stored::work_out(&puzzles, solver, step)?));
    Ok(files)
}
