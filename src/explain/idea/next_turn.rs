//! A right turn leaves a pit ready for the turn after it.

use super::about::{About, WITH_CAPTURES};
use crate::explain::account::{Event, What};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::UNSAID;
use crate::explain::fact::turn::Turn;
use crate::rules::{Pit, Position};

pub const ABOUT: About = About {
    name: "next-turn",
    title: "Preparing your next turn",
    lesson: "traps",
    comes_up_under: WITH_CAPTURES,
    question: &["What will you have ready for your next turn?"],
};

/// A right turn leaves a pit ready, and its line needs that extra move next turn.
pub fn find(case: &Case) -> Option<Finding> {
    let (wrong, better, side) = (case.wrong, case.better(), case.side());
    // A capture that is as big as the cost is the point, and not the extra move before it.
    (case.gap(|it| it.in_turn(2, Turn::captured)) < case.cost.max(4)).then_some(())?;
    // A pit that is ready only after a whole lap does not look it.
    let is_ready = |board: Position, pit: Pit| board.seeds(side, pit) == pit.distance_to_store();
    let has_none = Pit::ALL.into_iter().all(|pit| !is_ready(wrong.after(), pit));
    // The better next turn must not have been paid for in the two turns before it.
    let weight = case.gap(|it| it.in_turn(2, Turn::banked)).min(case.gap(|it| it.line.end().lead(side)));
    (has_none && weight > 0 && wrong.turn.given() <= case.least(|right| right.turn.given())).then_some(())?;
    let is_prepared = |&pit: &Pit| {
        !is_ready(case.start(), pit)
            && case.all(|right| is_ready(right.after(), pit))
            && !Turn::all_from(wrong.first()).iter().any(|it| is_ready(it.after(), pit))
            && case.is_followed_up_by(|next| next.has_extra_move_from(pit))
    };
    let pit = Pit::ALL.into_iter().rfind(is_prepared)?;
    let ready = Event::on(better.own(), What::Ready(side, pit));
    let misses = ready.clone().point(match wrong.first().pit() == pit {
        true => &["is sown too soon: with more seeds it would be ready for {your} next turn", "sows it too soon"],
        false => &["misses the chance to have {place} ready for an extra move next turn", "does not"],
    });
    let prepares = ready.point(&["has {place} ready for {your} next turn", "makes it ready"]);
    Finding::of(weight, vec![misses], vec![prepares, Event::banks(better.through(2)).aside(UNSAID)])
}
