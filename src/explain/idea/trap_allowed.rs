//! The reply makes a threat that cannot be escaped.

use super::about::{About, WITH_CAPTURES};
use super::trap;
use crate::explain::account::{Account, Event, Prize, What};
use crate::explain::case::{Case, Finding, TURNS_IN_SIGHT};
use crate::explain::clause::{UNSAID, Wordings, fullest_if};
use crate::explain::fact::threat::Threat;
use crate::explain::fact::turn::Turn;
use crate::explain::perfect::PerfectLine;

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
    let weight = Some(i32::from(loss) - i32::from(worst) - head_start.max(0)).filter(|&weight| weight > 0)?;
    let (line, left) = (wrong.through(1), worst_trap(better));
    let secures = Event::secures(line, prize);
    // A pit that is empty on the board is not named for a threat.
    let is_shown = case.start().seeds(case.them(), reply.first().pit()) > 0;
    let (mut fault, seeds) = if case.is_ending() {
        // With one legal pit the mover would give the same, threat or no threat. Nor is a threat the difference if a
        // right turn allows one too.
        (reply.after().legal_pits().count() > 1 && worst == 0).then_some(())?;
        let is_new = |threat: &Threat| Threat::to(threat.prey(), case.them(), &wrong.after()).is_none();
        let threat = Threat::by(case.them(), &reply.after()).filter(is_new)?;
        let seeds = Some(reply.after().seeds(case.side(), threat.prey())).filter(|&seeds| seeds > 0)?;
        let threatens = Event::threatens_by(line, &threat).detail(fullest_if(
            is_shown,
            &["lets {by} make a threat to {prey}", "lets {them} make a threat to {prey}"],
        ));
        let costs =
            secures.clone().detail(&["that {you} cannot meet without losing seeds", "that costs {to_you} seeds"]);
        (vec![threatens, costs], seeds)
    } else {
        let (falls, seeds) = trap::one_falls(line)?;
        // It is no reason if perfect play declines the capture.
        let sprung = || PerfectLine::after_turn(&wrong.turn, TURNS_IN_SIGHT, case.oracle).turn(TURNS_IN_SIGHT);
        (!case.oracle.can_search() || sprung().is_some_and(|turn| turn.captured() > 0)).then_some(())?;
        let sets = Event::sows(line)
            .detail(fullest_if(is_shown, &["lets {by} set a trap:", "lets {them} set a trap:", "allows a trap:"]));
        let costs = secures.clone().detail(match (left, loss) {
            (0, _) => &["{you} cannot stop a capture of {seeds}", "{you} cannot stop a capture"],
            (_, 5..) if 2 * worst <= loss => {
                &["{you} cannot stop a capture of {seeds}", "{you} cannot stop a big capture"]
            }
            _ => return None,
        });
        (vec![sets, costs, falls.detail(&["from {pits}"])], seeds)
    };
    fault.push(secures.point(UNSAID));
    let merit: Wordings = match (left, case.is_ending()) {
        (0, false) => &["allows no trap", "does not"],
        (0, true) => &["leaves {to_you} a free answer to any threat", "allows no costly threat"],
        _ => &["allows no trap that costs as much", "allows no big one", "allows less"],
    };
    let merit = Event::forced(better.own(), What::NoTrap { prize, most: left }).point(merit);
    Some((Finding::of(weight, fault, vec![merit])?, seeds))
}

pub fn find(case: &Case) -> Option<Finding> {
    Some(allowed(case)?.0)
}
