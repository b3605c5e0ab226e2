//! Sowings, turns and threats in words.

use super::Voice;
use super::words::{place, seeds, sequence};
use crate::explain::fact::chain::Preparation;
use crate::explain::fact::landing::goes_round;
use crate::explain::fact::threat::{Defence, Threat};
use crate::explain::fact::turn::Turn;
use crate::rules::{Place, Side, Sowing};

/// A turn as a clause without its subject: "sow pit 6, then 3, land in their empty pit 5 and capture 8".
pub fn doing(turn: &Turn, viewer: Side) -> String {
    let whose = if turn.first().side() == viewer { "your" } else { "their" };
    let sow = format!("sow {whose} {}", sequence(&turn.pits()));
    let joint = if turn.sowings().len() > 1 { ", and" } else { " and" };
    match (turn.last().taking(), turn.banked()) {
        (Some(capture), _) => {
            format!("{sow}, land in {whose} empty pit {} and capture {}", capture.landing, capture.banked())
        }
        (None, 0) => sow,
        (None, 1) if turn.last().capture().is_some() => format!("{sow}{joint} bank 1 seed by an empty capture"),
        (None, banked) => format!("{sow}{joint} bank {}", seeds(banked)),
    }
}

/// How a sowing's capture is counted, told to its mover; nothing if it has none.
pub fn capture_counted(sowing: &Sowing) -> Option<String> {
    let capture = sowing.taking()?;
    let added = match capture.taken {
        _ if !goes_round(sowing) => "",
        1 => " (just dropped there)",
        _ => " (one just dropped there)",
    };
    Some(format!(
        "You take the {} in their pit {}{added} and your own last seed: {} in all.",
        seeds(capture.taken),
        capture.landing.opposite(),
        capture.banked()
    ))
}

/// Where the sowing that ends a turn in a capture goes, as a clause: "the 3 seeds in pit 2 end in your empty pit 5".
pub fn journey(turn: &Turn) -> String {
    let sowing = turn.last();
    let (pit, count) = (sowing.pit(), sowing.seeds());
    let landing = sowing.capture().map_or(pit, |capture| capture.landing);
    let now = if turn.first().before().seeds(sowing.side(), pit) == count { "" } else { " now" };
    match count {
        1 => format!("the one seed{now} in pit {pit} lands in your empty pit {landing}"),
        13 => format!("the 13 seeds{now} in pit {pit} lap back to that same pit"),
        _ if goes_round(&sowing) => format!("the {count} seeds{now} in pit {pit} go round to your empty pit {landing}"),
        _ => format!("the {count} seeds{now} in pit {pit} end in your empty pit {landing}"),
    }
}

impl Preparation {
    /// What the extra moves do, as a clause without its subject: "empty pit 4".
    pub fn clause(self) -> String {
        match self {
            Preparation::Cleared(pit) => format!("empty pit {pit}"),
            Preparation::Recounted { pit, from: 0, to: 1 } => format!("drop a seed in pit {pit}"),
            Preparation::Recounted { pit, from, to } if from < to => format!("build pit {pit} up to {to}"),
            Preparation::Recounted { pit, to, .. } => format!("refill pit {pit} with {to}"),
        }
    }
}

impl Threat {
    /// A clause, told to the defender: "they threaten your pit 2, by sowing their pit 3".
    pub fn clause(&self) -> String {
        format!("they threaten your pit {}, by sowing {}", self.prey(), Voice::MOVER.reply(&self.turn))
    }
}

impl Defence {
    /// What the defence does, as a clause without its subject: "empties your pit 2".
    pub fn clause(self, attacker: Side, viewer: Side) -> String {
        let attackers = |pit| place(Place::Pit(attacker, pit), viewer);
        match self {
            Defence::Emptied(pit) => format!("empties {}", place(Place::Pit(attacker.other(), pit), viewer)),
            Defence::Filled(pit) => format!("fills {}, the landing pit", attackers(pit)),
            Defence::Recounted { pit, from, to } => format!("changes {} from {from} to {to}", attackers(pit)),
            Defence::Captured(pit) => format!("captures the attacker, {}", attackers(pit)),
        }
    }
}
