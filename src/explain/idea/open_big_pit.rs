//! In the middle game, a turn clings to a big pit that will cost more later.

use super::about::{About, WITH_CAPTURES};
use super::big_pit::{lost, opening, opens_one};
use crate::explain::account::{Event, Shape, What};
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
    // With two big pits, the question is which to open.
    (!opens_one(wrong, &case.start())).then_some(())?;
    let clings = |wordings| Event::on(wrong.own(), What::Kept(side, pit)).point(wordings);
    let (weight, fault) = match fate.what {
        // A capture any further on is out of sight.
        What::Captures { .. } if fate.turn() > TURNS_IN_SIGHT => return None,
        What::Captures { .. } => {
            let falls = &["which with best play {attacker} captures", "which with best play is captured"];
            (
                lost(&fate),
                vec![
                    clings(&["clings to the hoard in {place},", "clings to {your} hoard,"]),
                    fate.clone().detail(falls),
                ],
            )
        }
        // What shows on the board is one more overflowing pit.
        _ if case.gap(|it| -it.count(side, Shape::Overflowing)) <= 0 => return None,
        // Each seed that joins it meanwhile is one that could have been waited with.
        _ => {
            let leaves = clings(&["leaves {your} big pit overflowing", "leaves it overflowing"]);
            let grows = match Event::outwaited(wrong.own(), side) {
                Some(outwaited) => {
                    outwaited.detail(&[", and it only grows while {they} outwait {to_you}", ", and it can only grow"])
                }
                None => Event::sows(wrong.own()).detail(&[", and it can only grow", ""]),
            };
            (2 * later, vec![leaves, grows])
        }
    };
    let opens = Event::hands_over(opening(better, pit)?).detail(match fate.what {
        What::Captures { .. } => &["opens the big pit in time"],
        _ => &["opens the big pit before it grows", "opens it now"],
    });
    Finding::of(weight, fault, vec![opens])
}
