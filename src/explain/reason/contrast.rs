//! A right pit beside the wrong one that teaches most: what hints and praise are made from.

use super::{Count, Fault, Idea, Mistake, Reason, Standard};
use crate::explain::fact::turn::greedy;
use crate::explain::perfect::PerfectLine;
use crate::rules::Sowing;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contrast {
    pub right: PerfectLine,
    pub rival: Fault,
}

impl Contrast {
    /// `None` if no wrong pit has a short reason.
    pub fn of(standard: &Standard, right: &Sowing) -> Option<Contrast> {
        Contrast::preferring(standard, right, |_| true)
    }

    /// The same, but before the ending a rival is preferred whose fault can be counted in full after one reply.
    pub fn plainest(standard: &Standard, right: &Sowing) -> Option<Contrast> {
        Contrast::preferring(standard, right, |mistake| {
            let reason = mistake.fault.as_ref().map(|fault| &fault.reason);
            let is_far = matches!(reason, Some(Reason::NextTurn { .. } | Reason::TrapAllowed { .. }));
            mistake.count != Count::Stores || !(is_far || mistake.is_bait())
        })
    }

    fn preferring(standard: &Standard, right: &Sowing, is_preferred: impl Fn(&Mistake) -> bool) -> Option<Contrast> {
        let position = right.before();
        let mistakes = position.sowings().filter_map(|sowing| standard.judge(&sowing));
        // Anyone can see a gift, so a pit that fails in another way is the better lesson.
        let rival = mistakes.filter(|mistake| mistake.fault.is_some()).max_by_key(|mistake| {
            (
                is_preferred(mistake),
                mistake.idea() != Some(Idea::Gift),
                Some(mistake.sowing()) == greedy(&position),
                mistake.cost.kept,
            )
        });
        let right = standard.rights().iter().find(|line| line.first() == *right)?.clone();
        Some(Contrast { right, rival: rival?.fault? })
    }
}
