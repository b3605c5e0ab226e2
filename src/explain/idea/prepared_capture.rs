//! A capture needs extra moves first.

use super::about::{About, WITH_CAPTURES};
use super::capture::Missed;
use crate::explain::account::Event;
use crate::explain::case::{Case, Finding};
use crate::explain::clause::{Clause, Wordings};
use crate::explain::fact::chain::Preparation;
use crate::explain::fact::landing::goes_round;
use crate::explain::fact::turn::Turn;

pub const ABOUT: About = About {
    name: "prepared-capture",
    title: "Preparing a capture",
    lesson: "chain-capture",
    comes_up_under: WITH_CAPTURES,
    question: &["Could extra moves prepare a capture of {prey}?"],
};

pub fn find(case: &Case) -> Option<Finding> {
    Missed::in_case(case).filter(|missed| missed.turn.sowings().len() > 1)?.told(
        &[
            "passes up a capture of {size} from {prey}, which {extra} would prepare",
            "passes up a capture of {size} from {prey}",
            "passes up the capture of {prey}",
            "passes that up",
        ],
        &["ends in a capture of {size} from {prey}", "leads to it"],
    )
}

/// What the extra moves of a turn did for the capture that ends it.
pub fn praise(turn: &Turn) -> Vec<Clause> {
    let (own, last) = (turn.sowings(), turn.last());
    let (Some(capture), before) = (Event::captures(own), &own[..own.len() - 1]) else { return Vec::new() };
    let is_one = before.len() == 1;
    let holds = |pit, wordings: Wordings| Event::holds(before, last.side(), pit).detail(wordings);
    let (step, strike): (Clause, Wordings) = match Preparation::of(turn) {
        Some(Preparation::Cleared(pit)) if turn.first().before().seeds(last.side(), last.pit()) != last.seeds() => (
            holds(
                pit,
                if is_one {
                    &["an extra move empties {place} and brings"]
                } else {
                    &["extra moves empty {place} and bring"]
                },
            ),
            &[
                "{last} to {count}, just enough to land there for a capture of {size}",
                "{last} to {count}, to land there",
            ],
        ),
        Some(Preparation::Cleared(pit)) => (
            holds(pit, if is_one { &["an extra move empties {place},"] } else { &["extra moves empty {place},"] }),
            &["so {last} can land there for a capture of {size}"],
        ),
        Some(Preparation::Recounted { pit, .. }) if pit == last.pit() => (
            match is_one {
                _ if before.iter().any(|it| it.pit() == pit) => {
                    holds(pit, &["extra moves empty {place} and refill it with {seeds},"])
                }
                true => holds(pit, &["an extra move brings {place} to {seeds},"]),
                false => holds(pit, &["extra moves bring {place} to {seeds},"]),
            },
            match goes_round(&last) {
                true if last.seeds() == 13 => &["just enough to lap back to that same pit for a capture of {size}"],
                true => &["just enough to go round to {landing} for a capture of {size}"],
                false => &["just enough to land in {landing} for a capture of {size}"],
            },
        ),
        _ => (
            Event::sows(before).detail(&["after the extra moves,"]),
            &["{last} ends in an empty pit, {landing}, opposite {place}, for a capture of {size}"],
        ),
    };
    vec![step, capture.detail(strike)]
}
