//! In the middle game, a turn leaves you fewer small moves in hand than it need.

use super::about::{About, WITH_CAPTURES};
use super::shape::{FEW_SHORT_PITS, clears_an_overflow, overflow_lead, overflow_worth};
use crate::explain::account::{Account, Event, Shape, What};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::{UNSAID, Wordings};
use crate::explain::fact::landing::goes_round;
use crate::explain::fact::threat::Threat;
use crate::rules::Turn;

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

/// Their only good reply captures a short pit, so that the next turn has to open an overflowing one.
pub fn captured(case: &Case) -> Option<Finding> {
    let (wrong, better, side) = (case.wrong, case.better(), case.side());
    let threat = Threat::of(wrong.line.turn(1)?)?;
    let (prey, left) = (threat.prey(), Shape::Short.count(&threat.turn.after(), side));
    let is_needed = Shape::Short.pits(&wrong.after(), side).contains(&prey) && wrong.in_turn(2, Turn::given) > 0;
    let is_spared = |right: &Account| {
        right.count(side, Shape::Short) > left
            && Threat::to(prey, case.them(), &right.after()).is_none()
            && right.in_turn(1, Turn::captured) <= threat.turn.captured().into()
            && (left == 0 || right.in_turn(2, Turn::given) == 0)
    };
    (is_needed && left < FEW_SHORT_PITS && gap_after_the_reply(case) > 0 && case.all(is_spared)).then_some(())?;
    case.hangs_on(&wrong.after(), |reply| reply.robs(prey)).then_some(())?;
    let (takes, leaves): (Wordings, Wordings) = match wrong.count(side, Shape::Short) {
        1 if left == 0 => (
            &[
                "lets {attacker} capture {your} last short pit, {prey},",
                "lets {them} capture {your} last short pit, {prey},",
                "lets {them} capture {your} last short pit,",
            ],
            &["leaving {to_you} no small move"],
        ),
        _ => (
            &["lets {attacker} capture {prey},", "lets {them} capture {prey},", "lets {them} capture a short pit,"],
            &["whose seeds {you} need to wait with"],
        ),
    };
    let fault = vec![
        Event::captures(wrong.through(1))?.detail(takes),
        Event::shape(wrong.through(1), side, Shape::Short).detail(leaves),
        Event::forced(better.own(), What::Safe(prey)).point(UNSAID),
    ];
    let keeps = Event::shape(better.own(), side, Shape::Short).detail(&[
        "keeps small moves in hand",
        "keeps a small move",
        "avoids that",
    ]);
    Finding::of(case.cost, fault, vec![keeps])
}

/// What is left of a slighter lead in short pits, once the rest of the shape is counted.
fn slight_lead(case: &Case, gap: i32) -> Option<i32> {
    let side = case.side();
    // Their reply may refill the row, and a short pit is no use to a line that goes on with a gift.
    let stays_short = Shape::Short.count(&case.wrong.line.position_after(1), side) <= FEW_SHORT_PITS;
    (stays_short
        && case.wrong.count(side, Shape::Short) < FEW_SHORT_PITS
        && case.all(|right| right.in_turn(2, Turn::given) == 0))
    .then_some(())?;
    // An overflowing pit counts for two short ones.
    Some(gap.min(case.gap(|it| it.count(side, Shape::Short) + 2 * overflow_lead(case, it)))).filter(|&lead| lead > 0)
}

pub fn find(case: &Case) -> Option<Finding> {
    let (wrong, better, side) = (case.wrong, case.better(), case.side());
    let gap = Some(case.gap(|it| it.count(side, Shape::Short))).filter(|&gap| gap > 0)?;
    // Nobody with more than these is short of a move.
    (wrong.count(side, Shape::Short) <= FEW_SHORT_PITS && gap_after_the_reply(case) >= 0).then_some(())?;
    // Short pits that a lap makes are not on the board, and a capture is an idea of its own.
    (!goes_round(&better.turn.last()) && case.gap(|it| it.turn.captured().into()) <= 0).then_some(())?;
    // A lead of two that outlasts their reply speaks for itself.
    let lead = if gap > 1 && gap_after_the_reply(case) > 0 { gap } else { slight_lead(case, gap)? };
    (!case.hangs_on_a_capture()).then_some(())?;
    let leaves: Wordings = match wrong.count(side, Shape::Short) {
        0 => &["leaves {to_you} no short pit, and so no small move in hand", "leaves {to_you} no short pit"],
        1 => &["leaves {to_you} a single short pit to wait with", "leaves {to_you} a single short pit"],
        _ => &["leaves {to_you} only {many} short pits to wait with", "leaves {to_you} fewer short pits"],
    };
    let keeps: Wordings = match better.count(side, Shape::Short) {
        1 => &["leaves {to_you} a short pit, {pits}", "leaves one"],
        _ => &["keeps {many} short pits in hand", "keeps more"],
    };
    Finding::of(
        (lead * overflow_worth(&case.start()) + 1) / 2,
        clears_an_overflow(case)
            .into_iter()
            .chain([Event::shape(wrong.own(), side, Shape::Short).point(leaves)])
            .collect(),
        vec![Event::shape(better.own(), side, Shape::Short).point(keeps)],
    )
}
