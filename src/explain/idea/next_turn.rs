//! A right turn makes sure of a better turn after it, whatever they reply.

use super::about::{About, WITH_CAPTURES};
use crate::explain::account::{Account, Event, Prize, What};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::UNSAID;
use crate::explain::fact::chain::ready_pits;
use crate::explain::fact::turn::Turn;
use crate::rules::Pit;

pub const ABOUT: About = About {
    name: "next-turn",
    title: "Preparing your next turn",
    lesson: "traps",
    comes_up_under: WITH_CAPTURES,
    question: &["What will you have ready for your next turn?"],
};

pub fn find(case: &Case) -> Option<Finding> {
    let secured = |it: &Account| i32::from(Prize::Bank.conceded_in(&it.after()));
    let (wrong, better) = (case.wrong, case.better_by(secured));
    // Another end to the wrong turn may secure as much.
    let could = Turn::all_from(wrong.first()).iter().map(|it| Prize::Bank.conceded_in(&it.after())).max()?;
    let gets = Prize::Bank.open_in(&wrong.line.turn(1)?.after());
    // The better next turn must not have been paid for in the two turns before it.
    let lead = case.gap(|it| it.line.end().lead(case.side()));
    let weight = (case.least(secured) - i32::from(gets.max(could))).min(lead);
    let stays_ready =
        |it: &Account, pit: &Pit| Turn::all(&it.after()).iter().all(|reply| ready_pits(&reply.after()).contains(pit));
    let is_ready = |it: &Account, pit: &Pit| ready_pits(&it.after().with_mover(case.side())).contains(pit);
    let is_prepared =
        |pit: &Pit| case.all(|right| is_ready(right, pit) && stays_ready(right, pit)) && !stays_ready(wrong, pit);
    let secures = Event::secures(better.own(), Prize::Bank);
    let merit = secures.clone().point(&[
        "makes sure of banking {seeds} next turn",
        "makes sure of {seeds}",
        "makes sure of more",
    ]);
    let fault = match Pit::ALL.into_iter().rfind(|pit| weight > 0 && is_prepared(pit)) {
        Some(pit) => Event::forced(better.own(), What::Ready(case.side(), pit)).point(&[
            "misses the chance to have {place} ready next turn, whatever {they} reply",
            "misses having {place} ready next turn",
        ]),
        None => Event::leaves(wrong.through(1), Prize::Bank).detail(match gets {
            0 => &[
                "leaves {to_you} nothing to bank next turn, after {by}",
                "can leave {to_you} nothing to bank next turn",
            ],
            _ => &[
                "leaves {to_you} only {seeds} to bank next turn, after {by}",
                "can leave {to_you} only {seeds} to bank next turn",
                "can leave {to_you} less to bank next turn",
            ],
        }),
    };
    Finding::of(weight, vec![Event::sows(wrong.own()).detail(UNSAID), fault, secures.point(UNSAID)], vec![merit])
}
