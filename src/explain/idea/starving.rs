//! In the middle game, a turn leaves them small moves that it could have denied them.

use std::mem;

use super::about::{About, WITH_CAPTURES};
use super::big_pit::{HOARD, opens_one};
use super::shape::{FEW_SHORT_PITS, clears_an_overflow, overflow_lead, overflow_worth};
use crate::explain::account::{Account, Event, Shape, What};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::{Clause, Wordings, fullest_if};
use crate::explain::fact::shape::{BIG, OVERFLOW_COST};
use crate::explain::perfect::PerfectLine;
use crate::rules::{BySide, Pit, Position, Turn};

pub const ABOUT: About = About {
    name: "starving",
    title: "Starving them",
    lesson: "starving",
    comes_up_under: WITH_CAPTURES,
    question: &["After {turn}, how many small moves do they have?"],
};

/// How many turns after the mover's the end may be, for a person to see that they are running out of seeds.
const TURNS_TO_RUN_OUT: usize = 5;

/// A difference of one short pit counts only if it outlasts their reply, or leaves them none.
pub fn lasting(case: &Case) -> Option<Finding> {
    let them = case.them();
    let is_clear = more_short_pits(case)? > 1 || case.all(|right| right.count(them, Shape::Short) == 0);
    let lasts = case.gap(|it| -Shape::Short.count(&it.line.position_after(1), them)) > 0;
    (is_clear || lasts).then(|| find(case))?
}

/// They have no short pit after a right turn, and several after the wrong one.
pub fn outright(case: &Case) -> Option<Finding> {
    (case.all(|right| right.count(case.them(), Shape::Short) == 0) && more_short_pits(case)? > 1)
        .then(|| find(case).or_else(|| by_the_gift(case)))?
}

pub fn find(case: &Case) -> Option<Finding> {
    let gap = more_short_pits(case)?;
    // The wrong turn must not be better off once every part of the shape is counted.
    let shape = |it: &Account| Shape::Short.lead(&it.after(), case.side()) + 2 * overflow_lead(case, it);
    let short_pits = Some(gap.min(case.gap(shape))).filter(|&it| it > 0)?;
    told(case, (short_pits * overflow_worth(&case.start()) + 1) / 2, Vec::new())
}

/// The wrong turn may clear an overflow, but pays for it with seeds that refill their empty pits.
pub fn by_the_gift(case: &Case) -> Option<Finding> {
    let more = case.gap(|it| -i32::from(it.turn.given())).min(case.gap(|it| it.turn.gain()));
    let (weight, cleared) = (more + more_short_pits(case)?, -case.gap(|it| overflow_lead(case, it)));
    // One more short pit does not outweigh an overflowing one.
    let is_outweighed = cleared <= 0 || more_short_pits(case)? > 1 && weight >= OVERFLOW_COST * cleared;
    (more > 0 && is_outweighed && !fed(case).is_empty()).then_some(())?;
    told(case, weight, Vec::from_iter(clears_an_overflow(case)))
}

/// How many more short pits the wrong turn leaves them, where that matters: one more is nothing to a side that has
/// several.
fn more_short_pits(case: &Case) -> Option<i32> {
    let them = case.them();
    let most = case.most(|right| right.count(them, Shape::Short));
    Some(case.wrong.count(them, Shape::Short) - most).filter(|&gap| gap > 0 && most < FEW_SHORT_PITS + gap)
}

/// Their empty pits that the wrong turn alone makes into short ones.
fn fed(case: &Case) -> Vec<Pit> {
    let stays_empty =
        |pit| case.start().seeds(case.them(), pit) == 0 && case.all(|it| it.after().seeds(case.them(), pit) == 0);
    Shape::Short.pits(&case.wrong.after(), case.them()).into_iter().filter(|&pit| stays_empty(pit)).collect()
}

/// Whether they are better off with the seeds in this pit than with the same seeds in their store. If so, it is the move
/// that they need.
fn needs_the_move(case: &Case, pit: Pit) -> bool {
    let (board, them) = (case.wrong.after(), case.them());
    let mut halves = BySide::from_fn(|side| board.half(side));
    halves[them][Pit::ALL.len()] += mem::take(&mut halves[them][pit.index()]);
    let banked = Position::new(halves.south, halves.north, them).map(|it| it.with_rules(board.rules()));
    !case.oracle.can_search() || banked.is_ok_and(|it| case.oracle.value_for(&it, them) < case.oracle.value(&board))
}

