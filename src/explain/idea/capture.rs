//! A capture is there to be made.

use super::about::{About, WITH_CAPTURES};
use crate::explain::account::{Event, Prize};
use crate::explain::case::{Case, Finding, Shortfall};
use crate::explain::clause::{Clause, Wordings};
use crate::explain::fact::landing::{Landing, goes_round};
use crate::explain::fact::turn::{Turn, captured, most_from};

pub const ABOUT: About = About {
    name: "capture",
    title: "Making a capture",
    lesson: "capture",
    comes_up_under: WITH_CAPTURES,
    question: &["Can you capture {prey} in this turn?"],
};

/// A capture that every right turn makes, or betters, and that no turn from the wrong pit can match.
pub struct Missed {
    pub turn: Turn,
    weight: i32,
    /// Whether the wrong pit can capture at all.
    has_smaller: bool,
}

impl Missed {
    pub fn in_case(case: &Case) -> Option<Missed> {
        let (size, gets) = (case.least(|right| right.turn.captured()), most_from(&case.wrong.first(), captured));
        (size > gets).then_some(())?;
        // A capture that is made a turn later has not been passed up.
        let taking = |turn: &Turn| turn.last().taking().map(|capture| capture.landing);
        let is_put_off = |next: Turn| next.captured() >= size && case.all(|right| taking(&right.turn) == taking(&next));
        (!case.wrong.line.turn(2).is_some_and(is_put_off)).then_some(())?;
        // In an ending the capturing seed was the captor's already.
        let worth = |size: u8| i32::from(size.saturating_sub(case.is_ending().into()));
        // A capture that invites a bigger one in reply has not gained all that it takes. One that stops a capture has
        // gained more, but the capture that is spoken of must be most of the whole.
        let price = worth(case.most(|right| right.allows(Prize::Capture))) - worth(case.wrong.allows(Prize::Capture));
        let told = worth(size) - worth(gets);
        let weight = told - if case.is_ending() { 0 } else { price.max(-told / 2) };
        Some(Missed { turn: case.better_by(|right| right.turn.captured()).turn.clone(), weight, has_smaller: gets > 0 })
    }

    /// `passes_up` is the fault of a pit that captures nothing.
    pub fn told(self, passes_up: Wordings, merit: Wordings) -> Option<Finding> {
        const FOR_LESS: Wordings = &[
            "passes up a bigger capture, of {size} from {prey}",
            "passes up a bigger capture from {prey}",
            "captures less",
        ];
        let capture = Event::captures(self.turn.sowings())?;
        const FOR_LESS_THAN_A_LAP: Wordings =
            &["passes up a bigger capture, of {size}, by a lap that lands opposite {place}", "captures less"];
        let fault = capture.clone().point(match (self.has_smaller, goes_round(&self.turn.last())) {
            (true, true) => FOR_LESS_THAN_A_LAP,
            (true, false) => FOR_LESS,
            (false, _) => passes_up,
        });
        Finding::of(self.weight, vec![fault], vec![capture.point(merit)])
    }
}

pub fn find(case: &Case) -> Option<Finding> {
    Missed::in_case(case)?.told(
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
    let wrong = short.wrong.first();
    let lands = |wordings| Event::lands(&[wrong]).detail(wordings);
    let how = match Landing::of(&wrong) {
        Landing::Store => lands(&["empties your side and ends the game,"]),
        // That the pit is full matters only if it is the one to land in.
        Landing::Occupied(pit) if short.plan.last().capture().is_some_and(|capture| capture.landing == pit) => {
            lands(&["ends in {place}, which is not empty,"])
        }
        Landing::Occupied(_) => lands(&["ends {your} turn in {place},"]),
        Landing::Across(_) => lands(&["ends across the board, in {place},"]),
        Landing::NothingOpposite(_) | Landing::Captures(_) => match Event::captures(&[wrong]) {
            Some(capture) => capture.detail(&["makes a capture of only {size},"]),
            None => lands(&["ends in {place}, with nothing opposite,"]),
        },
    };
    let needs_extra_moves = short.rights.iter().all(|right| right.is_extra_move());
    let misses: Wordings = match (needs_extra_moves, wrong.taking()) {
        (true, Some(_)) => &["before extra moves have prepared a bigger one from {prey}", "not the bigger one"],
        (true, None) => &["before extra moves have prepared the capture of {prey}", "and captures nothing"],
        (false, Some(_)) => &["and passes up a bigger one from {prey}", "not the bigger one"],
        (false, None) => &["and misses the capture of {prey}", "and captures nothing"],
    };
    [how].into_iter().chain(Event::captures(short.plan.sowings()).map(|capture| capture.point(misses))).collect()
}

/// Where to look for a turn that ends in a capture.
pub fn clue(plan: &Turn) -> Vec<Clause> {
    let wordings: Wordings = match (plan.sowings().len(), goes_round(&plan.last())) {
        (1, false) => &["aim for a capture of {size} from {prey}, at once: end in {landing}"],
        // Thirteen seeds land in the pit that they left, so to name it would be to name the answer.
        (1, true) if plan.last().seeds() == 13 => {
            &["aim for a capture of {size} from {prey}, at once: go round the whole board"]
        }
        (1, true) => &["aim for a capture of {size} from {prey}, at once: go round to {landing}"],
        (_, false) => &["aim for a capture of {size} from {prey}, after {extra}: end in {landing}"],
        (_, true) if plan.last().seeds() > plan.first().before().seeds(plan.last().side(), plan.last().pit()) => &[
            "aim to capture {place}: extra moves can bring {last} to {count}, enough to go round and land opposite it",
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
