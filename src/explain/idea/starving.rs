//! In the middle game, a turn leaves them small moves that it could have denied them.

use super::about::{About, WITH_CAPTURES};
use super::shape::{overflow_lead, overflow_worth};
use crate::explain::account::{Account, Event, Shape};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::UNSAID;
use crate::rules::Pit;

pub const ABOUT: About = About {
    name: "starving",
    title: "Starving them",
    lesson: "starving",
    comes_up_under: WITH_CAPTURES,
    question: &["After {turn}, how many small moves do they have?"],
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
    // Where a right turn feeds an empty pit too, what tells them apart is how many are left empty.
    let stays_empty = |pit| case.start().seeds(them, pit) > 0 || case.all(|it| it.after().seeds(them, pit) == 0);
    let feeds = Event::holds(wrong.own(), them, fed).point(if Pit::ALL.into_iter().all(stays_empty) {
        &[
            "feeds {place}, which was empty, and so gives {them} a small move",
            "feeds {place}, which was empty",
            "feeds it",
        ]
    } else {
        &["feeds {place}, which was empty, and so leaves {them} fewer empty pits", "feeds {place} as well", "feeds it"]
    });
    let starves = Event::holds(better.own(), them, fed).point(&["leaves {place} empty", "leaves it empty"]);
    let fault = vec![feeds, Event::shape(better.own(), them, Shape::Empty).point(UNSAID)];
    Finding::of((gap * overflow_worth(&case.start()) + 1) / 2, fault, vec![starves])
}

/// A right turn leaves them fewer short pits, by filling those or by feeding fewer empty ones.
pub fn by_the_count(case: &Case) -> Option<Finding> {
    let (wrong, better, them) = (case.wrong, case.better(), case.them());
    let gap = case.gap(|it| -it.count(them, Shape::Short));
    // The wrong turn must not be better off once every part of the shape is counted.
    let shape =
        |it: &Account| it.count(case.side(), Shape::Short) - it.count(them, Shape::Short) + 2 * overflow_lead(case, it);
    let leaves = Event::shape(wrong.own(), them, Shape::Short).point(match wrong.count(them, Shape::Short) {
        1 => &["leaves {them} a short pit to wait with, {pits}", "leaves {them} a short pit"],
        _ => &["leaves {them} {many} short pits to wait with", "leaves {them} more short pits"],
    });
    let starves = Event::shape(better.own(), them, Shape::Short).point(match better.count(them, Shape::Short) {
        0 => &["leaves {them} no short pit"],
        1 => &["leaves {them} just one short pit", "leaves {them} fewer"],
        _ => &["leaves {them} only {many} short pits", "leaves {them} fewer"],
    });
    let weight = gap.min(case.gap(shape)) * overflow_worth(&case.start());
    Finding::of(if weight > 0 { (weight + 1) / 2 } else { 0 }, vec![leaves], vec![starves])
}
