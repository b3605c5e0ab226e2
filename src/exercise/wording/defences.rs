//! Why each defence to a trap fails.

use std::collections::BTreeSet;

use crate::explain::english::words::list;
use crate::explain::fact::threat::Threat;
use crate::explain::fact::turn::Turn;
use crate::rules::{Pit, Sowing};

/// What is left to the trapper after the turns that begin with some pits.
#[derive(PartialEq, Eq)]
struct Outcome {
    /// The pits that fall, to one of those turns or another.
    prey: BTreeSet<Pit>,
    least: u8,
}

/// A sentence for each way of beginning the defence against a quiet move.
pub fn each(setting: Sowing) -> impl Iterator<Item = String> {
    let mut outcomes: Vec<(Vec<Pit>, Outcome)> = Vec::new();
    for first in setting.after().sowings() {
        let left: Vec<Threat> =
            Turn::all_from(first).iter().filter_map(|it| Threat::by(setting.side(), &it.after())).collect();
        let least = left.iter().map(|threat| threat.turn.captured()).min().unwrap_or(0);
        let outcome = Outcome { prey: left.iter().map(Threat::prey).collect(), least };
        match outcomes.iter_mut().find(|(_, known)| *known == outcome) {
            Some((pits, _)) => pits.push(first.pit()),
            None => outcomes.push((vec![first.pit()], outcome)),
        }
    }
    outcomes.into_iter().map(|(pits, Outcome { prey, least })| {
        let (pits, prey) = (list(pits, "or"), list(prey, "or"));
        format!("If they start with pit {pits}, you have a capture of at least {least} from their pit {prey}.")
    })
}
