//! Why each defence to a trap fails.

use std::collections::BTreeSet;

use crate::explain::english::words::{list, sequence};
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

pub struct Defences {
    setting: Sowing,
    /// The pits against which the setting threatens a big enough capture, the biggest first.
    threatened: Vec<Pit>,
    /// Whether one of those threats cannot be carried out in one sowing.
    needs_extra_moves: bool,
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
        let is_direct = |prey: &Pit| {
            threats.iter().any(|it| it.prey() == *prey && it.turn.captured() >= size && it.turn.sowings().len() == 1)
        };
        Defences { setting, needs_extra_moves: !threatened.iter().all(is_direct), threatened, outcomes }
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
            let how = if self.needs_extra_moves { " with the help of extra moves," } else { "" };
            return format!("Pit {pit} threatens their pits {both} at once,{how} and no turn of theirs saves both.");
        }
        prey.remove(&main);
        let how = match Threat::by(self.setting.side(), &self.setting.after()).map(|threat| threat.turn.pits()) {
            Some(pits) if pits.len() <= 3 => format!("your {}", sequence(&pits)),
            _ => "a chain".to_owned(),
        };
        let threatens = format!("Pit {pit} threatens to capture their pit {main} with {how}");
        match prey.is_empty() {
            true => format!("{threatens}, and no turn of theirs saves it."),
            false => format!("{threatens}, and saving it always exposes their pit {}.", list(prey, "or")),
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
