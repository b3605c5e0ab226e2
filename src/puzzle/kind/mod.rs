//! The kinds of puzzle. Each is a goal and a filter for the miner, in one file that implements [`KindRules`], with its
//! `mod` line and a line in `kinds!`.

mod avoid;
mod best;
mod capture;
mod chain;
mod ending;
mod finish;
mod hoard;
mod lap;
mod rules;
mod trap;

use std::fmt;
use std::str::FromStr;

pub use self::ending::Plans;
use self::rules::KindRules;
use crate::content::suggestion;
use crate::explain::english::words::list;
use crate::explain::reason::Idea;
use crate::rules::{RuleSet, excerpt};

macro_rules! kinds {
    ($($kind:ident = $code:literal in $module:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub enum Kind { $($kind = $code,)* }

        impl Kind {
            pub const ALL: [Kind; [$($code),*].len()] = [$(Kind::$kind),*];

            pub(crate) fn rules(self) -> &'static dyn KindRules {
                match self { $(Kind::$kind => &$module::$kind,)* }
            }

            /// As it is written in packs and on the command line.
            pub fn name(self) -> &'static str {
                match self { $(Kind::$kind => stringify!($module),)* }
            }
        }
    };
}

// The codes are part of every id: never change one.
kinds! {
    Chain = 0 in chain,
    Avoid = 1 in avoid,
    Capture = 2 in capture,
    Lap = 3 in lap,
    Trap = 4 in trap,
    Hoard = 5 in hoard,
    Finish = 6 in finish,
    Best = 7 in best,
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
            _ => Ok(()),
        }
    }

    /// The kinds in a rule set's bank.
    pub fn banked_under(rules: RuleSet) -> impl Iterator<Item = Kind> + Clone {
        let is_mined = move |kind: &Kind| *kind != Kind::Best || rules == RuleSet::Standard;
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
        Kind::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(text.trim())).ok_or_else(|| {
            let advice = Some(suggestion(text.trim(), names)).filter(|nearest| !nearest.is_empty());
            let advice = advice.unwrap_or_else(|| format!("; the kinds are {}", list(names, "and")));
            format!("'{}' is not a kind of puzzle{advice}", excerpt(text))
        })
    }
}
