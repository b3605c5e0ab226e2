//! A capture that a learner would see on the board, and would be misled not to hear of.

use super::case::Case;
use super::{Reason, tactics};
use crate::explain::fact::threat::Threat;
use crate::explain::fact::trap::capture_left;
use crate::explain::fact::turn::{Turn, captured, most};
use crate::solver::Oracle;

/// A smaller difference is not worth a longer sentence.
const STRIKING: u8 = 3;

/// What else sets a wrong pit apart from every right one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Besides {
    /// The reason is a loss, and a right turn also captures.
    Missed(Threat),
    /// The reason is something else, and this capture is open to them, though perfect play does better still.
    Allowed(Threat),
    /// The reason is the waiting in an ending, and this capture serves them just as well.
    AsGood(Threat),
}

impl Besides {
    pub(super) fn of(case: &Case, reason: &Reason, oracle: &dyn Oracle) -> Option<Besides> {
        let wrong = case.wrong.first_turn();
        match reason {
            Reason::CaptureAllowed { .. } | Reason::Gift { .. } => match tactics::capture_missed(case)?.reason {
                Reason::CaptureMissed { right } if wrong.taken() == 0 => Some(Besides::Missed(right)),
                _ => None,
            },
            Reason::ChainMissed { .. }
            | Reason::PoorExchange { .. }
            | Reason::TrapAllowed { .. }
            | Reason::TrapMissed { .. }
            | Reason::NextTurn { .. }
                if !case.is_ending() =>
            {
                let threat = Threat::by(case.side().other(), &wrong.after())?;
                let right = case.most(|line| most(&line.first_turn().after(), captured));
                (capture_left(&wrong.first()) >= right + STRIKING).then_some(Besides::Allowed(threat))
            }
            Reason::ForcedGift { .. } | Reason::Feeding { .. } | Reason::TheirGiftMissed { .. } => {
                let threat = Threat::by(case.side().other(), &wrong.after())?;
                let right = case.most(|line| most(&line.first_turn().after(), captured));
                let value = |turn: &Turn| oracle.value_for(&turn.after(), case.side());
                let separates = right == 0 && capture_left(&wrong.first()) > 0;
                (separates && value(&threat.turn) == value(&wrong)).then_some(Besides::AsGood(threat))
            }
            _ => None,
        }
    }
}
