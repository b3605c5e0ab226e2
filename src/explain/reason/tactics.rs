//! The tests for captures, chains and traps. What a right pit allows, and what the wrong one could have had, are
//! counted on the board, so a reason holds whether or not perfect play would go for it.

use super::case::{Case, Finding, gap};
use super::{Aim, Reason};
use crate::explain::fact::chain::{Spoiling, ready_pits};
use crate::explain::fact::threat::Threat;
use crate::explain::fact::trap::{capture_left, unavoidable_loss, unstoppable};
use crate::explain::fact::turn::{Turn, captured, most, most_from};
use crate::explain::perfect::PerfectLine;
use crate::rules::{Pit, Position, Sowing};

impl Case<'_> {
    /// What a capture of this size counts for: in an ending, the capturing seed was the captor's already.
    fn worth(&self, captured: u8) -> u8 {
        captured.saturating_sub(self.is_ending().into())
    }

    /// What the side to move cannot help losing in the next two turns.
    fn trapped(&self, position: &Position) -> u8 {
        if self.is_ending() { unavoidable_loss(position).max(0) as u8 } else { unstoppable(position) }
    }
}

/// The most of `gain` that the reply to a line's first turn can gather.
fn allows(line: &PerfectLine, gain: fn(&Sowing) -> u8) -> u8 {
    most(&line.first_turn().after(), gain)
}

pub fn capture_allowed(case: &Case) -> Option<Finding> {
    let threat = Threat::of(case.wrong.turn(1)?)?;
    let right = case.most(|line| allows(line, captured));
    let (loss, turn) = (case.worth(threat.turn.captured()), case.wrong.first_turn());
    let leaves_it_too =
        |line: &PerfectLine| Threat::targets(threat.attacker(), &line.position_after(0)).contains(&threat.prey());
    let shared = case.rights.iter().any(leaves_it_too).then_some(right);
    // The first sowing is to blame only if no other end to its turn would have been as safe as a right one.
    (capture_left(&turn.first()) > right).then_some(())?;
    // In an ending, feeding them is told as part of the gift, whatever a right turn gives.
    let rights: Vec<Turn> = case.rights.iter().filter(|_| !case.is_ending()).map(PerfectLine::first_turn).collect();
    gap(loss, case.worth(right), || Some(Reason::capture_allowed(&turn, threat, shared, &rights)))
}

pub fn capture_missed(case: &Case) -> Option<Finding> {
    let right = Threat::of(case.with_least(|line| line.first_turn().captured())?.first_turn())?;
    let gets = most_from(&case.wrong.first(), captured);
    gap(case.worth(right.turn.captured()), case.worth(gets), || Some(Reason::CaptureMissed { right }))
}

pub fn chain_allowed(case: &Case) -> Option<Finding> {
    let reply = case.wrong.turn(1).filter(|reply| reply.sowings().len() > 1)?;
    let right = case.most(|line| allows(line, Sowing::banked));
    let is_ready = |line: &PerfectLine, pit: &Pit| ready_pits(&line.first_turn().after()).contains(pit);
    let is_ready_here_alone = |pit: &Pit| is_ready(case.wrong, pit) && !case.rights.iter().any(|it| is_ready(it, pit));
    // A pit is to blame only if they could not do most of the harm without it. Relays give too many turns to tell.
    let is_needed = |pit: &Pit| {
        let does_without = |turn: &Turn| !turn.pits().contains(pit) && 2 * turn.banked() > reply.banked() + right;
        let before = reply.first().before();
        !before.rules().has_relays() && !Turn::all(&before).iter().any(does_without)
    };
    gap(reply.banked(), right, || {
        let readied = reply.pits().into_iter().filter(is_ready_here_alone).find(is_needed);
        Some(Reason::ChainAllowed { reply: reply.clone(), readied, right })
    })
}

pub fn chain_missed(case: &Case) -> Option<Finding> {
    let plan = case.with_least(|line| line.first_turn().banked())?.first_turn();
    let (wrong, right) = (case.wrong.first(), plan.banked());
    let gets = most_from(&wrong, Sowing::banked);
    gap(right, gets, || match wrong.is_extra_move() {
        _ if !plan.first().is_extra_move() => None,
        // A right pit may bank as much without an extra move.
        false if !case.rights.iter().all(|it| it.first().is_extra_move()) => None,
        true => {
            let rights: Vec<Sowing> = case.rights.iter().map(PerfectLine::first).collect();
            Some(Reason::wrong_order(Aim::Bank, &wrong, (&plan, &rights), gets, right))
        }
        false => Some(Reason::ChainMissed { right: plan.clone() }),
    })
}

