//! In the middle game, a turn leaves you fewer small moves in hand than it need.

use super::about::{About, WITH_CAPTURES};
use super::shape::{however_it_ends, overflow_lead, overflow_worth};
use crate::explain::account::{Event, Shape};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::Wordings;

pub const ABOUT: About = About {
    name: "short-pits",
    title: "Keeping short pits",
    lesson: "short-pits",
    comes_up_under: WITH_CAPTURES,
    question: &["After that turn, how many short pits have you left?"],
};

pub fn find(case: &Case) -> Option<Finding> {
    let (wrong, better, side) = (case.wrong, case.better(), case.side());
    let gap = Some(case.gap(|it| it.count(side, Shape::Short))).filter(|&gap| gap > 0)?;
    // An overflowing pit counts for two short ones, so the wrong turn must not be better off for both together.
    let both =
        Some(case.gap(|it| it.count(side, Shape::Short) + 2 * overflow_lead(case, it))).filter(|&both| both > 0)?;
    let least = case.least(|right| right.count(side, Shape::Short));
    however_it_ends(case, |board| Shape::Short.count(board, side) < least).then_some(())?;
    let leaves: Wordings = match wrong.count(side, Shape::Short) {
        0 => &["leaves {to_you} no short pit, and so no small move in hand", "leaves {to_you} no short pit"],
        1 => &["leaves {to_you} just one short pit to wait with, {pits}", "leaves {to_you} just one short pit"],
        2 => &["leaves {to_you} only {many} short pits to wait with", "leaves {to_you} fewer short pits"],
        _ => &["leaves {to_you} fewer short pits to wait with, only {many}", "leaves {to_you} fewer short pits"],
    };
    let keeps: Wordings = match better.count(side, Shape::Short) {
        1 => &["leaves {to_you} a short pit, {pits}", "keeps one"],
        _ => &["keeps {many} short pits in hand", "keeps more"],
    };
    Finding::of(
        (gap.min(both) * overflow_worth(&case.start()) + 1) / 2,
        vec![Event::shape(wrong.own(), side, Shape::Short).point(leaves)],
        vec![Event::shape(better.own(), side, Shape::Short).point(keeps)],
    )
}
