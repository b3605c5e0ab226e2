//! Refuting a turn that gathers less than the goal asks for.

use crate::exercise::attempt::Attempt;
use crate::exercise::refutation::{Cause, Refutation};
use crate::explain::fact::turn::Turn;
use crate::explain::perfect::PerfectLine;
use crate::explain::reason::Reason;
use crate::explain::reason::goal::{self, Aim};

pub fn short_of(attempt: &Attempt, aim: Aim, turn: &Turn) -> Refutation {
    with_reply(attempt, turn, goal::short_of(aim, turn, &attempt.plan(), &attempt.right_sowings()))
}

/// Shows the learner's turn, and the perfect reply to it.
pub fn with_reply(attempt: &Attempt, turn: &Turn, reason: Reason) -> Refutation {
    Refutation::new(PerfectLine::after_turn(turn, 1, attempt.oracle).sowings().to_vec(), Cause::Counted(reason))
}
