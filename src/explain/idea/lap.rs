//! A capture goes round the board.

use super::about::{About, WITH_CAPTURES};
use super::missed::Missed;
use super::prepared_capture;
use crate::explain::account::Event;
use crate::explain::case::{Case, Finding};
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
    let attack = missed.turn.last();
    let prey = attack.taking()?.landing.opposite();
    let is_on = case.start().sow(attack.pit()).is_ok_and(|at_once| at_once.robs(prey));
    let passes_up: Wordings = match is_on {
        true => &[
            "passes up a capture of {size}: a lap can drop a seed in {place} and land opposite it",
            "passes up a lap that captures {place}",
            "passes that up",
        ],
        false => &[
            "passes up a capture of {size}: {preparation} can prepare a lap from {last} that lands opposite {place}",
            "passes up extra moves that prepare a lap to capture {place}",
            "passes that up",
        ],
    };
    missed.told(passes_up, &["goes round the board for a capture of {size} from {place}", "goes round to capture"])
}

pub fn praise(turn: &Turn) -> Vec<Clause> {
    let wordings: Wordings = match (turn.sowings().len(), turn.last().seeds()) {
        (2.., _) => return prepared_capture::praise(turn),
        (_, 13) => &["the {count} seeds in {first} lap back to that same pit, for a capture of {size} from {place}"],
        _ => &["the {count} seeds in {first} go round to an empty pit, {landing}, for a capture of {size}"],
    };
    Vec::from_iter(Event::captures(turn.sowings()).map(|capture| capture.detail(wordings)))
}
