//! A right turn leaves a pit ready, for a better turn after it.

use super::about::{About, WITH_CAPTURES};
use crate::explain::account::{Account, Event, What};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::UNSAID;
use crate::explain::fact::chain::ready_pits;
use crate::explain::fact::turn::Turn;
use crate::rules::{Pit, Position};

pub const ABOUT: About = About {
    name: "next-turn",
    title: "Preparing your next turn",
    lesson: "traps",
    comes_up_under: WITH_CAPTURES,
    question: &["What will you have ready for your next turn?"],
};

pub fn find(case: &Case) -> Option<Finding> {
    let (wrong, better, side) = (case.wrong, case.better(), case.side());
    // The better next turn must not have been paid for in the two turns before it.
    let banks = case.gap(|it| it.line.turn(2).map_or(0, |next| next.banked().into()));
    let weight = Some(banks.min(case.gap(|it| it.line.end().lead(side)))).filter(|&weight| weight > 0)?;
    let is_ready = |position: Position, pit: &Pit| ready_pits(&position.with_mover(side)).contains(pit);
    let is_used = |it: &Account, pit: &Pit| {
        let sows_it = it.line.turn(2).is_some_and(|next| next.pits().contains(pit));
        is_ready(it.after(), pit) && is_ready(it.line.position_after(1), pit) && sows_it
    };
    let is_prepared = |pit: &Pit| {
        case.all(|right| is_used(right, pit))
            && !Turn::all_from(wrong.first()).iter().any(|it| is_ready(it.after(), pit))
    };
    let pit = Pit::ALL.into_iter().rfind(is_prepared)?;
    let ready = Event::on(better.own(), What::Ready(side, pit));
    let misses = ready.clone().point(&["misses the chance to have {place} ready for {your} next turn", "does not"]);
    let chain = Event::banks(better.through(2));
    let pays = chain.clone().aside(&[", which with best play then banks {seeds}", ""]);
    let merit = ready.point(&["has {place} ready for {your} next turn", "prepares it"]);
    Finding::of(weight, vec![misses, pays], vec![merit, chain.aside(UNSAID)])
}