pub fn poor_exchange(case: &Case) -> Option<Finding> {
    let net = |(yours, theirs): (u8, u8)| i32::from(yours) - i32::from(theirs);
    let exchange = |line: &PerfectLine| (line.first_turn().banked(), allows(line, Sowing::banked));
    let right = exchange(case.with_least(|line| net(exchange(line)))?);
    let reply = case.wrong.turn(1)?.banked();
    gap(net(right), net((case.wrong.first_turn().banked(), reply)), || Some(Reason::PoorExchange { reply, right }))
}

pub fn trap_allowed(case: &Case) -> Option<Finding> {
    let reply = case.wrong.turn(1)?;
    // A reply that pays for its trap with a gift has not gained what the trap takes.
    let price = |reply: &Turn| if case.is_ending() { reply.given() } else { 0 };
    let loss = Some(case.trapped(&reply.after())).filter(|&loss| loss > 0 && price(&reply) == 0)?;
    let prey = Threat::by(case.side().other(), &reply.after()).map(|threat| threat.prey());
    let worst = |line: &PerfectLine| {
        let replies = Turn::all(&line.first_turn().after());
        replies.iter().map(|reply| case.trapped(&reply.after()).saturating_sub(price(reply))).max().unwrap_or(0)
    };
    // With no threat, a loss in an ending is a forced gift.
    (prey.is_some() || !case.is_ending()).then_some(())?;
    gap(loss, case.most(worst), || Some(Reason::TrapAllowed { reply, prey, loss }))
}

pub fn trap_missed(case: &Case) -> Option<Finding> {
    let sets = |turn: &Turn| case.trapped(&turn.after());
    let right = case.with_least(|line| sets(&line.first_turn()))?.first_turn();
    let prey = Threat::by(case.side(), &right.after()).map(|threat| threat.prey());
    let loss = Some(sets(&right)).filter(|&loss| loss > 0 && (prey.is_some() || !case.is_ending()))?;
    let gets = Turn::all_from(case.wrong.first()).iter().map(sets).max()?;
    // A small trap is no reason against a turn that banks more at once.
    let head_start = if case.is_ending() { 0 } else { case.wrong.first_turn().banked().saturating_sub(right.banked()) };
    let needs_extra_move = case.rights.iter().all(|line| line.first().is_extra_move());
    gap(loss, gets + head_start, || {
        Some(Reason::TrapMissed { prey, loss, needs_extra_move, right_captures: right.captured() })
    })
}

pub fn next_turn(case: &Case) -> Option<Finding> {
    let banked = |line: &PerfectLine, turn| line.turn(turn).map_or(0, |turn| turn.banked());
    let right = case.with_least(|line| banked(line, 2))?.turn(2)?;
    let gets = most(&case.wrong.turn(1)?.after(), Sowing::banked);
    // The better next turn must not have been paid for in the two turns before it.
    let lead = |line: &PerfectLine| line.end().lead(case.side());
    let weight = (i32::from(right.banked()) - i32::from(gets)).min(lead(case.with_least(lead)?) - lead(case.wrong));
    gap(weight, 0, || Some(Reason::NextTurn { gets, right }))
}

impl Reason {
    /// For an extra move after which the turn gathers `gets`, where `plan` gathers `right`. A spoiling is blamed only
    /// if none of the `rights` does the same.
    pub fn wrong_order(aim: Aim, wrong: &Sowing, (plan, rights): (&Turn, &[Sowing]), gets: u8, right: u8) -> Reason {
        let is_shared = |spoiling: &Spoiling, right: &Sowing| match *spoiling {
            Spoiling::FillsLanding(pit) => right.after().seeds(right.side(), pit) > 0,
            Spoiling::Overfills { planned, .. } => right.after().seeds(right.side(), planned.pit()) > planned.seeds(),
            Spoiling::TooEarly { .. } => false,
            Spoiling::Crowds { .. } => right != &plan.first() && Spoiling::all(right, plan).contains(spoiling),
        };
        // Relays empty and refill so many pits that no one count is to blame.
        let spoilings = if wrong.rules().has_relays() { Vec::new() } else { Spoiling::all(wrong, plan) };
        let spoiling = spoilings.into_iter().find(|it| !rights.iter().any(|right| is_shared(it, right)));
        let landing = plan.last().taking().map(|capture| capture.landing);
        Reason::WrongOrder { aim, spoiling, landing, gets, right }
    }
}
