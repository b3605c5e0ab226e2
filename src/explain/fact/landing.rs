//! Where a sowing's last seed lands, and what comes of it.

use super::holding::transfer;
use crate::rules::{Capture, Pit, Place, Sowing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landing {
    Store,
    Captures(Capture),
    /// In a pit of the mover's that already held seeds.
    Occupied(Pit),
    /// In an empty pit of the mover's, with nothing opposite.
    NothingOpposite(Pit),
    /// On the other side.
    Across(Pit),
}

impl Landing {
    pub fn of(sowing: &Sowing) -> Landing {
        match (sowing.capture(), sowing.last()) {
            (Some(capture), _) => Landing::Captures(capture),
            (_, Place::Store(_)) => Landing::Store,
            (_, Place::Pit(side, pit)) if side != sowing.side() => Landing::Across(pit),
            (_, Place::Pit(side, pit)) if sowing.row_before_sweep(side)[pit.index()] > 1 => Landing::Occupied(pit),
            (_, Place::Pit(_, pit)) => Landing::NothingOpposite(pit),
        }
    }
}

/// How many of a sowing's seeds drop on the other side. For relays, it is what they leave there beyond what they lift.
pub fn seeds_given(sowing: &Sowing) -> u8 {
    if sowing.rules().has_relays() {
        return (-transfer(sowing, sowing.side())).max(0) as u8;
    }
    sowing.path().filter(|place| matches!(place, Place::Pit(side, _) if *side != sowing.side())).count() as u8
}

/// Whether a sowing passes all six of the opponent's pits and comes home again.
pub fn goes_round(sowing: &Sowing) -> bool {
    sowing.seeds() > sowing.pit().distance_to_store() + 6
}

/// Whether a sowing neither captures nor reaches for an extra move.
pub fn is_quiet(sowing: &Sowing) -> bool {
    !matches!(Landing::of(sowing), Landing::Store | Landing::Captures(_))
}
