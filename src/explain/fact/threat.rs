//! Captures that threaten, and how they are stopped.

use std::cmp::Reverse;

use super::landing::{Landing, goes_round};
use super::turn::Turn;
use crate::rules::{BySide, Capture, Pit, Position, Side};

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
    /// A pit that the attacker needed has itself been captured.
    Captured(Pit),
}

impl Threat {
    /// The biggest capture that `attacker` could make if it were their turn, by the shortest way.
    pub fn by(attacker: Side, position: &Position) -> Option<Threat> {
        position.rules().has_captures().then_some(())?;
        let turns = Turn::all(&position.with_mover(attacker));
        let turn = turns.into_iter().max_by_key(|turn| (turn.captured(), Reverse(turn.sowings().len())))?;
        Threat::of(turn)
    }

    /// The shortest way in which `attacker` could rob this pit if it were their turn.
    pub fn to(prey: Pit, attacker: Side, position: &Position) -> Option<Threat> {
        let threats = Turn::all(&position.with_mover(attacker)).into_iter().filter_map(Threat::of);
        threats.filter(|threat| threat.prey() == prey).min_by_key(|threat| threat.turn.sowings().len())
    }

    /// `None` if the turn captures nothing.
    pub fn of(turn: Turn) -> Option<Threat> {
        Some(Threat { landing: turn.last().taking()?.landing, turn })
    }

    /// The pits of the other side that `attacker` could rob if it were their turn, from pit 1 up.
    pub fn targets(attacker: Side, position: &Position) -> Vec<Pit> {
        let threats: Vec<Threat> =
            Turn::all(&position.with_mover(attacker)).into_iter().filter_map(Threat::of).collect();
        Pit::ALL.into_iter().filter(|&pit| threats.iter().any(|threat| threat.prey() == pit)).collect()
    }

    pub fn attacker(&self) -> Side {
        self.turn.first().side()
    }

    /// The defender's pit that would be robbed.
    pub fn prey(&self) -> Pit {
        self.landing.opposite()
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
                Landing::NothingOpposite(landing) | Landing::Captures(Capture { landing, taken: 0 }) => {
                    return Some(Defence::Emptied(landing.opposite()));
                }
                _ => position = sowing.after(),
            }
        }
        None
    }

    /// How a whole turn of the defender's stops the threat. `None` if it does not.
    pub fn defence_by(&self, turn: &Turn) -> Option<Defence> {
        let taken = turn.last().taking().map(|capture| capture.landing.opposite());
        let attacker = taken
            .filter(|&pit| self.turn.pits().contains(&pit) && turn.first().before().seeds(self.attacker(), pit) > 0);
        let (after, first_change) = (turn.after(), self.defence_in(&turn.after())?);
        let is_emptied = after.seeds(self.attacker().other(), self.prey()) == 0 && !goes_round(&self.turn.last());
        let plainest = attacker.map(Defence::Captured).or(is_emptied.then_some(Defence::Emptied(self.prey())));
        Some(plainest.or_else(|| self.decisive_change(&after)).unwrap_or(first_change))
    }

    /// Whether the same pit could be robbed in `position`, if one of the attacker's pits held so many seeds.
    pub fn stands_with(&self, position: &Position, pit: Pit, seeds: u8) -> bool {
        let mut halves = BySide::from_fn(|side| position.half(side));
        halves[self.attacker()][pit.index()] = seeds;
        Position::new(halves.south, halves.north, self.attacker()).is_ok_and(|changed| {
            Threat::targets(self.attacker(), &changed.with_rules(position.rules())).contains(&self.prey())
        })
    }

    /// The change to one of the attacker's pits that, if it alone were undone, would bring the capture back.
    fn decisive_change(&self, later: &Position) -> Option<Defence> {
        let (attacker, before, sown) = (self.attacker(), self.turn.first().before(), self.turn.pits());
        let revives = |&pit: &Pit| self.stands_with(later, pit, before.seeds(attacker, pit));
        let has_grown = |&pit: &Pit| later.seeds(attacker, pit) > before.seeds(attacker, pit);
        let pit = [self.landing].into_iter().chain(sown.iter().rev().copied()).filter(has_grown).find(revives)?;
        Some(match sown.contains(&pit) {
            true => Defence::Recounted { pit, from: before.seeds(attacker, pit), to: later.seeds(attacker, pit) },
            false => Defence::Filled(pit),
        })
    }
}
