//! Where a sowing's last seed lands, and what comes of it.

use super::turn::Turn;
use super::words::{self, place, sequence};
use crate::rules::{Capture, Pit, Place, Side, Sowing};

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

/// How many of a sowing's seeds drop on the other side.
pub fn seeds_given(sowing: &Sowing) -> u8 {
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

/// "Pit 4 drops its last seed in their pit 2", told to its mover.
pub fn ends_in(sowing: &Sowing) -> String {
    format!("Pit {} drops its last seed in {}", sowing.pit(), place(sowing.last(), sowing.side()))
}

/// What a sowing captures, or why it captures nothing, told to its mover.
pub fn why_it_captures(sowing: &Sowing) -> String {
    let ends = ends_in(sowing);
    match Landing::of(sowing) {
        Landing::Store => format!("{ends}, and the game is over."),
        Landing::Captures(capture) => format!("{ends} and captures {}.", capture.banked()),
        Landing::Occupied(_) => format!("{ends}, which is not empty, so it captures nothing."),
        Landing::NothingOpposite(pit) => {
            format!("{ends}, but their pit {} opposite is empty, so it captures nothing.", pit.opposite())
        }
        Landing::Across(_) => format!("{ends}. A capture must end on your own side."),
    }
}

/// A turn as a clause without its subject: "sow pit 6, then 3, land in their empty pit 5 and capture 8".
pub fn doing(turn: &Turn, viewer: Side) -> String {
    let whose = if turn.first().side() == viewer { "your" } else { "their" };
    let sow = format!("sow {whose} {}", sequence(&turn.pits()));
    let joint = if turn.sowings().len() > 1 { ", and" } else { " and" };
    match (turn.last().capture(), turn.banked()) {
        (Some(capture), _) => {
            format!("{sow}, land in {whose} empty pit {} and capture {}", capture.landing, capture.banked())
        }
        (None, 0) => sow,
        (None, banked) => format!("{sow}{joint} bank {}", words::seeds(banked)),
    }
}
