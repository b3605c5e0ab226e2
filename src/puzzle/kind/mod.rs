//! The kinds of puzzle. Each is one file that implements [`KindRules`], with its `mod` line and a line in `kinds!`.

mod defences;
mod ending;
mod relay_chain;
mod taking;

use std::fmt;
use std::str::FromStr;

pub use ending::{Plans, ending_goal};

use super::generate::Mark;
use super::{Attempt, Refutation};
use crate::content::suggestion;
use crate::explain::english::Explanation;
use crate::explain::english::words::list;
use crate::explain::player::lookahead::Sight;
use crate::explain::reason::Idea;
use crate::rules::{Position, RuleSet, Sowing, excerpt};
use crate::solver::Oracle;

mod avoid;
mod best;
mod capture;
mod chain;
mod finish;
mod hoard;
mod lap;
mod trap;

macro_rules! kinds {
    ($($kind:ident = $code:literal in $module:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub enum Kind { $($kind = $code,)* }

        impl Kind {
            pub const ALL: [Kind; [$($code),*].len()] = [$(Kind::$kind),*];

            pub(super) fn rules(self) -> &'static dyn KindRules {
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

    /// The id of the lesson that teaches it.
    pub fn lesson(self) -> &'static str {
        self.rules().lesson()
    }

    /// The same under any rules. The others' lessons teach what differs from the standard game.
    pub fn lesson_under(self, rules: RuleSet) -> &'static str {
        match (rules, self.is_ending()) {
            (RuleSet::Standard, _) => self.lesson(),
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

/// All that sets one kind apart. Its sentences are told to the learner.
pub(super) trait KindRules: Sync {
    fn title(&self) -> &'static str;

    fn lesson(&self) -> &'static str;

    /// The number in the goal, or why this position has no such goal.
    fn target(&self, start: &Position, oracle: &dyn Oracle) -> Result<u8, String>;

    fn goal(&self, attempt: &Attempt) -> String;

    /// Whether the goal can still be reached after this sowing.
    fn meets_goal(&self, attempt: &Attempt, sowing: &Sowing) -> bool;

    /// Whether an unfinished game, with at least one sowing made, has reached the goal.
    fn is_reached(&self, attempt: &Attempt) -> bool;

    /// If so, meeting the goal and keeping the value are one thing, and there is nothing to prove.
    fn goal_is_final_score(&self) -> bool {
        false
    }

    /// Why the right answers are not what the kind is about, if they are not.
    fn vet(&self, _start: &Attempt) -> Result<(), String> {
        Ok(())
    }

    /// How far a player must see to know which sowings meet the goal. By default, to the end of the learner's turn.
    fn sight_needed(&self, attempt: &Attempt) -> Option<Sight> {
        (!self.goal_is_final_score()).then(|| Sight::sowings(attempt.sowings_to_go() as u8))
    }

    /// The sowing that a person tries first, if there is one: by default, the extra move nearest the store.
    fn first_thought(&self, attempt: &Attempt) -> Option<Sowing> {
        attempt.position().sowings().rfind(Sowing::is_extra_move).filter(|_| !self.goal_is_final_score())
    }

    /// The first hint, which gives nothing away.
    fn idea(&self, attempt: &Attempt) -> &'static str;

    /// The second hint: where to look for `right`.
    fn clue(&self, attempt: &Attempt, right: &Sowing) -> String;

    fn so_far(&self, _attempt: &Attempt) -> String {
        "Good so far. Keep going.".into()
    }

    /// `None` only if the sowing is right after all.
    fn refute(&self, attempt: &Attempt, wrong: &Sowing) -> Option<Refutation>;

    fn why_it_works(&self, solved: &Attempt) -> Explanation;

    /// For the generator: a test that is far cheaper than the solver.
    fn is_promising(&self, start: &Position) -> bool;

    /// For the generator: whether a puzzle that may be fair is also a good one.
    fn is_worth_keeping(&self, _start: &Attempt) -> bool {
        true
    }

    /// For the generator: what a good puzzle has that a bank must not have too much of.
    fn marks(&self, _start: &Attempt) -> Vec<Mark> {
        Vec::new()
    }
}
