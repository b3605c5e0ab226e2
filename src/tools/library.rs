//! Everything in `puzzles/`: the practice banks, the daily list, the trainer's endings and the stored values.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use crate::content::Source;
use crate::puzzle::generate::{Miner, daily_list, shares};
use crate::puzzle::{ENDGAME_FILE, Kind, Pack, Puzzle, Rated, built_in_sources, daily, file_name, stored};
use crate::rules::RuleSet;
use crate::solver::Solver;

const BANK_SEED: u64 = 1;
const ENDGAME_SEED: u64 = 5;
const ENDGAMES_OF_A_SIZE_AND_PLAN: usize = 40;

/// The name and contents of each file.
pub type Files = Vec<(String, Vec<u8>)>;

/// What can be made by itself, in the order in which it is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Daily,
    Bank(Kind),
    Endgame,
    Values,
}

impl Part {
    /// Rules other than the standard ones have a bank and nothing else.
    pub fn all(rules: RuleSet) -> Vec<Part> {
        let banks = shares(rules).iter().map(|&(kind, _)| Part::Bank(kind));
        match rules {
            RuleSet::Standard => [Part::Daily].into_iter().chain(banks).chain([Part::Endgame, Part::Values]).collect(),
            _ => banks.collect(),
        }
    }

    fn file(self, rules: RuleSet) -> String {
        match self {
            Part::Daily => daily::FILE.into(),
            Part::Bank(kind) if rules == RuleSet::Standard => format!("{kind}.toml"),
            Part::Bank(_) => file_name(rules),
            Part::Endgame => ENDGAME_FILE.into(),
            Part::Values => stored::FILE.into(),
        }
    }

    /// The first line of its pack.
    fn origin(self, rules: RuleSet) -> String {
        let (about, flags) = match self {
            _ if rules != RuleSet::Standard => (format!("The {rules} bank"), format!("--rules {rules}")),
            Part::Daily => {
                (format!("The daily puzzles, one a day from {}", daily::FIRST_DAY), format!("--only {self}"))
            }
            _ => (format!("The {self} puzzles"), format!("--only {self}")),
        };
        format!("{about}. Made by `kalah generate --library puzzles {flags}`; do not edit.")
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Part::Daily => "daily",
            Part::Bank(kind) => kind.name(),
            Part::Endgame => "endgame",
            Part::Values => "values",
        })
    }
}

impl FromStr for Part {
    type Err = String;

    fn from_str(text: &str) -> Result<Part, String> {
        let named =
            Part::all(RuleSet::Standard).into_iter().find(|it| text.trim().eq_ignore_ascii_case(&it.to_string()));
        named.ok_or_else(|| "give daily, endgame, values or a kind of puzzle".into())
    }
}

/// A rule set's packs, by the names of their files.
pub struct Library {
    rules: RuleSet,
    packs: BTreeMap<String, Vec<Rated>>,
    bank: Vec<(Kind, usize)>,
    endgames: usize,
    days: usize,
}

impl Library {
    /// The built-in packs, but for those of which `newer` has a version.
    pub fn new(rules: RuleSet, newer: impl Fn(&str) -> Option<Source>) -> Library {
        let read = |built_in: Source| {
            let name = built_in.name().trim_start_matches("puzzles/").to_owned();
            let puzzles = Pack::read(&newer(&name).unwrap_or(built_in), RuleSet::Standard).rated_as_written();
            (name, puzzles)
        };
        let packs = built_in_sources(rules).into_iter().map(read).collect();
        let (bank, days) = (shares(rules).to_vec(), daily::GIVEN_DAYS + daily::CYCLE_DAYS);
        Library { rules, packs, bank, endgames: ENDGAMES_OF_A_SIZE_AND_PLAN, days }
    }

    /// Makes these parts again, and gives the files that hold them. No puzzle repeats the pits of one in another part.
    pub fn make(mut self, parts: &[Part], solver: &Solver) -> Result<Files, String> {
        let (rules, known) = (self.rules, Part::all(self.rules));
        if let Some(part) = parts.iter().find(|part| !known.contains(part)) {
            return Err(format!("the {rules} puzzles have no {part} part"));
        }
        for &part in parts {
            match part {
                Part::Bank(kind) => self.pack(part).retain(|rated| rated.puzzle.kind != kind),
                Part::Endgame => self.pack(part).clear(),
                Part::Daily | Part::Values => {}
            }
        }
        let mut files = BTreeMap::new();
        for part in known.into_iter().filter(|part| parts.contains(part)) {
            files.insert(part.file(rules), self.make_one(part, solver)?);
        }
        Ok(files.into_iter().collect())
    }

