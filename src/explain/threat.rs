//! Captures that threaten, and how they are stopped.

use std::cmp::Reverse;

use super::landing::{Landing, doing};
use super::turn::Turn;
use super::words::place;
use crate::rules::{Pit, Place, Position, Side};

/// A turn that ends in a capture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Threat {
    pub turn: Turn,
    /// The attacker's empty pit.
    pub landing: Pit,
}

/// Why a threat no longer works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Defence {
    /// The threatened pit is empty.
    Emptied(Pit),
    /// The landing pit is not.
    Filled(Pit),
    /// A pit that the attacker needed holds another number of seeds.
    Recounted { pit: Pit, from: u8, to: u8 },
}

impl Threat {
    /// The biggest capture that `attacker` could make if it were their turn, by the shortest way.
    pub fn by(attacker: Side, position: &Position) -> Option<Threat> {
        let turns = Turn::all(&position.with_mover(attacker));
        let turn = turns.into_iter().max_by_key(|turn| (turn.captured(), Reverse(turn.sowings().len())))?;
        Some(Threat { landing: turn.last().capture()?.landing, turn })
    }

    pub fn attacker(&self) -> Side {
        self.turn.first().side()
    }

    /// The pit that would be robbed.
    pub fn target(&self) -> Place {
        Place::Pit(self.attacker().other(), self.landing.opposite())
    }

    /// Replays the threat in a later position, and says where it first goes wrong. `None` if it still captures.
    pub fn defence_in(&self, later: &Position) -> Option<Defence> {
        // Seeds on their way to the landing pit mostly pass the attacker too, so a fill is looked for first.
        if later.seeds(self.attacker(), self.landing) > 0 && !self.turn.pits().contains(&self.landing) {
            return Some(Defence::Filled(self.landing));
        }
        let mut position = later.with_mover(self.attacker());
        for planned in self.turn.sowings() {
            let (pit, from) = (planned.pit(), planned.seeds());
            let to = position.seeds(self.attacker(), pit);
            if position.is_over() {
                return None;
            }
            if from != to {
                return Some(Defence::Recounted { pit, from, to });
            }
            let sowing = position.sow(pit).ok()?;
            match Landing::of(&sowing) {
                Landing::Occupied(landing) => return Some(Defence::Filled(landing)),
                Landing::NothingOpposite(landing) => return Some(Defence::Emptied(landing.opposite())),
                _ => position = sowing.after(),
            }
        }
        None
    }

    /// "They threaten your pit 2: they can sow their pit 3, land in their empty pit 5 and capture 8."
    pub fn sentence(&self, viewer: Side) -> String {
        let (subject, again) = if self.attacker() == viewer { ("You", "you") } else { ("They", "they") };
        format!("{subject} threaten {}: {again} can {}.", place(self.target(), viewer), doing(&self.turn, viewer))
    }
}

impl Defence {
    /// A clause: "your pit 2 is empty, so there is nothing to take".
    pub fn clause(self, attacker: Side, viewer: Side) -> String {
        let attackers = |pit| place(Place::Pit(attacker, pit), viewer);
        match self {
            Defence::Emptied(pit) => {
                format!("{} is empty, with nothing to take", place(Place::Pit(attacker.other(), pit), viewer))
            }
            Defence::Filled(pit) => format!("{} is no longer empty to land in", attackers(pit)),
            Defence::Recounted { pit, to: 0, .. } => format!("{} has no seeds left to attack with", attackers(pit)),
            Defence::Recounted { pit, from, to } => {
                format!("{} has {to} to sow, not {from}, and misses", attackers(pit))
            }
        }
    }
}
