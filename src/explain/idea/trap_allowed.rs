//! The reply makes a threat that cannot be escaped.

use super::about::{About, WITH_CAPTURES};
use super::trap;
use crate::explain::account::{Account, Event, Prize, What};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::{UNSAID, Wordings};
use crate::explain::fact::threat::Threat;
use crate::explain::fact::turn::Turn;

pub const ABOUT: About = About {
    name: "trap-allowed",
    title: "Walking into a trap",
    lesson: "traps",
    comes_up_under: WITH_CAPTURES,
    question: &["After {first}, what could {opener} threaten?"],
};

/// The finding, and the seeds in the pit that is threatened.
pub fn allowed(case: &Case) -> Option<(Finding, u8)> {
    let (wrong, better, prize) = (case.wrong, case.better(), trap::prize(case));
    // A reply that pays for its trap with a gift has not gained what the trap takes.
    let price = |reply: &Turn| if case.is_ending() { reply.given() } else { 0 };
    let reply = wrong.line.turn(1).filter(|reply| price(reply) == 0)?;
    let threat = Threat::by(case.them(), &reply.after())?;
    let loss = Some(prize.conceded_in(&reply.after())).filter(|&loss| loss > 0)?;
    let worst_trap = |it: &Account| {
        let sets = |reply: &Turn| prize.conceded_in(&reply.after()).saturating_sub(price(reply));
        Turn::all(&it.after()).iter().map(sets).max().unwrap_or(0)
    };
    // A trap is no worse than a capture as big that a right turn allows at once.
    let worst = case.most(|right| worst_trap(right).max(right.allows(prize)));
    let head_start = match prize {
        Prize::Gain => wrong.turn.gain() - case.least(|right| right.turn.gain()),
        _ => i32::from(wrong.turn.captured()) - i32::from(case.least(|right| right.turn.captured())),
    };
    let (line, left) = (wrong.through(1), worst_trap(better));
    let costs: Wordings = match (case.is_ending(), worst) {
        (true, 0) => {
            &[", which {you} cannot meet without losing seeds", ", which costs {to_you} seeds", ", at a cost", ""]
        }
        (true, _) => &[", which {you} cannot meet without losing {seeds}", ", at a greater cost"],
        (false, _) => &[
            ", and {you} cannot stop a capture of {seeds}, there or elsewhere",
            ", and then {you} cannot stop a capture",
            "with a trap",
        ],
    };
    let threatens =
        Event::threatens_by(line, &threat).detail(&["lets {by} threaten {prey}", "lets {them} threaten {prey}"]);
    let merit: Wordings =
        if left == 0 { &["allows no trap"] } else { &["allows no trap that costs as much", "allows no such trap"] };
    // Where a right turn allows a trap too, its size matters more than the pit that sets it.
    let costs = if left == 0 { Event::detail } else { Event::point }(Event::secures(line, prize), costs);
    let finding = Finding::of(
        i32::from(loss) - i32::from(worst) - head_start.max(0),
        vec![threatens, costs, Event::secures(line, prize).point(UNSAID)],
        vec![Event::forced(better.own(), What::NoTrap { prize, most: left }).point(merit)],
    )?;
    Some((finding, reply.after().seeds(case.side(), threat.prey())))
}

pub fn find(case: &Case) -> Option<Finding> {
    Some(allowed(case)?.0)
}
