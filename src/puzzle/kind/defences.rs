//! Why each defence to a trap fails.

use std::collections::BTreeSet;

use crate::explain::english::words::{list, sequence};
use crate::explain::fact::threat::Threat;
use crate::explain::fact::turn::Turn;
use crate::rules::{Pit, Place, Sowing};

/// What is left to the trapper after the turns that begin with some pits.
#[derive(PartialEq, Eq)]
struct Outcome {
    /// The pits that fall, to one of those turns or another.
    prey: BTreeSet<Pit>,
    least: u8,
}

pub struct Defences {
    setting: Sowing,
    /// The pits against which the setting threatens a big enough capture, the biggest first.
    threatened: Vec<Pit>,
    /// First pits of the defender's, gathered by what they lead to.
    outcomes: Vec<(Vec<Pit>, Outcome)>,
}

impl Defences {
    /// For a quiet move after which a capture of `size` cannot be stopped.
    pub fn to(setting: Sowing, size: u8) -> Defences {
        let (side, after) = (setting.side(), setting.after());
        let mut threats: Vec<Threat> = Turn::all(&after.with_mover(side)).into_iter().filter_map(Threat::of).collect();
        threats.sort_by_key(|threat| std::cmp::Reverse(threat.turn.captured()));
        let mut threatened = Vec::new();
        for threat in threats.iter().filter(|threat| threat.turn.captured() >= size) {
            threatened.extend(Some(threat.prey()).filter(|prey| !threatened.contains(prey)));
        }
        let mut outcomes: Vec<(Vec<Pit>, Outcome)> = Vec::new();
        for first in after.sowings() {
            let left: Vec<Threat> =
                Turn::all_from(first).iter().filter_map(|it| Threat::by(side, &it.after())).collect();
            let least = left.iter().map(|threat| threat.turn.captured()).min().unwrap_or(size);
            let outcome = Outcome { prey: left.iter().map(Threat::prey).collect(), least };
            match outcomes.iter_mut().find(|(_, known)| *known == outcome) {
                Some((pits, _)) => pits.push(first.pit()),
                None => outcomes.push((vec![first.pit()], outcome)),
            }
        }
        Defences { setting, threatened, outcomes }
    }

    pub fn summary(&self) -> String {
        let pit = self.setting.pit();
        let mut prey: BTreeSet<Pit> = self.outcomes.iter().flat_map(|(_, outcome)| outcome.prey.clone()).collect();
        let Some(&main) = self.threatened.first() else {
            return format!(
                "After pit {pit} they must move, and every move leaves seeds where you can capture them, in their pit {}.",
                list(prey, "or")
            );
        };
        if self.threatened.len() == 2 && prey.iter().all(|pit| self.threatened.contains(pit)) {
            let both = list(&self.threatened, "and");
            return format!("Pit {pit} threatens their pits {both} at once, and no turn of theirs saves both.");
        }
        prey.remove(&main);
        let how = match Threat::by(self.setting.side(), &self.setting.after()).map(|threat| threat.turn.pits()) {
            Some(pits) if pits.len() <= 3 => sequence(&pits),
            _ => "a chain".to_owned(),
        };
        let threatens = format!("Pit {pit} threatens to capture their pit {main} with {how}");
        let flight = self.setting.after().sow(main).ok().filter(|flight| !flight.is_extra_move());
        let falls_in = |pit: Pit| flight.is_some_and(|it| it.path().any(|place| place == Place::Pit(it.side(), pit)));
        match prey.first() {
            None => format!("{threatens}, and no turn of theirs saves it."),
            Some(&next) if prey.len() == 1 && falls_in(next) => {
                format!("{threatens}; sowing it away only exposes their pit {next}, and nothing else escapes.")
            }
            _ => format!("{threatens}, and saving it always exposes their pit {}.", list(prey, "or")),
        }
    }

    /// A sentence for each way of beginning the defence.
    pub fn each(&self) -> impl Iterator<Item = String> {
        self.outcomes.iter().map(|(pits, Outcome { prey, least })| {
            let stands = prey.iter().all(|pit| self.threatened.contains(pit));
            let fails = if stands { " your threat still stands:" } else { "" };
            format!(
                "If they start with pit {},{fails} you capture at least {least} from their pit {}.",
                list(pits, "or"),
                list(prey, "or")
            )
        })
    }
}
