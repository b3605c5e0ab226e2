//! In the middle game, a turn leaves you fewer small moves in hand than it need.

use super::about::{About, WITH_CAPTURES};
use super::shape::{FEW_SHORT_PITS, fewer_short_pits, overflow_lead, overflow_worth};
use crate::explain::account::{Event, Shape};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::Wordings;
use crate::explain::fact::landing::goes_round;

pub const ABOUT: About = About {
    name: "short-pits",
    title: "Keeping short pits",
    lesson: "short-pits",
    comes_up_under: WITH_CAPTURES,
    question: &["After that turn, how many short pits have you left?"],
};

/// Their reply may refill the row, so a difference that outlasts it counts for more.
pub fn lasting(case: &Case) -> Option<Finding> {
    (gap_after_the_reply(case) > 0).then(|| find(case))?
}

fn gap_after_the_reply(case: &Case) -> i32 {
    case.gap(|it| Shape::Short.count(&it.line.position_after(1), case.side()))
}

pub fn find(case: &Case) -> Option<Finding> {
    let (wrong, better, side) = (case.wrong, case.better(), case.side());
    // Nobody with more than these is short of a move.
    let gap = fewer_short_pits(case).filter(|_| wrong.count(side, Shape::Short) <= FEW_SHORT_PITS)?;
    (gap_after_the_reply(case) >= 0 && !case.hangs_on_a_capture()).then_some(())?;
    // An overflowing pit counts for two short ones, so the wrong turn must not be better off for both together.
    let both =
        Some(case.gap(|it| it.count(side, Shape::Short) + 2 * overflow_lead(case, it))).filter(|&both| both > 0)?;
    let leaves: Wordings = match wrong.count(side, Shape::Short) {
        0 => &["leaves {to_you} no short pit, and so no small move in hand", "leaves {to_you} no short pit"],
        1 => &["leaves {to_you} a single short pit to wait with", "leaves {to_you} a single short pit"],
        _ => &["leaves {to_you} only {many} short pits to wait with", "leaves {to_you} fewer short pits"],
    };
    let keeps: Wordings = match better.count(side, Shape::Short) {
        _ if goes_round(&better.turn.last()) => &["goes round and refills {your} side with short pits", "leaves more"],
        1 => &["leaves {to_you} a short pit, {pits}", "leaves one"],
        _ => &["keeps {many} short pits in hand", "keeps more"],
    };
    Finding::of(
        (gap.min(both) * overflow_worth(&case.start()) + 1) / 2,
        vec![Event::shape(wrong.own(), side, Shape::Short).point(leaves)],
        vec![Event::shape(better.own(), side, Shape::Short).point(keeps)],
    )
}
