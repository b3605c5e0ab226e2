//! A threat is stopped by capturing a pit that it needs. It is only ever praise.

use super::about::{About, WITH_CAPTURES};
use super::escape::stops_the_rest;
use crate::explain::account::{Event, What};
use crate::explain::clause::Clause;
use crate::explain::fact::threat::{Defence, Threat};
use crate::explain::fact::turn::Turn;

pub const ABOUT: About = About {
    name: "capture-the-attacker",
    title: "Capturing the attacker",
    lesson: "defences",
    comes_up_under: WITH_CAPTURES,
    question: &["Can you capture the pit that threatens you?"],
};

/// For a turn after which they capture nothing. `None` if it defends in another way.
pub fn praise(threat: &Threat, turn: &Turn) -> Option<Vec<Clause>> {
    let Defence::Captured(_) = threat.defence_by(turn)? else { return None };
    Some(vec![
        Event::sows(turn.sowings()).subject(&["{turn}"]),
        Event::captures(turn.sowings())?.detail(&["captures the attacker, {prey},"]),
        Event::forced(turn.sowings(), What::Safe(threat.prey())).detail(&["to save {place}"]),
        stops_the_rest(threat, turn),
    ])
}
