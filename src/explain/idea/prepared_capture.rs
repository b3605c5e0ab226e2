//! A capture needs extra moves first.

use std::cmp::Ordering::{Equal, Greater, Less};

use super::about::{About, WITH_CAPTURES};
use super::missed::Missed;
use crate::explain::account::Event;
use crate::explain::case::{Case, Finding};
use crate::explain::clause::{Clause, Wordings};
use crate::explain::fact::chain::Lack;
use crate::explain::fact::landing::goes_round;
use crate::explain::fact::turn::captured;
use crate::rules::{Sowing, Turn};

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
            "passes up a capture of {size} from {prey}, which {preparation} would prepare",
            "passes up a capture of {size} from {prey}",
            "passes up the capture of {prey}",
            "passes that up",
        ],
        &["ends in a capture of {size} from {prey}", "leads to it"],
    )
}

/// What extra moves would have done for the capture that ends the plan, had this sowing not ended the turn. `None` if
/// the capture needs nothing from them, or is no bigger than the sowing's own.
pub fn too_soon(wrong: Sowing, plan: &Turn) -> Option<Vec<Clause>> {
    let (capture, attack) = (Event::captures(plan.sowings())?, plan.last());
    let is_on_already = |it: Sowing| it.pit() == attack.pit() && captured(&it) >= plan.captured();
    (captured(&wrong) < plan.captured() && !wrong.before().sowings().any(is_on_already)).then_some(())?;
    let lack = Lack::of(&attack, &wrong.before());
    let is_the_attacker = attack.pit() == wrong.pit();
    let wordings: Wordings = match (is_the_attacker, lack.count, lack.is_blocked) {
        (_, Equal, false) => return None,
        (true, Equal, true) => &[
            "is sown too soon: {preparation} could first empty its landing pit, so that it captures {prey}",
            "is sown before its landing pit is empty",
        ],
        (true, Less, _) if goes_round(&attack) => &[
            "is sown too soon: {preparation} could bring it to {count}, enough to go round and capture {place}",
            "is sown before it has the count to capture",
        ],
        (true, ..) => &[
            "is sown too soon: {preparation} could bring it to {count} and set up its capture of {place}",
            "is sown before it has the count to capture",
        ],
        (false, Equal, true) => &[
            "but {preparation} could first empty a landing pit, so that {last} captures {prey}",
            "before an extra move can clear the way to capture {prey}",
            "missing a prepared capture",
        ],
        (false, Less, true) if goes_round(&attack) => {
            &["but {preparation} could prepare a lap from {last} that captures {place}", "missing a lap that captures"]
        }
        (false, Less, _) if goes_round(&attack) => &[
            "but {preparation} could first bring {last} to {count}, enough to go round and capture {place}",
            "but {preparation} could bring {last} to {count}, enough to go round and capture",
            "missing a lap that captures",
        ],
        (false, Less, true) => &[
            "but {preparation} could bring {last} to {count} and empty its landing pit, to capture {prey}",
            "but {preparation} could prepare {last} to capture {prey}",
            "missing a prepared capture",
        ],
        (false, Less, false) => &[
            "but {preparation} could first bring {last} to {count}, just enough to capture {prey}",
            "but {preparation} could prepare {last} to capture {prey}",
            "missing a prepared capture",
        ],
        // To say which pit is emptied would be to name the answer.
        (false, Greater, _) if attack.pit() == plan.first().pit() => &[
            "but {preparation} could empty a pit and refill it with just the count to capture {prey}",
            "missing a prepared capture",
        ],
        (false, Greater, _) => &[
            "but {preparation} could empty {last} and refill it with {count}, just right to capture {prey}",
            "but {preparation} could prepare {last} to capture {prey}",
            "missing a prepared capture",
        ],
    };
    let ends = match Event::captures(&[wrong]) {
        Some(smaller) => smaller.detail(&["captures only {size},", "captures at once,"]),
        None => Event::lands(&[wrong]).detail(&["ends {your} turn,"]),
    };
    Some((!is_the_attacker).then_some(ends).into_iter().chain([capture.detail(wordings)]).collect())
}

/// What the extra moves of a turn did for the capture that ends it.
pub fn praise(turn: &Turn) -> Vec<Clause> {
    let (own, last) = (turn.sowings(), turn.last());
    let (Some(capture), Some(landing)) = (Event::captures(own), last.capture().map(|it| it.landing)) else {
        return Vec::new();
    };
    let (before, lack) = (&own[..own.len() - 1], Lack::of(&last, &turn.first().before()));
    let holds = |pit, wordings| Event::holds(before, last.side(), pit).detail(wordings);
    let by_number = |one: Wordings, several: Wordings| if before.len() == 1 { one } else { several };
    let counts = holds(
        last.pit(),
        match before.iter().any(|it| it.pit() == last.pit()) {
            true => &["extra moves empty {place} and refill it with {seeds},"],
            false => {
                by_number(&["an extra move brings {place} to {seeds},"], &["extra moves bring {place} to {seeds},"])
            }
        },
    );
    let strikes: Wordings = match goes_round(&last) {
        true if last.seeds() == 13 => &["just enough to lap back to that same pit for a capture of {size}"],
        true => &["just enough to go round to {landing} for a capture of {size}"],
        false => &["just enough to land in {landing} for a capture of {size}"],
    };
    match (lack.count, lack.is_blocked) {
        (Equal, false) => {
            vec![capture.detail(&["after the extra moves, {last} lands opposite {place} for a capture of {size}"])]
        }
        (Equal, true) => vec![
            holds(landing, by_number(&["an extra move empties {place},"], &["extra moves empty {place},"])),
            capture.detail(&["so {last} can land there for a capture of {size}"]),
        ],
        (_, false) => vec![counts, capture.detail(strikes)],
        (_, true) => vec![
            counts,
            holds(landing, by_number(&["and empties {place},"], &["and empty {place},"])),
            capture.detail(match goes_round(&last) {
                true => &["where its lap ends in a capture of {size}", "where its lap captures"],
                false => &["where it lands for a capture of {size}", "where it captures"],
            }),
        ],
    }
}
