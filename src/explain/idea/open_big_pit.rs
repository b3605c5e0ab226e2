//! In the middle game, a turn clings to a big pit that will cost more later.

use super::about::{About, WITH_CAPTURES};
use super::big_pit::{lost, opening};
use crate::explain::account::{Event, What};
use crate::explain::case::{Case, Finding};
use crate::explain::fact::shape::big_pits;

pub const ABOUT: About = About {
    name: "open-big-pit",
    title: "Opening a big pit in time",
    lesson: "big-pit",
    comes_up_under: WITH_CAPTURES,
    question: &["Can you really keep your big pit until the sweep?"],
};

/// Their second reply, counted from 0.
const TURNS_IN_SIGHT: usize = 3;

pub fn find(case: &Case) -> Option<Finding> {
    let (wrong, better, side) = (case.wrong, case.better(), case.side());
    let is_opened = |pit: &_| opening(wrong, *pit).is_none() && case.all(|right| opening(right, *pit).is_some());
    let pit = big_pits(&case.start(), side).into_iter().find(is_opened)?;
    let fate = wrong.fate(side, pit, case.oracle)?;
    let later = lost(&fate) - i32::from(case.most(|right| right.turn.given()));
    // Of two big pits, the one to keep is the one nearer the store. Where it is not, no short reason says why.
    let opened = big_pits(&case.start(), side).into_iter().find(|&other| opening(wrong, other).is_some());
    opened.is_none_or(|opened| opened > pit).then_some(())?;
    let clings = Event::on(wrong.own(), What::Kept(side, pit)).point(match opened {
        Some(_) => &["keeps {place}, the big pit further from {your} store,", "keeps the further big pit,"],
        None => &["clings to the hoard in {place},", "clings to {your} hoard,"],
    });
    let (weight, mut fault) = match fate.what {
        // A capture any further on is out of sight.
        What::Captures { .. } if fate.turn() > TURNS_IN_SIGHT => return None,
        What::Captures { .. } => (
            lost(&fate),
            vec![
                fate.clone().detail(&["which with best play {attacker} captures", "which with best play is captured"]),
            ],
        ),
        // Each seed that joins it meanwhile is one that could have been waited with.
        _ => (
            2 * later,
            match Event::outwaited(wrong.own(), side).filter(|_| opened.is_none()) {
                Some(outwaited) => vec![
                    outwaited.detail(&["though {they} can outwait {to_you}"]),
                    fate.clone().detail(&[", so it only grows into a bigger gift", ""]),
                ],
                None => vec![fate.clone().detail(&[
                    "which with best play does not last until the sweep, and grows into a bigger gift",
                    "which with best play ends as a bigger gift",
                ])],
            },
        ),
    };
    fault.insert(0, clings);
    let opens = Event::hands_over(opening(better, pit)?).detail(match fate.what {
        What::Captures { .. } => &["opens the big pit in time"],
        _ => &["opens the big pit before it grows", "opens it now"],
    });
    Finding::of(weight, fault, vec![opens])
}
