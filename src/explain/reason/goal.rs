//! Reasons, hints and praise where the goal can be counted with no solver: to bank, to capture, to defend or to trap.

use std::cmp::Reverse;

use super::views::Reason;
use crate::explain::account::{Event, Prize};
use crate::explain::case::Shortfall;
use crate::explain::clause::Clause;
use crate::explain::fact::landing::{goes_round, is_quiet};
use crate::explain::fact::threat::Threat;
use crate::explain::fact::trap::{capture_left, unstoppable};
use crate::explain::fact::turn::{Turn, captured, most};
pub use crate::explain::idea::capture::clue as capture_clue;
pub use crate::explain::idea::chain::clue as chain_clue;
pub use crate::explain::idea::escape::clue as defence_clue;
use crate::explain::idea::exposure::{Cause, Exposure};
pub use crate::explain::idea::trap_puzzle::{clue as trap_clue, escape};
use crate::explain::idea::*;
use crate::rules::Sowing;

/// What a turn is to gather.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Bank,
    Capture,
    LapCapture,
}

/// Why a turn gathers less than `plan`. `rights` are the first sowings of all the turns that gather enough.
pub fn short_of(aim: Aim, wrong: &Turn, plan: &Turn, rights: &[Sowing]) -> Reason {
    let (short, first) = (Shortfall { wrong, plan, rights }, wrong.first());
    let capture = || Event::captures(plan.sowings()).expect("the plan captures");
    let (idea, fault) = match (aim, first.is_extra_move()) {
        (Aim::Bank, _) if first.rules().has_relays() => (Idea::RelayChain, relay_chain::falls_short(&short)),
        (Aim::Bank, false) => (Idea::Chain, chain::falls_short(&short)),
        (Aim::Bank, true) => (Idea::ChainOrder, chain_order::spoils(&short, Event::banks(plan.sowings()))),
        (Aim::Capture, false) => (Idea::Capture, capture::falls_short(&short)),
        (Aim::Capture, true) => (Idea::PreparedCapture, chain_order::spoils(&short, capture())),
        (Aim::LapCapture, false) => (Idea::Lap, capture::falls_short(&short)),
        (Aim::LapCapture, true) => (Idea::Lap, chain_order::spoils(&short, capture())),
    };
    Reason { idea, wrong: first, fault }
}

/// For a turn that leaves them a capture, where `plan` leaves none.
pub fn exposed(wrong: &Turn, threat: Threat, plans: &[Turn]) -> Reason {
    let exposure = Exposure::of(wrong.clone(), threat, plans);
    let (idea, fault) = match exposure.cause {
        Cause::Ignored => (Idea::Escape, escape::fault(&exposure)),
        _ => (Idea::CaptureAllowed, exposure.fault()),
    };
    Reason { idea, wrong: wrong.first(), fault }
}

/// For a sowing that does not set a trap as `setting` and the other `rights` do. If it walks into a capture bigger
/// than the trap's, after which nothing as big is left to take, that is the reason.
pub fn not_a_trap(wrong: Sowing, setting: Sowing, rights: &[Sowing]) -> Reason {
    let allowed = rights.iter().map(capture_left).max().unwrap_or(0);
    let turn = Turn::following(wrong, |position| position.sowings().rev().min_by_key(capture_left));
    let size = unstoppable(&setting.after());
    let refutes =
        |reply: &Turn| reply.captured() > allowed + turn.captured() + size && most(&reply.after(), captured) < size;
    let replies = Turn::all(&turn.after()).into_iter().filter(refutes);
    match replies.max_by_key(|reply| (reply.captured(), Reverse(reply.sowings().len()))).and_then(Threat::of) {
        Some(threat) => {
            let mut reason = exposed(&turn, threat, &Vec::from_iter(rights.iter().map(|&right| Turn::of(&[right]))));
            let is_unset = turn.sowings().len() == 1 && is_quiet(&wrong);
            reason.fault.splice(
                ..0,
                is_unset.then(|| Event::secures(&[wrong], Prize::Capture).aside(&["sets no trap, and", ""])),
            );
            reason
        }
        None => Reason { idea: Idea::Trap, wrong, fault: trap_puzzle::not_set(wrong, setting) },
    }
}

/// The idea behind a turn that met its goal, and a whole sentence on why it works.
pub type Praise = (Idea, Vec<Clause>);

pub fn chain_praise(turn: &Turn) -> Praise {
    match turn.first().rules().has_relays() {
        true => (Idea::RelayChain, relay_chain::praise(turn)),
        false => (Idea::Chain, chain::praise(turn)),
    }
}

pub fn capture_praise(turn: &Turn) -> Praise {
    match turn.sowings() {
        _ if goes_round(&turn.last()) => (Idea::Lap, lap::praise(turn)),
        [_] => (Idea::Capture, capture::praise(turn)),
        _ => (Idea::PreparedCapture, prepared_capture::praise(turn)),
    }
}

pub fn defence_praise(threat: &Threat, turn: &Turn) -> Praise {
    match capture_the_attacker::praise(threat, turn) {
        Some(clauses) => (Idea::CaptureTheAttacker, clauses),
        None => (Idea::Escape, escape::praise(threat, turn)),
    }
}

pub fn trap_praise(setting: Sowing) -> Praise {
    (Idea::Trap, trap_puzzle::praise(setting))
}
