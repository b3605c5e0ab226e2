//! A right turn prepares a capture for the turn after it.

use super::about::{About, WITH_CAPTURES};
use crate::explain::account::{Account, Event};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::UNSAID;
use crate::explain::fact::threat::Threat;
use crate::explain::fact::turn::{Turn, captured};
use crate::explain::perfect::PerfectLine;

pub const ABOUT: About = About {
    name: "next-turn",
    title: "Preparing your next turn",
    lesson: "traps",
    comes_up_under: WITH_CAPTURES,
    question: &["What will you have ready for your next turn?"],
};

/// Nobody foresees a capture at the end of a longer turn.
const MOST_SOWINGS: usize = 2;

/// The capture that every right line makes on its next turn, and what it accounts for. Whichever perfect reply they
/// choose, it is bigger than any that the wrong turn makes.
fn prepared(case: &Case) -> Option<(Event, i32)> {
    let better = case.better();
    let next = Threat::of(better.line.turn(2)?).filter(|it| it.turn.sowings().len() <= MOST_SOWINGS)?;
    let weight = case.gap(|it| it.in_turn(2, Turn::captured)).min(case.gap_in_captures());
    let is_bigger = |it: &Turn| it.robs(next.prey()) && it.captured() > case.wrong.turn.captured();
    let falls = |reply: &Turn| case.perfect_turns(&reply.after()).iter().any(is_bigger);
    let is_sure = |right: &Account| case.perfect_turns(&right.after()).iter().all(falls);
    let is_shown =
        case.start().seeds(case.them(), next.prey()) > 0 && case.start().seeds(case.side(), next.turn.last().pit()) > 0;
    (weight > 0 && is_shown && case.oracle.can_search() && case.all(is_sure)).then_some(())?;
    Some((Event::captures(better.through(2))?, weight))
}

/// The wrong pit is the very one that captures next turn, if it is kept.
pub fn sown_too_soon(case: &Case) -> Option<Finding> {
    let (wrong, better) = (case.wrong.first(), case.better());
    let is_kept = |right: &Account| {
        !right.turn.pits().contains(&wrong.pit()) && right.line.turn(2).is_some_and(|it| it.last().pit() == wrong.pit())
    };
    (!wrong.is_extra_move() && case.all(is_kept)).then_some(())?;
    let (capture, weight) = prepared(case)?;
    let fault = match Event::captures(&[wrong]) {
        Some(smaller) => vec![
            smaller.detail(&["captures too soon"]),
            capture.point(&[": kept a turn, with best play it captures more, from {prey}", ""]),
        ],
        None if capture.last().seeds() > wrong.seeds() => vec![capture.point(&[
            "is sown too soon: with best play it grows to {count} by next turn and captures {prey}",
            "is sown too soon: with best play it grows and captures {prey} next turn",
            "is sown a turn too soon to capture",
        ])],
        None => vec![capture.point(&[
            "is sown too soon: kept a turn, with best play it captures {prey}",
            "is sown a turn too soon to capture",
        ])],
    };
    let keeps = Event::holds(better.own(), case.side(), wrong.pit()).detail(
        match better.after().seeds(case.side(), wrong.pit()) > wrong.seeds() {
            true => &["adds to {place} first", "adds to it"],
            false => &["keeps {place} in hand", "keeps it"],
        },
    );
    Finding::of(weight, fault, vec![keeps])
}

/// Every right turn lets them capture, and then captures more.
pub fn exchange(case: &Case) -> Option<Finding> {
    let better = case.better();
    // A sentence has no room for a chain as well.
    (better.own().len() == 1 && case.gap(|it| -it.in_turn(1, Turn::captured)) < 0).then_some(())?;
    let price = Threat::of(better.line.turn(1)?)?;
    let (capture, weight) = prepared(case)?;
    // The story must end there, and not with another capture of theirs.
    let rest = PerfectLine::after_turn(&better.line.turn(2)?, 1, case.oracle);
    let gain = i32::from(captured(&capture.last())) - i32::from(price.turn.captured());
    (gain > rest.turn(1).map_or(0, |it| it.captured().into()) && gain > 1).then_some(())?;
    let misses = capture.clone().point(&[
        "misses an exchange: with best play {you} lose a few seeds, and {last} then captures {prey}",
        "misses an exchange",
    ]);
    let gives_up = Event::captures(better.through(1))?.detail(&["allows a capture,"]);
    let wins = capture.clone().detail(&["but with best play {last} captures more from {prey}"]);
    Finding::of(weight, vec![misses, capture.point(UNSAID)], vec![gives_up, wins])
}