fn told(case: &Case, weight: i32, mut fault: Vec<Clause>) -> Option<Finding> {
    let (wrong, better, them) = (case.wrong, case.better(), case.them());
    // Small moves are beside the point if a right turn pays for them with a sizeable capture.
    (case.gap_in_captures() > -i32::from(HOARD)).then_some(())?;
    let count = |it: &Account, wordings| Event::shape(it.own(), them, Shape::Short).point(wordings);
    let feeds = |pit, wordings| Event::holds(wrong.own(), them, pit).detail(wordings);
    let is_one = wrong.count(them, Shape::Short) == 1;
    let has_waited = wrong.line.turn(1).is_some_and(|reply| reply.given() == 0 && reply.captured() == 0);
    let gives_them = fullest_if(has_waited, GIVES_THEM);
    fault.extend(match fed(case)[..] {
        // To fill their short pits with a bigger gift is not to starve them.
        [] if case.gap(|it| -i32::from(it.turn.given())) < 0 => return None,
        // Nor is it to capture one.
        [] if case.most(|right| right.turn.captured()) > wrong.turn.captured() => return None,
        [] if is_one => {
            vec![count(wrong, &["leaves {them} a short pit to wait with, {pits}", "leaves {them} a short pit"])]
        }
        [] => vec![count(wrong, &["leaves {them} {many} short pits to wait with", "leaves {them} more short pits"])],
        [pit] if !has_waited || !needs_the_move(case, pit) => return None,
        // Beside a big pit that is poured out, seeds that they make no use of are a small matter.
        _ if !has_waited && opens_one(wrong, &case.start()) => return None,
        [pit] if is_one => {
            vec![feeds(pit, &["feeds {place},"]), count(wrong, &["giving {them} a short pit to wait with"])]
        }
        [pit] => vec![feeds(pit, &["feeds {place},"]), count(wrong, gives_them)],
        [pit, ..] => vec![feeds(pit, &["feeds {their} empty pits,"]), count(wrong, gives_them)],
    });
    let starves: Wordings = match better.count(them, Shape::Short) {
        0 => &["leaves {them} no short pit", "leaves none"],
        1 => &["leaves {them} a single short pit", "leaves fewer"],
        _ => &["leaves {them} only {many} short pits", "leaves {them} fewer"],
    };
    Finding::of(weight, fault, vec![count(better, starves)])
}

const GIVES_THEM: Wordings = &[
    "so {they} have {many} short pits to wait with",
    "so {they} have {many} short pits",
    "giving {them} more short pits",
];

/// They are about to run out of seeds and let the mover sweep a full row, and the wrong turn feeds them.
pub fn running_out(case: &Case) -> Option<Finding> {
    let (wrong, better, side, them) = (case.wrong, case.better(), case.side(), case.them());
    let is_nearly_empty = |right: &Account| right.turn.given() == 0 && right.after().seeds_at_home(them) < BIG;
    (wrong.turn.given() > 0 && case.all(is_nearly_empty) && case.oracle.can_search()).then_some(())?;
    // If a big capture is what empties their side, that is the idea.
    (i32::from(case.most(|right| right.turn.captured())) < case.cost).then_some(())?;
    // The sweep would be half the story beside a big pit that they capture on the way.
    case.all(|right| right.in_turn(1, Turn::taken) < BIG.into()).then_some(())?;
    let end = |it: &Account| {
        let line = PerfectLine::after_turn(&it.turn, TURNS_TO_RUN_OUT, case.oracle);
        let swept: u8 = line.sowings().last()?.row_before_sweep(side).iter().sum();
        (line.end().is_over() && swept >= BIG && i32::from(swept) > case.cost).then_some(line)
    };
    let line = end(better).filter(|_| end(wrong).is_none() && case.all(|it| it == better || end(it).is_some()))?;
    let is_sure = Turn::all(&better.after()).iter().all(|reply| reply.after().is_over());
    let ends = Event::on(line.sowings(), What::Ends);
    let (when, so): (Wordings, Wordings) = match is_sure {
        true if better.after().is_over() => (
            &[", when {you} could end the game now and sweep {swept}", ""],
            &[", and ends the game so that {you} sweep {swept}", ""],
        ),
        true => (
            &["just as {they} are about to empty {their} side and let {to_you} sweep {swept}", ""],
            &[", so {their} next turn empties {their} side and {you} sweep {swept}", ""],
        ),
        false => (
            &[
                ", when with best play {they} would soon run out and let {to_you} sweep {swept}",
                ", when with best play {they} would soon run out",
                "",
            ],
            &[", so with best play {they} soon run out and {you} sweep {swept}", ""],
        ),
    };
    let fault = vec![Event::hands_over(wrong.own()).point(&["feeds {them}"]), ends.clone().detail(when)];
    let merit = vec![Event::hands_over(better.own()).point(&["feeds {them} nothing"]), ends.detail(so)];
    Finding::of(case.cost, fault, merit)
}