    fn make_one(&mut self, part: Part, solver: &Solver) -> Result<Vec<u8>, String> {
        let (rules, mut miner) = (self.rules, Miner::new(self.rules, solver, &|| {}));
        self.packs.values().for_each(|puzzles| miner.leave_out(puzzles));
        match part {
            Part::Daily => {
                let days = self.days;
                *self.pack(part) = daily_list(&mut miner, self.pack(part), days)?;
            }
            Part::Bank(kind) => {
                let count = self.bank.iter().find(|share| share.0 == kind).map_or(0, |share| share.1);
                self.pack(part).extend(miner.bank(kind, count, BANK_SEED)?);
                self.pack(part).sort_by_key(|rated| rated.puzzle.kind);
            }
            Part::Endgame => *self.pack(part) = miner.endgames(self.endgames, ENDGAME_SEED)?,
            Part::Values => {
                let puzzles: Vec<Puzzle> = self.packs.values().flatten().map(|rated| rated.puzzle).collect();
                return stored::work_out(&puzzles, solver, &|| {});
            }
        }
        Ok(Pack::write(&part.origin(rules), self.pack(part)).into_bytes())
    }

    fn pack(&mut self, part: Part) -> &mut Vec<Rated> {
        self.packs.entry(part.file(self.rules)).or_default()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    /// The proven puzzles of each pack that is made, and the names of all the files.
    fn made(library: Library, parts: &[Part]) -> (Vec<Vec<Rated>>, Vec<String>) {
        let (solver, mut seen) = (Solver::new(), HashSet::new());
        let files = library.make(parts, &solver).unwrap();
        let prove = |(name, bytes): &(String, Vec<u8>)| {
            let source = Source::read(name, &bytes[..]).unwrap();
            Pack::read(&source, RuleSet::Standard).prove_built_in(&mut seen, &solver, &|| {}).unwrap()
        };
        let packs = files.iter().filter(|(name, _)| name != stored::FILE).map(prove).collect();
        assert!(files.iter().all(|(_, bytes)| !bytes.is_empty()));
        (packs, files.into_iter().map(|(name, _)| name).collect())
    }

    fn small(rules: RuleSet, kind: Kind, days: &[Rated]) -> Library {
        let packs = BTreeMap::from([(daily::FILE.to_owned(), days.to_vec())]);
        Library { rules, packs, bank: vec![(kind, 2)], endgames: 1, days: daily::GIVEN_DAYS + 4 }
    }

    #[test]
    fn a_small_library_is_proven_as_the_built_in_one_is() {
        let parts = [Part::Values, Part::Endgame, Part::Bank(Kind::Shape)];
        let (packs, names) = made(small(RuleSet::Standard, Kind::Shape, &[]), &parts);
        assert_eq!(names, ["endgame.toml", "shape.toml", "values.bin"]);
        assert_eq!([packs[0].len(), packs[1].len()], [6, 2]);
        let (chains, _) = made(small(RuleSet::Avalanche, Kind::Chain, &[]), &[Part::Bank(Kind::Chain)]);
        assert!(chains[0].len() == 2 && chains[0].iter().all(|rated| rated.puzzle.rules() == RuleSet::Avalanche));
    }

    #[test]
    fn only_a_day_that_is_missing_or_falls_short_gets_a_new_puzzle() {
        let (listed, last) = (&daily::list()[..daily::GIVEN_DAYS + 4], daily::GIVEN_DAYS + 3);
        let spoiled = [&listed[..last], &listed[..1]].concat();
        for days in [&spoiled, &listed[..last]] {
            let (packs, _) = made(small(RuleSet::Standard, Kind::Shape, days), &[Part::Daily]);
            assert_eq!((&packs[0][..last], packs[0][last].puzzle.kind), (&listed[..last], Kind::Shape));
        }
    }
}
