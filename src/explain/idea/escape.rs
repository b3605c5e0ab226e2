//! A pit is under threat already, and the turn must save it.

use super::about::{About, WITH_CAPTURES};
use super::capture_allowed::{Cause, Exposure};
use crate::explain::account::{Event, Prize, What};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::{Clause, Wordings};
use crate::explain::fact::threat::{Defence, Threat};
use crate::explain::fact::turn::Turn;

pub const ABOUT: About = About {
    name: "escape",
    title: "Escaping a capture",
    lesson: "defences",
    comes_up_under: WITH_CAPTURES,
    question: &["After {first}, is {prey} safe?"],
};

pub fn find(case: &Case) -> Option<Finding> {
    let (exposure, weight) = Exposure::in_case(case).filter(|(exposure, _)| exposure.cause == Cause::Ignored)?;
    Finding::of(weight, fault(&exposure), exposure.merit(case.better()))
}

pub fn fault(exposure: &Exposure) -> Vec<Clause> {
    vec![exposure.event().point(&[
        "leaves {prey} under threat: {by} can make a capture of {size}",
        "leaves {prey} under threat: {by} can capture it",
        "leaves {prey} to be captured",
        "leaves it to be captured",
    ])]
}

/// The threat, as if they had the move.
pub fn threatening(threat: &Threat) -> Event {
    Event::captures(threat.turn.sowings()).expect("a threat captures")
}

/// Where to look for `plan`, a turn after which they capture nothing.
pub fn clue(threat: &Threat, plan: &Turn) -> Vec<Clause> {
    let find: Wordings = match threat.defence_by(plan) {
        Some(Defence::Filled(_)) => &["fill their landing pit, and allow no other capture"],
        Some(Defence::Recounted { .. }) => &["change the attacker's count, and allow no other capture"],
        Some(Defence::Captured(_)) => &["capture the attacker, and allow no other capture"],
        // To say that the pit must be emptied would be to name the answer.
        Some(Defence::Emptied(_)) | None => &["stop that, and allow no other capture"],
    };
    let threatens = threatening(threat).detail(&["{by} threatens {prey}:", "they threaten {prey}:"]);
    vec![threatens, Event::leaves(plan.sowings(), Prize::Capture).detail(find)]
}

/// How a turn after which they capture nothing has stopped the threat.
pub fn praise(threat: &Threat, turn: &Turn) -> Vec<Clause> {
    let (own, them) = (turn.sowings(), threat.attacker());
    let safe = |wordings| Event::forced(own, What::Safe(threat.prey())).detail(wordings);
    let mut clauses = vec![Event::sows(own).subject(&["{turn}"])];
    clauses.extend(match threat.defence_by(turn) {
        Some(Defence::Emptied(pit)) if turn.pits() == [pit] => vec![safe(&["moves its threatened seeds away"])],
        Some(Defence::Emptied(_)) => vec![safe(&["moves the threatened seeds out of {place}"])],
        Some(Defence::Filled(pit)) => vec![
            Event::holds(own, them, pit).detail(&["fills {place}, where they had to land"]),
            safe(&["to capture {place}"]),
        ],
        Some(Defence::Recounted { pit, .. } | Defence::Captured(pit)) => vec![
            Event::holds(own, them, pit).detail(&["changes the count in {place},"]),
            safe(&["which spoils their attack on {place}"]),
        ],
        None if turn.after().is_over() => vec![safe(&["ends the game before they can capture {place}"])],
        None => vec![safe(&["leaves them no way to capture {place} before the game ends"])],
    });
    clauses.push(Event::leaves(own, Prize::Capture).aside(&[", and allows no other capture", ""]));
    clauses
}
