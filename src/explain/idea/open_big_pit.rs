//! In the middle game, a turn clings to a big pit that will cost more later.

use super::about::{About, WITH_CAPTURES};
use super::big_pit::{lost, opening, opens_one};
use crate::explain::account::{Event, What};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::Wordings;
use crate::explain::fact::shape::big_pits;

pub const ABOUT: About = About {
    name: "open-big-pit",
    title: "Opening a big pit in time",
    lesson: "big-pit",
    comes_up_under: WITH_CAPTURES,
    question: &["Can you really keep your big pit until the sweep?"],
};

pub fn find(case: &Case) -> Option<Finding> {
    let (wrong, better, side) = (case.wrong, case.better(), case.side());
    let is_opened = |pit: &_| opening(wrong, *pit).is_none() && case.all(|right| opening(right, *pit).is_some());
    let pit = big_pits(&case.start(), side).into_iter().find(is_opened)?;
    let fate = wrong.fate(side, pit, case.oracle)?;
    let later = lost(&fate) - i32::from(case.most(|right| right.turn.given()));
    let (weight, costs): (i32, Wordings) = match fate.what {
        What::Captures { .. } => (lost(&fate), &[", and with best play it is captured", ", at a cost"]),
        // Each seed that joins it meanwhile is one that could have been waited with.
        _ => (2 * later, &[", which with best play later hands {them} {seeds}", ", at a greater cost later"]),
    };
    let clings = Event::on(wrong.own(), What::Kept(side, pit)).point(if opens_one(wrong, &case.start()) {
        &["keeps the wrong big pit"]
    } else {
        &["clings to {your} big pit"]
    });
    let opens = Event::hands_over(opening(better, pit)?).detail(match fate.what {
        What::Captures { .. } => &["opens the big pit in time"],
        _ => &["opens the big pit now, for only {seeds}", "opens it now, for {seeds}", "opens it now"],
    });
    Finding::of(weight, vec![clings, fate.detail(costs)], vec![opens])
}
