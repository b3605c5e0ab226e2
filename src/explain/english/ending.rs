//! The standing words of an ending.

use crate::explain::fact::holding::Stake;
use crate::rules::RuleSet;

/// How to think about any ending.
pub fn ending_hint(rules: RuleSet) -> &'static str {
    if rules.has_relays() {
        return "Banking does not change what you hold, so follow each pit to its stop, and see what it leaves them or \
                lifts from them.";
    }
    "Banking does not change what you hold, so ask of each pit what it gives away, now or later, and what can be captured."
}

/// A clause: "you hold 26 and need 25, so you can spare 1".
pub fn stake(stake: Stake) -> String {
    let room = match stake.spare() {
        0 => "you can spare none".to_owned(),
        spare @ 1.. => format!("you can spare {spare}"),
        spare => format!("you must gain {}", -spare),
    };
    format!("you hold {} and need {}, so {room}", stake.holds, stake.needs)
}
