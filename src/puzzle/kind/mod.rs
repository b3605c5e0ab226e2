//! The kinds of puzzle. Each is a goal and a filter for the miner, in one file that implements [`KindRules`], with its
//! `mod` line and a line in `kinds!`.

mod avoid;
mod best;
mod big_pit;
mod capture;
mod chain;
mod ending;
mod finish;
mod hoard;
mod judgement;
mod lap;
mod rules;
mod shape;
mod trap;

use std::fmt;
use std::str::FromStr;

use self::rules::KindRules;
use crate::content::suggestion;
use crate::explain::english::words::list;
use crate::explain::reason::Idea;
use crate::rules::{RuleSet, excerpt};

macro_rules! kinds {
    ($($kind:ident = $code:literal in $module:ident as $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub enum Kind { $($kind = $code,)* }

        impl Kind {
            pub const ALL: [Kind; [$($code),*].len()] = [$(Kind::$kind),*];

            pub(crate) fn rules(self) -> &'static dyn KindRules {
                match self { $(Kind::$kind => &$module::$kind,)* }
            }

            /// As it is written in packs and on the command line.
            pub fn name(self) -> &'static str {
                match self { $(Kind::$kind => $name,)* }
            }
        }
    };
}

// The codes are part of every id: never change one.
kinds! {
    Chain = 0 in chain as "chain",
    Avoid = 1 in avoid as "avoid",
    Capture = 2 in capture as "capture",
    Lap = 3 in lap as "lap",
    Trap = 4 in trap as "trap",
    Hoard = 5 in hoard as "hoard",
    Finish = 6 in finish as "finish",
    Best = 7 in best as "best",
    Shape = 8 in shape as "shape",
    BigPit = 9 in big_pit as "big-pit",
}

impl Kind {
    pub fn title(self) -> &'static str {
        self.rules().title()
    }

    /// For `--help`.
    pub fn names() -> String {
        list(Kind::ALL, "or")
    }

    /// Whether to hoard or to finish is the question in an ending, so naming its kind gives the answer away.
    pub fn is_ending(self) -> bool {
        matches!(self, Kind::Hoard | Kind::Finish)
    }

    pub fn is_of_the_middle_game(self) -> bool {
        matches!(self, Kind::Shape | Kind::BigPit)
    }

    /// Whether one sowing answers it.
    pub fn is_one_sowing(self) -> bool {
        self == Kind::Best || self.is_of_the_middle_game()
    }

    /// The id of the lesson that teaches it. The other rules' lessons teach what differs from the standard game.
    pub fn lesson(self, rules: RuleSet) -> &'static str {
        match (rules, self.is_ending()) {
            (RuleSet::Standard, _) => self.rules().lesson(),
            (RuleSet::EmptyCapture, false) => "empty-capture",
            (RuleSet::EmptyCapture, true) => "empty-capture-advice",
            (RuleSet::Avalanche, false) => Idea::RelayChain.lesson(),
            (RuleSet::Avalanche, true) => Idea::Relay.lesson(),
        }
    }

    /// Fails if these rules can have no such puzzle.
    pub fn require_under(self, rules: RuleSet) -> Result<(), String> {
        match self {
            Kind::Avoid | Kind::Capture | Kind::Lap | Kind::Trap if !rules.has_captures() => {
                Err(format!("{rules} has no captures, and so no {self} puzzles; it has chain, hoard and finish"))
            }
            Kind::Shape | Kind::BigPit if rules.has_relays() => Err(format!(
                "relays leave no pit as it is, so {rules} has no {self} puzzles; it has chain, hoard and finish"
            )),
            _ => Ok(()),
        }
    }

    /// The kinds in a rule set's bank.
    pub fn banked_under(rules: RuleSet) -> impl Iterator<Item = Kind> + Clone {
        let is_mined = move |kind: &Kind| !kind.is_one_sowing() || rules == RuleSet::Standard;
        Kind::ALL.into_iter().filter(move |kind| is_mined(kind) && kind.require_under(rules).is_ok())
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Kind {
    type Err = String;

    fn from_str(text: &str) -> Result<Kind, String> {
        let names = Kind::ALL.map(Kind::name);
        let letters = |name: &str| name.to_lowercase().replace(['-', '_', ' '], "");
        Kind::ALL.into_iter().find(|kind| letters(kind.name()) == letters(text.trim())).ok_or_else(|| {
            let advice = Some(suggestion(text.trim(), names)).filter(|nearest| !nearest.is_empty());
            let advice = advice.unwrap_or_else(|| format!("; the kinds are {}", list(names, "and")));
            format!("'{}' is not a kind of puzzle{advice}", excerpt(text))
        })
    }
}
