//! Why an answer is wrong.

use super::Attempt;
use crate::explain::fact::turn::Turn;
use crate::explain::perfect::PerfectLine;
use crate::explain::reason::{Aim, Count, Fault, Mistake, Reason, Standard};
use crate::rules::Sowing;
use crate::solver::Oracle;

/// Why a sowing misses the goal.
pub enum Refutation {
    /// By counting alone. The sowings that show it begin with the wrong one.
    Counted(Box<Fault>, Vec<Sowing>),
    /// By perfect play.
    Mistake(Box<Mistake>),
}

impl Refutation {
    /// The learner's turn, and the perfect reply to it.
    pub(super) fn by_reply(reason: Reason, turn: Turn, oracle: &dyn Oracle) -> Refutation {
        let sowings = PerfectLine::after_turn(&turn, 1, oracle).sowings().to_vec();
        Refutation::Counted(Box::new(Fault { turn, reason, count: Count::Stores }), sowings)
    }

    /// A turn that gathers `gets`, counting what came before it, where the goal asks for more.
    pub(super) fn short_of(attempt: &Attempt, aim: Aim, turn: Turn, gets: u8) -> Refutation {
        let (wrong, right) = (turn.first(), attempt.target);
        let reason = match wrong.is_extra_move() {
            true => Reason::wrong_order(aim, &wrong, (&attempt.plan(), &attempt.right_sowings()), gets, right),
            false => {
                let needs_extra_move = attempt.right_sowings().iter().all(Sowing::is_extra_move);
                Reason::FallsShort { aim, gets, right, needs_extra_move }
            }
        };
        Refutation::by_reply(reason, turn, attempt.oracle)
    }

    pub(super) fn by_standard(standard: &Standard, wrong: &Sowing) -> Option<Refutation> {
        standard.judge(wrong).map(|mistake| Refutation::Mistake(Box::new(mistake)))
    }

    pub fn fault(&self) -> Option<&Fault> {
        match self {
            Refutation::Counted(fault, _) => Some(fault),
            Refutation::Mistake(mistake) => mistake.fault.as_ref(),
        }
    }

    /// The wrong sowing first. In an ending, it runs to the end of the game.
    pub fn line(&self) -> &[Sowing] {
        match self {
            Refutation::Counted(_, sowings) => sowings,
            Refutation::Mistake(mistake) => mistake.line.sowings(),
        }
    }

    /// As much of the line as is worth watching.
    pub fn shown(&self) -> &[Sowing] {
        match self {
            Refutation::Counted(_, sowings) => sowings,
            Refutation::Mistake(mistake) => mistake.shown(),
        }
    }
}
