//! Everything in `puzzles/`: the practice banks, the daily list and the stored values.

use rayon::prelude::*;

use crate::puzzle::generate::{Miner, daily_list, shares};
use crate::puzzle::{Kind, Pack, Puzzle, Rated, bank, daily, file_name, rate, stored};
use crate::rules::RuleSet;
use crate::solver::Solver;

const BANK_SEED: u64 = 1;
const OF_EACH_KIND: usize = 440;
const UNANNOUNCED: usize = 600;

/// The name and contents of each file.
pub type Files = Vec<(String, Vec<u8>)>;

/// How many puzzles to make for a rule set.
pub struct Plan {
    rules: RuleSet,
    bank: Vec<(Kind, usize)>,
    /// The daily puzzles that are kept from the built-in list, and those that are mined to follow them.
    given_days: usize,
    new_days: usize,
    /// The easy daily puzzles, which are made by a command of their own.
    easy_days: &'static [Rated],
}

impl Plan {
    /// What made the built-in files. Only the standard rules have daily puzzles.
    pub fn full(rules: RuleSet) -> Plan {
        if rules != RuleSet::Standard {
            return Plan { rules, bank: shares(rules).to_vec(), given_days: 0, new_days: 0, easy_days: &[] };
        }
        let bank = Kind::ALL.map(|kind| (kind, if kind == Kind::Best { UNANNOUNCED } else { OF_EACH_KIND })).to_vec();
        Plan { rules, bank, given_days: daily::GIVEN_DAYS, new_days: daily::CYCLE_DAYS, easy_days: daily::easy_list() }
    }

    /// About how many times [`Plan::build`] reports a step.
    pub fn steps(&self) -> usize {
        let banked: usize = self.bank.iter().map(|&(_, count)| count).sum();
        if self.rules == RuleSet::Standard { 2 * banked + 4 * self.new_days } else { banked }
    }

    pub fn build(&self, solver: &Solver, step: &(dyn Fn() + Sync)) -> Result<Files, String> {
        let (rules, mut miner) = (self.rules, Miner::new(self.rules, solver, step));
        if rules != RuleSet::Standard {
            let kinds = self.bank.iter().map(|&(kind, count)| miner.bank(kind, count, BANK_SEED));
            let puzzles = kinds.collect::<Result<Vec<_>, _>>()?.concat();
            return Ok(vec![pack(
                file_name(rules),
                &format!("The {rules} bank"),
                &format!(" --rules {rules}"),
                &puzzles,
            )]);
        }
        let given = daily::list()[..self.given_days].par_iter().map(|rated| rate(&rated.puzzle, solver));
        let mut all = given.collect::<Result<Vec<Rated>, _>>().map_err(|why| why.to_string())?;
        miner.leave_out(&all);
        // The daily list comes before the bank, so that no change to the bank can move it.
        all.extend(daily_list(&mut miner, self.new_days)?);
        let about = format!("The daily puzzles, one a day from {}", daily::FIRST_DAY);
        let mut files = vec![pack(daily::FILE.into(), &about, "", &all)];
        miner.leave_out(self.easy_days);
        all.extend(self.easy_days);
        for &(kind, count) in &self.bank {
            let puzzles = miner.bank(kind, count, BANK_SEED)?;
            files.push(pack(format!("{kind}.toml"), &format!("The {kind} puzzles of the practice bank"), "", &puzzles));
            all.extend(puzzles);
        }
        files.push(values_of(&all, solver, step)?);
        Ok(files)
    }
}

/// The stored values alone, for the puzzles that are built in.
pub fn values(solver: &Solver) -> Result<Files, String> {
    Ok(vec![values_of(&[bank(RuleSet::Standard), daily::list(), daily::easy_list()].concat(), solver, &|| {})?])
}

fn values_of(puzzles: &[Rated], solver: &Solver, step: &(dyn Fn() + Sync)) -> Result<(String, Vec<u8>), String> {
    let puzzles: Vec<Puzzle> = puzzles.iter().map(|rated| rated.puzzle).collect();
    Ok((stored::FILE.to_owned(), stored::work_out(&puzzles, solver, step)?))
}

fn pack(name: String, about: &str, flags: &str, puzzles: &[Rated]) -> (String, Vec<u8>) {
    let origin = format!("{about}. Made by `kalah generate --library puzzles{flags}`; do not edit.");
    (name, Pack::write(&origin, puzzles).into_bytes())
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::content::Source;

    #[test]
    fn a_small_library_is_proven_as_the_built_in_one_is() {
        let (solver, mut seen) = (Solver::new(), HashSet::new());
        let build = |rules, kind, days| {
            Plan { rules, bank: vec![(kind, 2)], given_days: days, new_days: days, easy_days: &[] }
                .build(&solver, &|| {})
                .unwrap()
        };
        let mut prove = |(name, bytes): &(String, Vec<u8>)| {
            let source = Source::read(name, &bytes[..]).unwrap();
            Pack::read(&source, RuleSet::Standard).prove_built_in(&mut seen, &solver, &|| {}).unwrap()
        };
        let [days, hoards, values] = &build(RuleSet::Standard, Kind::Hoard, 1)[..] else { panic!("three files") };
        assert_eq!([&days.0, &hoards.0, &values.0], ["daily.toml", "hoard.toml", "values.bin"]);
        let days = prove(days);
        assert_eq!((days.len(), days[0], prove(hoards).len()), (2, daily::list()[0], 2));
        assert!(!values.1.is_empty());
        let chains = prove(&build(RuleSet::Avalanche, Kind::Chain, 0)[0]);
        assert!(chains.len() == 2 && chains.iter().all(|rated| rated.puzzle.rules() == RuleSet::Avalanche));
    }
}
