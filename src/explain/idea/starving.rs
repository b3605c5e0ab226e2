//! In the middle game, a turn drops seeds in their empty pits, and so gives them small moves.

use super::about::{About, WITH_CAPTURES};
use super::shape::{overflow_lead, overflow_worth};
use crate::explain::account::{Event, Shape};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::UNSAID;
use crate::rules::Pit;

pub const ABOUT: About = About {
    name: "starving",
    title: "Starving them",
    lesson: "starving",
    comes_up_under: WITH_CAPTURES,
    question: &["Does {turn} drop seeds in their empty pits?"],
};

pub fn find(case: &Case) -> Option<Finding> {
    let (wrong, better, them) = (case.wrong, case.better(), case.them());
    let is_fed = |pit: &_| case.start().seeds(them, *pit) == 0 && case.all(|it| it.after().seeds(them, *pit) == 0);
    let fed = Pit::ALL
        .into_iter()
        .filter(|pit| (1..=pit.distance_to_store()).contains(&wrong.after().seeds(them, *pit)))
        .find(is_fed)?;
    let gap = case.gap(|it| it.count(them, Shape::Empty));
    (case.gap(|it| overflow_lead(case, it)) >= 0).then_some(())?;
    let feeds = Event::holds(wrong.own(), them, fed).point(&[
        "feeds {place}, which was empty, and so gives {them} a small move",
        "feeds {place}, which was empty",
        "feeds it",
    ]);
    let starves = Event::holds(better.own(), them, fed)
        .point(&["starves {them} by leaving {place} empty", "keeps {them} starved"]);
    let fault = vec![feeds, Event::shape(better.own(), them, Shape::Empty).point(UNSAID)];
    Finding::of((gap * overflow_worth(&case.start()) + 1) / 2, fault, vec![starves])
}
