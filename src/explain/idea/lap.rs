//! A capture goes round the board.

use super::about::{About, WITH_CAPTURES};
use super::capture::{self, Missed};
use super::prepared_capture;
use crate::explain::account::Event;
use crate::explain::case::{Case, Finding, Shortfall};
use crate::explain::clause::{Clause, Wordings};
use crate::explain::fact::landing::goes_round;
use crate::explain::fact::turn::Turn;

pub const ABOUT: About = About {
    name: "lap",
    title: "Capturing round the board",
    lesson: "round-the-board",
    comes_up_under: WITH_CAPTURES,
    question: &["Can one of your pits go round the board and capture?"],
};

pub fn find(case: &Case) -> Option<Finding> {
    let missed = Missed::in_case(case).filter(|missed| goes_round(&missed.turn.last()))?;
    let passes_up: Wordings = match missed.turn.sowings().len() {
        1 => &[
            "passes up a capture of {size}: a lap can go round the board and land opposite {place}",
            "passes up a lap that captures {place}",
            "passes that up",
        ],
        _ => &[
            "passes up a capture of {size}: extra moves can prepare a lap from {last} that lands opposite {place}",
            "passes up extra moves that prepare a lap to capture {place}",
            "passes that up",
        ],
    };
    missed.told(passes_up, &["goes round the board for a capture of {size} from {place}", "goes round to capture"])
}

/// Why a sowing that ends the turn does not make the plan's lap.
pub fn falls_short(short: &Shortfall) -> Vec<Clause> {
    let wrong = short.wrong.first();
    let Some(lap) = Event::captures(short.plan.sowings()).filter(|_| !goes_round(&wrong)) else {
        return capture::falls_short(short);
    };
    if short.plan.last().pit() == wrong.pit() && short.plan.last().seeds() > wrong.seeds() {
        return vec![
            lap.point(&["is sown too soon: once extra moves bring it to {count}, it goes round and captures {place}"]),
        ];
    }
    let attack = short.plan.last();
    if attack.seeds() > wrong.before().seeds(attack.side(), attack.pit()) {
        let ends = Event::captures(&[wrong]).map_or_else(
            || Event::lands(&[wrong]).detail(&["ends your turn,"]),
            |capture| capture.detail(&["captures without going round,"]),
        );
        let fills = lap.point(&[
            "but extra moves could first bring {last} to {count}, enough to go round and capture {place}",
            "but extra moves could bring {last} to {count}, enough to go round and capture",
        ]);
        return vec![ends, fills];
    }
    let misses: Wordings = match short.rights.iter().all(|right| right.is_extra_move()) {
        true => &[
            "before extra moves prepare the lap from {last} that lands opposite {place}",
            "before extra moves prepare the lap that lands opposite {place}",
        ],
        false => &["and misses the lap that lands opposite {place}"],
    };
    let ends = match Event::captures(&[wrong]) {
        Some(capture) => capture.detail(&["captures without going round,"]),
        None => Event::lands(&[wrong]).detail(&["ends your turn in {place},"]),
    };
    vec![ends, lap.point(misses)]
}

pub fn praise(turn: &Turn) -> Vec<Clause> {
    let wordings: Wordings = match (turn.sowings().len(), turn.last().seeds()) {
        (2.., _) => return prepared_capture::praise(turn),
        (_, 13) => &["the {count} seeds in {first} lap back to that same pit, for a capture of {size} from {place}"],
        _ => &["the {count} seeds in {first} go round to an empty pit, {landing}, for a capture of {size}"],
    };
    Vec::from_iter(Event::captures(turn.sowings()).map(|capture| capture.detail(wordings)))
}
