//! What the ideas about big pits share.

use std::cmp::Reverse;

use crate::explain::account::{Account, Event, What};
use crate::explain::fact::shape::{BIG, big_pits};
use crate::rules::{Pit, Position, Side, Sowing};

/// A pit with this many may yet be big by the end of the game.
const GROWING: u8 = 6;
/// With more seeds than this in the pits, such a pit is nothing out of the way.
const CROWDED: u8 = 36;

/// A side's pits that are big or nearly so, the biggest first.
pub fn growing_pits(position: &Position, side: Side) -> Vec<Pit> {
    let least = if position.seeds_in_play() > CROWDED { BIG } else { GROWING };
    let mut pits: Vec<Pit> = Pit::ALL.into_iter().filter(|&pit| position.seeds(side, pit) >= least).collect();
    pits.sort_by_key(|&pit| Reverse(position.seeds(side, pit)));
    pits
}

/// Whether a pit's fate is to be big when it is swept.
pub fn is_hoarded(fate: &Event) -> bool {
    matches!(fate.what, What::Kept(side, pit) if fate.last().row_before_sweep(side)[pit.index()] >= BIG)
}

/// The first turn as far as its sowing of this pit.
pub fn opening(account: &Account, pit: Pit) -> Option<&[Sowing]> {
    Some(&account.own()[..=account.own().iter().position(|sowing| sowing.pit() == pit)?])
}

/// Whether the first turn opens any big pit. With two of them, a sentence cannot speak of "your big pit".
pub fn opens_one(account: &Account, start: &Position) -> bool {
    big_pits(start, start.mover()).into_iter().any(|pit| opening(account, pit).is_some())
}

/// The seeds that a pit's owner loses by its fate.
pub fn lost(fate: &Event) -> i32 {
    match fate.what {
        What::Spills { seeds } => seeds.into(),
        What::Captures { size, .. } => i32::from(size) - 1,
        _ => 0,
    }
}
