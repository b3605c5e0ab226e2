//! The tests for relays that take seeds from the other side, which under avalanche stand in the place of captures.

use super::Reason;
use super::case::{Case, Finding, gap};
use crate::explain::fact::turn::Turn;
use crate::explain::perfect::PerfectLine;

/// With more sowings than this, a chain of relays is too long to be seen before it is begun.
pub const MOST_SOWINGS_IN_SIGHT: usize = 5;

fn most_gained(turns: &[Turn]) -> i32 {
    turns.iter().map(Turn::gain).max().unwrap_or(0)
}

pub fn relay_allowed(case: &Case) -> Option<Finding> {
    let reply = case.wrong.turn(1)?;
    let open_to = |line: &PerfectLine| most_gained(&Turn::all(&line.first_turn().after())).max(0);
    let right = case.most(open_to);
    // What the turn itself gives or takes is part of the sum.
    let own = case.wrong.first_turn().gain();
    let worst = case.rights.iter().map(|line| open_to(line) - line.first_turn().gain()).max()?;
    (reply.gain() > right).then_some(())?;
    gap(reply.gain() - own, worst, || Some(Reason::RelayAllowed { reply, right: right as u8 }))
}

pub fn relay_missed(case: &Case) -> Option<Finding> {
    let right = case.with_least(|line| line.first_turn().gain())?.first_turn().gain();
    let gets = most_gained(&Turn::all_from(case.wrong.first()));
    gap(right, gets, || (right > 0).then_some(Reason::RelayMissed { gets, right: right as u8 }))
}
