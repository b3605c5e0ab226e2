//! In the middle game, a turn leaves them small moves that it could have denied them.

use super::about::{About, WITH_CAPTURES};
use super::shape::{however_it_ends, overflow_lead, overflow_worth};
use crate::explain::account::{Account, Event, Shape};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::UNSAID;
use crate::explain::fact::shape::OVERFLOW_COST;
use crate::rules::Pit;

pub const ABOUT: About = About {
    name: "starving",
    title: "Starving them",
    lesson: "starving",
    comes_up_under: WITH_CAPTURES,
    question: &["After {turn}, how many small moves do they have?"],
};

/// With more short pits than this they are not starved, whatever else is empty.
const MOST_SHORT_PITS: i32 = 2;

/// Whether a right turn leaves them short of small moves, and the wrong pit feeds this one however its chain ends.
fn matters(case: &Case, pit: Pit) -> bool {
    case.most(|right| right.count(case.them(), Shape::Short)) <= MOST_SHORT_PITS
        && however_it_ends(case, |board| board.seeds(case.them(), pit) > 0)
}

pub fn find(case: &Case) -> Option<Finding> {
    let (wrong, better, them) = (case.wrong, case.better(), case.them());
    let is_fed = |pit: &_| case.start().seeds(them, *pit) == 0 && case.all(|it| it.after().seeds(them, *pit) == 0);
    let fed =
        Pit::ALL.into_iter().filter(|pit| Shape::Short.fits(*pit, wrong.after().seeds(them, *pit))).find(is_fed)?;
    matters(case, fed).then_some(())?;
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

/// The wrong turn hands them more seeds than any right one, and fills pits that were empty.
pub fn by_the_gift(case: &Case) -> Option<Finding> {
    let (wrong, better, them) = (case.wrong, case.better(), case.them());
    let more = case.gap(|it| -i32::from(it.turn.given())).min(case.gap(|it| it.turn.gain()));
    let is_fed = |pit: &Pit| {
        let is_small = Shape::Short.fits(*pit, wrong.after().seeds(them, *pit));
        is_small && case.start().seeds(them, *pit) == 0 && case.all(|it| it.after().seeds(them, *pit) == 0)
    };
    let fed: Vec<Pit> = Pit::ALL.into_iter().filter(is_fed).collect();
    let (&pit, weight) = (fed.first()?, more + fed.len() as i32);
    let cleared = -case.gap(|it| overflow_lead(case, it));
    (more > 0 && weight >= OVERFLOW_COST * cleared && matters(case, pit)).then_some(())?;
    let is_bait = case.gap(|it| -it.count(case.side(), Shape::Overflowing)) < 0 && wrong.turn.captured() == 0;
    let mut fault = Vec::from_iter(is_bait.then(|| Event::sows(wrong.own()).aside(&["clears an overflow, but", ""])));
    fault.extend([
        Event::hands_over(wrong.own()).detail(&["hands {them} {seeds} and", ""]),
        Event::holds(wrong.own(), them, pit).point(&["feeds {place}, which was empty", "feeds that pit"]),
    ]);
    let merit = Event::holds(better.own(), them, pit).point(&["leaves {place} empty", "leaves it empty"]);
    Finding::of(weight, fault, vec![merit])
}

/// A right turn leaves them fewer short pits.
pub fn by_the_count(case: &Case) -> Option<Finding> {
    let (wrong, better, them) = (case.wrong, case.better(), case.them());
    let gap = case.gap(|it| -it.count(them, Shape::Short));
    // To fill their short pits with a bigger gift is not to starve them.
    (case.gap(|it| -i32::from(it.turn.given())) >= 0).then_some(())?;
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
