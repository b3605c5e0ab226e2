//! What every idea says of itself.

use crate::explain::clause::Wordings;
use crate::rules::RuleSet;

pub struct About {
    /// As scripts and stored progress see it: never change one.
    pub name: &'static str,
    pub title: &'static str,
    /// The id of the lesson that teaches it.
    pub lesson: &'static str,
    /// Whether a rule set has any place for it.
    pub comes_up_under: fn(RuleSet) -> bool,
    /// What the gentle coach asks before it tells, about the first point of the fault.
    pub question: Wordings,
}

pub const ANY_RULES: fn(RuleSet) -> bool = |_| true;
pub const WITH_CAPTURES: fn(RuleSet) -> bool = RuleSet::has_captures;
pub const WITH_RELAYS: fn(RuleSet) -> bool = RuleSet::has_relays;
