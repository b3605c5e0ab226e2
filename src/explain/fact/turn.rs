//! What a whole turn banks, takes and gives.

use super::holding::transfer;
use super::landing::seeds_given;
pub(crate) use crate::rules::Turn;
use crate::rules::{Pit, Position, Sowing};

impl Turn {
    /// The turn that begins with `first` and gathers the most of `gain`, nearest the store on a tie.
    pub fn with_most(first: Sowing, gain: fn(&Sowing) -> u8) -> Turn {
        Turn::following(first, |position| position.sowings().max_by_key(|sowing| most_from(sowing, gain)))
    }

    /// What the store gained, the sweep apart.
    pub fn banked(&self) -> u8 {
        self.sowings().iter().map(Sowing::banked).sum()
    }

    /// The size of the capture that ends the turn, the capturing seed included; 0 with none.
    pub fn captured(&self) -> u8 {
        captured(&self.last())
    }

    /// The seeds that its capture, or its relays, take from the other side.
    pub fn taken(&self) -> u8 {
        self.sowings().iter().map(taken).fold(0, u8::saturating_add)
    }

    /// What it banks, less the most that the reply can bank.
    pub fn exchange(&self) -> i32 {
        i32::from(self.banked()) - i32::from(most(&self.after(), Sowing::banked))
    }

    /// What it adds to its mover's holding.
    pub fn gain(&self) -> i32 {
        self.sowings().iter().map(|sowing| transfer(sowing, sowing.side())).sum()
    }

    /// Whether it earns an extra move by sowing this pit.
    pub fn has_extra_move_from(&self, pit: Pit) -> bool {
        self.sowings().iter().any(|sowing| sowing.pit() == pit && sowing.is_extra_move())
    }

    /// Whether it captures this pit of the other side.
    pub fn robs(&self, pit: Pit) -> bool {
        self.last().robs(pit)
    }

    /// How many pits it lifts in relays.
    pub fn relays(&self) -> usize {
        self.sowings().iter().map(Sowing::relays).sum()
    }

    /// The seeds that it drops on the other side.
    pub fn given(&self) -> u8 {
        self.sowings().iter().map(seeds_given).fold(0, u8::saturating_add)
    }
}

/// The size of a sowing's capture, the capturing seed included; 0 unless it takes seeds from the other side.
pub fn captured(sowing: &Sowing) -> u8 {
    sowing.taking().map_or(0, |capture| capture.banked())
}

/// The seeds that a sowing's capture takes from the other side. For relays, it is what they lift there beyond what
/// they leave.
pub fn taken(sowing: &Sowing) -> u8 {
    match sowing.rules().has_relays() {
        true => transfer(sowing, sowing.side()).max(0) as u8,
        false => sowing.capture().map_or(0, |capture| capture.taken),
    }
}

/// Whether there may be millions of ways to play a turn, as there are under avalanche with five or six seeds a pit.
pub fn has_countless_turns(position: &Position) -> bool {
    position.rules().has_relays() && position.seeds_in_play() > 48
}

/// The most that a turn beginning with this sowing can gather of `gain`.
pub fn most_from(sowing: &Sowing, gain: fn(&Sowing) -> u8) -> u8 {
    gain(sowing) + if sowing.is_extra_move() { most(&sowing.after(), gain) } else { 0 }
}

/// The most that the side to move can gather of `gain` in one turn: of [`captured`], say, or [`Sowing::banked`].
pub fn most(position: &Position, gain: fn(&Sowing) -> u8) -> u8 {
    position.sowings().map(|sowing| most_from(&sowing, gain)).max().unwrap_or(0)
}

/// The fewest seeds that a turn beginning with this sowing must drop on the other side.
pub fn least_given(sowing: &Sowing) -> u8 {
    let rest = sowing.after().sowings().filter(|_| sowing.is_extra_move()).map(|next| least_given(&next)).min();
    seeds_given(sowing).saturating_add(rest.unwrap_or(0))
}

/// The obvious move: the extra move nearest the store, else the sowing that banks most, nearest the store on a tie.
pub fn greedy(position: &Position) -> Option<Sowing> {
    position
        .sowings()
        .max_by_key(|sowing| (sowing.is_extra_move(), sowing.banked() * u8::from(!sowing.is_extra_move())))
}
