//! A right turn prepares the turn after it: a pit that is ready, or a capture.

use super::about::{About, WITH_CAPTURES};
use crate::explain::account::{Account, Event, What};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::{Clause, UNSAID, Wordings};
use crate::explain::fact::chain::ready_pits;
use crate::explain::fact::threat::Threat;
use crate::explain::fact::turn::Turn;
use crate::rules::{Pit, Position};

pub const ABOUT: About = About {
    name: "next-turn",
    title: "Preparing your next turn",
    lesson: "traps",
    comes_up_under: WITH_CAPTURES,
    question: &["What will you have ready for your next turn?"],
};

pub fn ready(case: &Case) -> Option<Finding> {
    let (wrong, better, side) = (case.wrong, case.better(), case.side());
    // The better next turn must not have been paid for in the two turns before it.
    let banks = case.gap(|it| it.in_turn(2, Turn::banked));
    let weight = Some(banks.min(case.gap(|it| it.line.end().lead(side)))).filter(|&weight| weight > 0)?;
    let is_ready = |position: Position, pit: &Pit| ready_pits(&position.with_mover(side)).contains(pit);
    let is_used = |it: &Account, pit: &Pit| {
        let sows_it = it.line.turn(2).is_some_and(|next| next.pits().contains(pit));
        is_ready(it.after(), pit) && is_ready(it.line.position_after(1), pit) && sows_it
    };
    // A capture that is as big as the cost is the point, and not the extra move before it.
    (case.gap(|it| it.in_turn(2, Turn::captured)) < case.cost.max(4)).then_some(())?;
    let comes_anyway = |pit: &Pit| {
        wrong.line.turn(2).is_some_and(|next| next.sowings().iter().any(|it| it.pit() == *pit && it.is_extra_move()))
    };
    let is_prepared = |pit: &Pit| {
        case.all(|right| is_used(right, pit))
            && !comes_anyway(pit)
            && !Turn::all_from(wrong.first()).iter().any(|it| is_ready(it.after(), pit))
    };
    // A pit that is ready already needs no preparing, and one that is ready only after a whole lap does not look it.
    let is_plain =
        |pit: &Pit| !is_ready(case.start(), pit) && better.after().seeds(side, *pit) == pit.distance_to_store();
    let pit = Pit::ALL.into_iter().filter(is_plain).rfind(is_prepared)?;
    let ready = Event::on(better.own(), What::Ready(side, pit));
    let misses = ready.clone().point(match wrong.first().pit() == pit {
        true => &["is sown too soon: with more seeds it would be ready for {your} next turn", "sows it too soon"],
        false => &["misses the chance to have {place} ready for {your} next turn", "does not"],
    });
    let prepares = ready.point(&["has {place} ready for {your} next turn", "makes it ready"]);
    let chain = Event::banks(better.through(2));
    Finding::of(weight, vec![misses], vec![prepares, chain.aside(UNSAID)])
}

/// Every right line captures on the next turn whichever perfect reply they choose, and the wrong turn sows the
/// attacker or adds to it.
pub fn capture(case: &Case) -> Option<Finding> {
    let (wrong, better, side) = (case.wrong, case.better(), case.side());
    let next = |it: &Account| it.in_turn(2, Turn::taken);
    let weight = Some(case.gap(next).min(case.gap_in_captures())).filter(|&weight| weight > 0)? + 1;
    let threat = Threat::of(better.line.turn(2)?).filter(|threat| threat.turn.sowings().len() == 1)?;
    let attacker = threat.turn.last().pit();
    let seeds = |it: &Account, pit| it.after().seeds(side, pit);
    let holds = |pit, wordings| Event::holds(wrong.own(), side, pit).detail(wordings);
    let captures = Event::captures(better.through(2))?;
    // A pit that is empty on the board is not named, so the capture must be big enough to speak for itself.
    let is_on_the_board = case.start().seeds(case.them(), threat.prey()) > 0;
    (is_on_the_board || threat.turn.captured() > 2).then_some(())?;
    (wrong.turn.captured() <= case.least(|right| right.turn.captured())).then_some(())?;
    let attack = threat.turn.last();
    let is_sown = |it: &Account| it.turn.pits().contains(&attacker);
    let pays = |wordings| captures.clone().point(wordings);
    let could = || match is_on_the_board {
        true => pays(&["capture {prey} next turn, with best play", "capture next turn, with best play"]),
        false => pays(&["capture {size} next turn, with best play", "capture next turn, with best play"]),
    };
    let (fault, instead): ([Clause; 2], Wordings) = if wrong.own().len() == 1 && is_sown(wrong) && !is_sown(better) {
        let too_soon = holds(attacker, &["is sown too soon: kept a turn,"]);
        let pays = match attack.seeds() > wrong.first().seeds() {
            true => pays(&[
                "with best play it grows to {count} and captures {prey}",
                "with best play it grows, and captures",
            ]),
            false if is_on_the_board => pays(&["with best play it captures {prey}", "with best play it captures"]),
            false => pays(&["with best play it captures {size}", "with best play it captures"]),
        };
        ([too_soon, pays], &[PREPARES, "waits"])
    } else if case.start().seeds(side, attacker) > 0
        && !is_sown(better)
        && case.gap(|it| -i32::from(seeds(it, attacker))) > 0
    {
        ([holds(attacker, &["adds to {place}, which could otherwise"]), could()], &[PREPARES, "does not"])
    } else {
        return None;
    };
    let is_perfect = |reply: &Turn| reply.sowings().iter().all(|it| case.oracle.is_perfect(it));
    let escapes = |reply: &Turn| Threat::to(threat.prey(), side, &reply.after()).is_none();
    (case.oracle.can_search() && !Turn::all(&better.after()).iter().any(|it| escapes(it) && is_perfect(it)))
        .then_some(())?;
    Finding::of(weight, fault.to_vec(), vec![captures.point(instead)])
}

const PREPARES: &str = "prepares a capture by {attacker} next turn, with best play";
