//! Refuting a turn that gathers less than the goal asks for.

use crate::exercise::attempt::Attempt;
use crate::exercise::refutation::Refutation;
use crate::explain::fact::turn::Turn;
use crate::explain::perfect::PerfectLine;
use crate::explain::reason::{Aim, Reason};
use crate::rules::Sowing;

/// `gets` counts what came before the turn too.
pub fn short_of(attempt: &Attempt, aim: Aim, turn: Turn, gets: u8) -> Refutation {
    let (wrong, right) = (turn.first(), attempt.target());
    let reason = match wrong.is_extra_move() {
        true => Reason::wrong_order(aim, &wrong, (&attempt.plan(), &attempt.right_sowings()), gets, right),
        false => {
            let needs_extra_move = attempt.right_sowings().iter().all(Sowing::is_extra_move);
            Reason::FallsShort { aim, gets, right, needs_extra_move }
        }
    };
    with_reply(attempt, turn, reason)
}

/// Shows the learner's turn, and the perfect reply to it.
pub fn with_reply(attempt: &Attempt, turn: Turn, reason: Reason) -> Refutation {
    let line = PerfectLine::after_turn(&turn, 1, attempt.oracle).sowings().to_vec();
    Refutation::counted(turn, reason, line)
}
