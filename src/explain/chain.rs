//! How the sowings of one turn help and hinder each other.

use super::landing::goes_round;
use super::turn::Turn;
use super::words::{list, seeds};
use crate::rules::{Pit, Place, Position, Sowing};

/// The mover's pits whose last seed would land in the store.
pub fn ready_pits(position: &Position) -> Vec<Pit> {
    position.sowings().filter(|sowing| matches!(sowing.last(), Place::Store(_))).map(|sowing| sowing.pit()).collect()
}

/// The other pits that were ready before an extra move, and are not after it.
pub fn spoiled_pits(sowing: &Sowing) -> Vec<Pit> {
    if !sowing.is_extra_move() {
        return Vec::new();
    }
    let still_ready = ready_pits(&sowing.after());
    let mut pits = ready_pits(&sowing.before());
    pits.retain(|pit| *pit != sowing.pit() && !still_ready.contains(pit));
    pits
}

/// "Pit 3 earns an extra move", and what that spoils.
pub fn extra_move(sowing: &Sowing) -> String {
    let earns = format!("Pit {} earns an extra move", sowing.pit());
    match &spoiled_pits(sowing)[..] {
        [] => earns,
        [pit] => format!("{earns}, but drops a seed in pit {pit}, which now overshoots your store"),
        pits => format!("{earns}, but drops seeds in pits {}, which now overshoot your store", list(pits, "and")),
    }
}

/// What the earlier sowings of a turn did for a later one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preparation {
    /// The pit that the capture lands in held seeds at first.
    Cleared(Pit),
    /// A pit came to hold the count that it needs, for the store or for the capture.
    Recounted { pit: Pit, from: u8, to: u8 },
}

impl Preparation {
    /// What made the turn's capture possible, or failing that the first extra move that was not there at the start.
    pub fn of(turn: &Turn) -> Option<Preparation> {
        let (start, side) = (turn.first().before(), turn.first().side());
        let recounted = |sowing: &Sowing| {
            let (pit, to) = (sowing.pit(), sowing.seeds());
            let from = start.seeds(side, pit);
            (from != to).then_some(Preparation::Recounted { pit, from, to })
        };
        let last = turn.last();
        let for_capture = last.capture().and_then(|capture| {
            let cleared = capture.landing != last.pit() && start.seeds(side, capture.landing) > 0;
            cleared.then_some(Preparation::Cleared(capture.landing)).or_else(|| recounted(&last))
        });
        let to_store = |sowing: &&Sowing| matches!(sowing.last(), Place::Store(_));
        for_capture.or_else(|| turn.sowings().iter().filter(to_store).find_map(recounted))
    }

    pub fn sentence(self) -> String {
        match self {
            Preparation::Cleared(pit) => format!("Pit {pit}, once sown, is an empty pit to land in."),
            Preparation::Recounted { pit, from: 0, to } => {
                format!("Pit {pit} starts empty, but picks up the {to} it needs on the way.")
            }
            Preparation::Recounted { pit, from, to } if from < to => {
                format!("Pit {pit} starts with {from}, but grows to the {to} it needs on the way.")
            }
            Preparation::Recounted { pit, to, .. } => {
                format!("Pit {pit}, once sown, fills again with just the {to} it needs.")
            }
        }
    }
}

/// How a sowing's capture is counted, told to its mover; nothing if it has none.
pub fn capture_counted(sowing: &Sowing) -> Option<String> {
    let capture = sowing.capture()?;
    let (pit, count, landing) = (sowing.pit(), sowing.seeds(), capture.landing);
    let journey = match count {
        1 => format!("The one seed in pit {pit} lands in your empty pit {landing}"),
        13 => format!("The 13 seeds in pit {pit} make a full lap and end in the pit they left empty"),
        _ if goes_round(sowing) => {
            format!("The {count} seeds in pit {pit} go round the board and end in your empty pit {landing}")
        }
        _ => format!("The {count} seeds in pit {pit} end in your empty pit {landing}"),
    };
    let added = if goes_round(sowing) { " (one just dropped there)" } else { "" };
    let added = if capture.taken == 1 && goes_round(sowing) { " (just dropped there)" } else { added };
    Some(format!(
        "{journey}. You take the {} in their pit {}{added} and your own last seed: {} in all.",
        seeds(capture.taken),
        landing.opposite(),
        capture.banked()
    ))
}
