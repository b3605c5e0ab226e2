//! A pit is under threat already, and the turn must save it.

use super::about::{About, WITH_CAPTURES};
use super::exposure::{Cause, Exposure};
use crate::explain::account::{Event, Prize, What};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::{Clause, Wordings};
use crate::explain::fact::threat::{Defence, Threat};
use crate::explain::fact::turn::Turn;
use crate::rules::Pit;

pub const ABOUT: About = About {
    name: "escape",
    title: "Escaping a capture",
    lesson: "defences",
    comes_up_under: WITH_CAPTURES,
    question: &["After {first}, is {prey} safe?"],
};

pub fn find(case: &Case) -> Option<Finding> {
    let (exposure, weight) = Exposure::in_case(case).filter(|(exposure, _)| exposure.cause == Cause::Ignored)?;
    // Where the right turn allows a capture too, only the size tells them apart.
    let fault = match case.better().allows(Prize::Capture) {
        1.. if !exposure.depends_on_the_chain() => vec![exposure.event().point(&[
            IN_FULL,
            "leaves {prey} open to a capture of {size}",
            "leaves {prey} open to a bigger capture",
            "allows a bigger capture",
        ])],
        _ => fault(&exposure),
    };
    Finding::of(weight, fault, exposure.merit(case.better()))
}

const IN_FULL: &str = "leaves {prey} under threat: {attacker} can make a capture of {size}";

pub fn fault(exposure: &Exposure) -> Vec<Clause> {
    if exposure.depends_on_the_chain() {
        return exposure.fault();
    }
    vec![exposure.event().point(&[
        IN_FULL,
        "leaves {prey} under threat: {attacker} can capture it",
        "leaves {prey} to be captured",
        "fails to save it",
    ])]
}

/// The threat, as if they had the move.
pub fn threatening(threat: &Threat) -> Event {
    Event::captures(threat.turn.sowings()).expect("a threat captures")
}

/// Where to look for `plan`, a turn after which they capture nothing.
pub fn clue(threat: &Threat, plan: &Turn) -> Vec<Clause> {
    if let Some(second) =
        other_target(threat).and_then(|pit| Threat::to(pit, threat.attacker(), &plan.first().before()))
    {
        return vec![
            threatening(threat).detail(&["{attacker} threatens {prey},", "they threaten {prey},"]),
            threatening(&second).detail(&["and {attacker} threatens {prey}:", "and they also threaten {prey}:"]),
            Event::leaves(plan.sowings(), Prize::Capture).detail(&["stop both"]),
        ];
    }
    let find: Wordings = match threat.defence_by(plan) {
        Some(Defence::Filled(_)) => &["fill their landing pit, and allow no other capture"],
        Some(Defence::Recounted { .. }) => &["change the attacker's count, and allow no other capture"],
        Some(Defence::Captured(_)) => &["capture the attacker, and allow no other capture"],
        // To say that the pit must be emptied would be to name the answer.
        Some(Defence::Emptied(_)) | None => &["stop that, and allow no other capture"],
    };
    let threatens = threatening(threat).detail(match threat.defence_by(plan) {
        Some(Defence::Recounted { pit, .. } | Defence::Captured(pit)) if pit != threat.turn.last().pit() => {
            &["{by} threatens {prey}:", "they threaten {prey}:"]
        }
        _ => &["{attacker} threatens {prey}:", "they threaten {prey}:"],
    });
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
    clauses.push(stops_the_rest(threat, turn));
    clauses
}

/// A second pit with seeds in it that is under threat on the same board.
fn other_target(threat: &Threat) -> Option<Pit> {
    let board = threat.turn.first().before();
    let is_another = |pit: &Pit| *pit != threat.prey() && board.seeds(threat.attacker().other(), *pit) > 0;
    Threat::targets(threat.attacker(), &board).into_iter().find(is_another)
}

/// Another pit may stop the same threat in the same way, so praise always says that nothing else can be captured.
pub fn stops_the_rest(threat: &Threat, turn: &Turn) -> Clause {
    match other_target(threat) {
        Some(pit) => Event::forced(turn.sowings(), What::Safe(pit)).detail(&[
            ", and stops their threat to {place} too",
            ", and saves {place} too",
            ", and is safe",
        ]),
        None => {
            Event::leaves(turn.sowings(), Prize::Capture).detail(&[", and allows no other capture", ", and is safe"])
        }
    }
}
