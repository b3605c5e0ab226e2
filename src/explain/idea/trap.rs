//! A threat that no reply escapes.

use std::collections::BTreeSet;

use super::about::{About, WITH_CAPTURES};
use crate::explain::account::{Event, Prize, What};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::{UNSAID, Wordings};
use crate::explain::fact::threat::Threat;
use crate::explain::fact::trap::unstoppable;
use crate::explain::fact::turn::Turn;
use crate::rules::{Pit, Sowing};

pub const ABOUT: About = About {
    name: "trap",
    title: "Setting a trap",
    lesson: "traps",
    comes_up_under: WITH_CAPTURES,
    question: &["Can you make a threat that they cannot escape?"],
};

/// The size is that of the least capture, which need not be from the pit that is threatened.
const ALL_TOLD: &str = ", and every reply allows a capture of {seeds} or more, there or elsewhere";

/// In an ending a threat works as well if it can only be met by a gift.
pub fn prize(case: &Case) -> Prize {
    if case.is_ending() { Prize::Gain } else { Prize::Capture }
}

/// The finding, and the seeds in the pit that is threatened.
pub fn missed(case: &Case) -> Option<(Finding, u8)> {
    let (wrong, prize) = (case.wrong, prize(case));
    let sets = |turn: &Turn| i32::from(prize.conceded_in(&turn.after()));
    let better = case.better_by(|right| sets(&right.turn));
    let gets = Turn::all_from(wrong.first()).iter().map(sets).max()?;
    // A small trap is no reason against a turn that gains more at once.
    let head_start = match case.is_ending() {
        true => wrong.turn.taken().saturating_sub(case.least(|right| right.turn.taken())),
        false => wrong.turn.banked().saturating_sub(case.least(|right| right.turn.banked())),
    };
    let weight = case.least(|right| sets(&right.turn)) - gets - i32::from(head_start);
    let secures = Event::secures(better.own(), prize);
    let Some(threat) = Threat::by(case.side(), &better.after()) else {
        let falls = falls(better.own()).filter(|_| weight > 0 && unstoppable(&better.after()) > 0)?;
        let misses = falls.clone().detail(&[
            "misses a trap in which every reply leaves seeds for {to_you} to capture, in {pits}",
            "misses a trap in which every reply exposes a pit",
            "misses that trap",
        ]);
        let merit = falls.detail(&["leaves {them} no safe move: every reply exposes seeds in {pits}", "sets it"]);
        return Some((Finding::of(weight, vec![misses, secures.point(UNSAID)], vec![merit])?, 0));
    };
    let threatens = Event::threatens_by(better.own(), &threat);
    let (wins, works): (Wordings, Wordings) = match (case.is_ending(), gets) {
        (true, 0) => (
            &[", which costs {them} seeds whether {they} save it or not", ""],
            &[", which costs {them} seeds whether {they} save it or not", ""],
        ),
        (true, _) => (
            &[", which costs {them} {seeds} whether {they} save it or not", ", which costs {them} more"],
            &[", which costs {them} {seeds} whether {they} save it or not", ""],
        ),
        (false, 0) => (
            &[
                ALL_TOLD,
                ", and every reply allows a capture, there or elsewhere",
                ", to capture there or elsewhere",
                "",
            ],
            &[ALL_TOLD, ", and every reply allows a capture somewhere", ""],
        ),
        (false, _) => (
            &[ALL_TOLD, ", for a bigger capture there or elsewhere", ""],
            &[ALL_TOLD, ", for a bigger capture somewhere", ""],
        ),
    };
    let misses = threatens.clone().detail(&["misses a trap: {you} can threaten {prey}", "misses that trap"]);
    let merit = vec![threatens.detail(&["threatens {prey}", "sets it"]), secures.clone().detail(works)];
    let finding = Finding::of(weight, vec![misses, secures.clone().detail(wins), secures.point(UNSAID)], merit)?;
    Some((finding, better.after().seeds(case.them(), threat.prey())))
}

/// The pits that can be captured after one reply or another.
pub fn fallen(line: &[Sowing]) -> Option<BTreeSet<Pit>> {
    let last = line.last()?;
    Turn::all(&last.after()).iter().map(|reply| Some(Threat::by(last.side(), &reply.after())?.prey())).collect()
}

fn falls(line: &[Sowing]) -> Option<Event> {
    Some(Event::forced(line, What::OneFalls(fallen(line)?.into_iter().collect())))
}

pub fn find(case: &Case) -> Option<Finding> {
    Some(missed(case)?.0)
}
