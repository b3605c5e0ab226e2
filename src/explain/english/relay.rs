//! Relays in words.

use super::words::{count, place};
use crate::rules::{Place, Side, Sowing};

/// " after 2 relays", or nothing for a sowing that has none.
pub fn after_relays(sowing: &Sowing) -> String {
    match sowing.relays() {
        0 => String::new(),
        relays => format!(" after {}", count(relays as i64, "relay")),
    }
}

/// Each pit that a sowing lifts, and where it stops: "The 3 seeds from your pit 2 end in your pit 5; the 2 lifted
/// there end in your store."
pub fn followed(sowing: &Sowing, viewer: Side) -> String {
    let legs = sowing.legs().enumerate().map(|(at, leg)| match (at, leg.seeds) {
        (0, 1) => format!("The seed from {} lands in {}", place(leg.from, viewer), place(leg.last, viewer)),
        (0, seeds) => format!("The {seeds} seeds from {} end in {}", place(leg.from, viewer), place(leg.last, viewer)),
        (_, seeds) => format!("the {seeds} lifted there end in {}", place(leg.last, viewer)),
    });
    let stop = if matches!(sowing.last(), Place::Pit(..)) { ", which was empty" } else { "" };
    format!("{}{stop}.", legs.collect::<Vec<_>>().join("; "))
}
