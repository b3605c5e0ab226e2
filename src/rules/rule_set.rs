use std::fmt;
use std::str::FromStr;

use super::excerpt;

/// The rules that a position is played under. They differ only in what happens where the last seed lands.
///
/// ```
/// use kalah_tutor::rules::{Pit, Position, RuleSet};
///
/// let start = Position::start().with_rules("avalanche".parse()?);
/// assert_eq!(start.rules(), RuleSet::Avalanche);
/// assert_eq!(start.sow(Pit::ALL[2])?.after().to_string(), "4,4,0,5,5,5,1/4,4,4,4,4,4,0 s avalanche");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum RuleSet {
    /// A last seed in an empty pit of the mover's captures only if there are seeds opposite.
    #[default]
    Standard,
    /// A last seed in an empty pit of the mover's is banked even if the pit opposite is empty.
    EmptyCapture,
    /// Nothing is captured. A last seed in a pit that held seeds, on either side, lifts that pit and sows on.
    Avalanche,
}

impl RuleSet {
    pub(crate) const ALL: [RuleSet; 3] = [RuleSet::Standard, RuleSet::EmptyCapture, RuleSet::Avalanche];

    /// The name that is written after a position, and after `--rules`.
    pub fn name(self) -> &'static str {
        match self {
            RuleSet::Standard => "standard",
            RuleSet::EmptyCapture => "empty-capture",
            RuleSet::Avalanche => "avalanche",
        }
    }

    pub(crate) fn has_captures(self) -> bool {
        self != RuleSet::Avalanche
    }

    pub(crate) fn has_relays(self) -> bool {
        self == RuleSet::Avalanche
    }

    /// Takes a rule set's name off the end of some text in lower case.
    pub(crate) fn split_off(text: &str) -> (&str, Option<RuleSet>) {
        let is_gap = |character: char| !character.is_alphanumeric();
        let split = |rules: RuleSet| {
            let rest = rules
                .name()
                .rsplit('-')
                .try_fold(text, |rest, word| rest.trim_end_matches(is_gap).strip_suffix(word))?;
            (!rest.ends_with(char::is_alphabetic)).then(|| (rest.trim_end_matches('('), Some(rules)))
        };
        RuleSet::ALL.into_iter().find_map(split).unwrap_or((text, None))
    }
}

impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Why some text names no rule set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("'{0}' is not a set of rules: use standard, empty-capture or avalanche")]
pub struct UnknownRules(String);

/// Reads a name in any letter case, with any separator between its words.
impl FromStr for RuleSet {
    type Err = UnknownRules;

    fn from_str(text: &str) -> Result<RuleSet, UnknownRules> {
        match RuleSet::split_off(&text.to_lowercase()) {
            (rest, Some(rules)) if rest.trim().is_empty() => Ok(rules),
            _ => Err(UnknownRules(excerpt(text))),
        }
    }
}
