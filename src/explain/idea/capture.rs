//! A capture is there to be made.

use super::about::{About, WITH_CAPTURES};
use super::missed::Missed;
use super::prepared_capture;
use crate::explain::account::Event;
use crate::explain::case::{Case, Finding, Shortfall};
use crate::explain::clause::{Clause, UNSAID, Wordings};
use crate::explain::fact::chain::Lack;
use crate::explain::fact::landing::{Landing, goes_round};
use crate::explain::fact::turn::Turn;

pub const ABOUT: About = About {
    name: "capture",
    title: "Making a capture",
    lesson: "capture",
    comes_up_under: WITH_CAPTURES,
    question: &["Can you capture {prey} in this turn?"],
};

pub fn find(case: &Case) -> Option<Finding> {
    told(Missed::in_case(case)?)
}

/// The capture invites one in reply, but is too big for any other idea to be told without it.
pub fn at_a_price(case: &Case) -> Option<Finding> {
    let is_plain = |it: &Missed| !it.has_smaller && it.turn.sowings().len() == 1 && !goes_round(&it.turn.last());
    let mut missed = Missed::in_case(case).filter(|it| is_plain(it) && case.gap_in_captures() > 0)?;
    missed.weight = missed.turn.captured().into();
    told(missed)
}

fn told(missed: Missed) -> Option<Finding> {
    missed.told(
        &[
            "passes up a capture of {size}: {you} could land in {landing}, opposite {prey}",
            "passes up a capture of {size} from {prey}",
            "passes up the capture of {prey}",
            "passes that up",
        ],
        &["makes a capture of {size} from {prey}", "makes the capture"],
    )
}

/// Why a sowing that ends the turn does not make the plan's capture.
pub fn falls_short(short: &Shortfall) -> Vec<Clause> {
    let (wrong, plan) = (short.wrong.first(), short.plan);
    let Some(capture) = Event::captures(plan.sowings()) else { return Vec::new() };
    let needs_extra_moves = short.rights.iter().all(|right| right.is_extra_move());
    if let Some(told) = prepared_capture::too_soon(wrong, plan).filter(|_| needs_extra_moves) {
        return told.into_iter().chain([capture.point(UNSAID)]).collect();
    }
    let lands = |wordings| Event::lands(&[wrong]).detail(wordings);
    let how = match (Event::captures(&[wrong]), Landing::of(&wrong)) {
        (Some(smaller), _) if goes_round(&plan.last()) && !goes_round(&wrong) => {
            smaller.detail(&["captures without going round,"])
        }
        (Some(smaller), _) => smaller.detail(&["captures only {size},"]),
        (None, Landing::Store) => lands(&["ends the game,"]),
        (None, Landing::NothingOpposite(_)) => lands(&["lands with nothing opposite,"]),
        (None, _) => lands(&["ends {your} turn,"]),
    };
    let misses: Wordings = match (goes_round(&plan.last()), Lack::of(&plan.last(), &wrong.before()).is_blocked) {
        // Thirteen seeds land in the pit that they left, so to name it would be to name the answer.
        (true, _) if plan.last().seeds() == 13 => {
            &["when a lap could go round the whole board and capture {place}", "and misses a lap"]
        }
        (true, false) => {
            &["when a lap could go round to an empty pit, {landing}, and capture {place}", "and misses a lap"]
        }
        (false, false) => {
            &["when {you} could land in an empty pit, {landing}, and capture {prey}", "and misses a capture"]
        }
        (_, true) => {
            &["when {you} could empty the pit opposite {prey}, and land there to capture", "and misses a capture"]
        }
    };
    vec![how, capture.point(misses)]
}

/// Where to look for a turn that ends in a capture.
pub fn clue(plan: &Turn) -> Vec<Clause> {
    let lack = Lack::of(&plan.last(), &plan.first().before());
    let wordings: Wordings = match (plan.sowings().len(), goes_round(&plan.last())) {
        (1, false) => &["aim for a capture of {size} from {prey}, at once: end in {landing}"],
        // Thirteen seeds land in the pit that they left, so to name it would be to name the answer.
        (1, true) if plan.last().seeds() == 13 => {
            &["aim for a capture of {size} from {prey}, at once: go round the whole board"]
        }
        (1, true) => &["aim for a capture of {size} from {prey}, at once: go round to {landing}"],
        // Nor is the landing pit named where emptying it is the answer.
        (_, false) if plan.last().capture().is_some_and(|it| it.landing == plan.first().pit()) => {
            match lack.count.is_eq() {
                true => &["aim for a capture of {size} from {prey}, after {extra}: see what blocks {last}"],
                false => &["aim for a capture of {size} from {prey}, after {extra}: empty the landing pit on the way"],
            }
        }
        (_, false) => &["aim for a capture of {size} from {prey}, after {extra}: end in {landing}"],
        (_, true) if lack.count.is_lt() && lack.is_blocked => {
            &["aim to capture {place}: {preparation} can bring {last} to {count} for a lap, and empty its landing pit"]
        }
        (_, true) if lack.count.is_lt() => &[
            "aim to capture {place}: {preparation} can bring {last} to {count}, enough to go round and land opposite it",
        ],
        (_, true) => &["aim for a capture of {size} from {prey}, after {extra}: go round to {landing}"],
    };
    Vec::from_iter(Event::captures(plan.sowings()).map(|capture| capture.detail(wordings)))
}

/// For a capture in one sowing that stays at home.
pub fn praise(turn: &Turn) -> Vec<Clause> {
    let wordings = &["{first} ends in an empty pit, {landing}, opposite {place}, for a capture of {size}"];
    Vec::from_iter(Event::captures(turn.sowings()).map(|capture| capture.detail(wordings)))
}
