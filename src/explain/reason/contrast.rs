//! A right pit beside the wrong one that teaches most: what hints and praise are made from.

use super::critic::Critic;
use super::mistake::Mistake;
use super::views::Reason;
use crate::explain::account::{Account, Event, Prize, Shape, What};
use crate::explain::clause::Clause;
use crate::explain::fact::holding::ENDING_SEEDS;
use crate::explain::fact::threat::Threat;
use crate::explain::fact::turn::greedy;
use crate::explain::fact::waiting::Race;
use crate::explain::idea::Idea;
use crate::rules::Sowing;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contrast {
    pub right: Sowing,
    pub merit: Vec<Clause>,
    pub rival: Reason,
    /// Whether no wrong pit at all has that merit.
    pub is_alone: bool,
}

impl Contrast {
    /// `None` if no wrong pit has a short reason.
    pub fn of(critic: &Critic, right: &Sowing) -> Option<Contrast> {
        let (position, named) = (right.before(), critic.right(right)?);
        let mistakes: Vec<Mistake> =
            position.sowings().filter_map(|it| critic.judge_beside(&it, Some(named))).collect();
        let wrongs: Vec<Account> = mistakes.iter().map(|mistake| Account::of(mistake.line.clone())).collect();
        let rivals = mistakes.iter().filter_map(|mistake| {
            let is_alone = !wrongs.iter().any(|wrong| shares(wrong, named, &mistake.merit));
            Some((mistake, mistake.reason.as_ref()?, is_alone))
        });
        let (mistake, rival, is_alone) = rivals.max_by_key(|&(mistake, reason, is_alone)| {
            let is_far =
                !mistake.is_ending && matches!(reason.idea, Idea::NextTurn | Idea::TrapAllowed | Idea::CountTheReply);
            // Anyone can see a gift, so a pit that fails in another way is the better lesson.
            let is_tempting = Some(mistake.sowing()) == greedy(&position);
            (is_alone, !is_far, reason.idea != Idea::Gift, is_tempting, mistake.cost.kept)
        })?;
        Some(Contrast { right: *right, merit: mistake.merit.clone(), rival: rival.clone(), is_alone })
    }
}

/// Whether all that is said for the right line could be said for a wrong one.
fn shares(wrong: &Account, right: &Account, merit: &[Clause]) -> bool {
    let total = |it: &Account, sign: i32| it.line.transfers().map(|it| (sign * it.seeds).max(0)).sum::<i32>();
    let matches = |event: &Event| match event.what {
        What::GivesInAll { .. } => total(wrong, -1) <= total(right, -1),
        _ if event.turn() > 0 || event.what == What::Ends => {
            total(wrong, 1) >= total(right, 1) && total(wrong, -1) <= total(right, -1)
        }
        _ => is_matched(event, wrong),
    };
    // In an ending, what the right line goes on to gain is part of what is said for it.
    let gains_as_much = !right.line.end().is_over() || total(wrong, 1) >= total(right, 1);
    gains_as_much && merit.iter().all(|clause| matches(&clause.event))
}

/// For an event of a right line's first turn.
fn is_matched(event: &Event, wrong: &Account) -> bool {
    let (side, after) = (wrong.first().side(), wrong.after());
    match event.what {
        What::Banks { seeds } => wrong.turn.banked() >= seeds,
        What::Captures { size, .. } => wrong.turn.captured() >= size,
        What::Relays { seeds, .. } => wrong.turn.gain() >= seeds.into(),
        What::HandsOver { seeds } => wrong.turn.given() <= seeds,
        What::Leaves { prize, most } => wrong.allows(prize) <= most,
        What::Safe(pit) => {
            !Threat::targets(side.other(), &after).contains(&pit)
                && wrong.allows(Prize::Capture) <= Prize::Capture.open_in(&event.end())
        }
        What::Threatens { prey, .. } => Threat::targets(side, &after).contains(&prey),
        What::Secures { prize, least } => prize.conceded_in(&after) >= least,
        What::Outwaited(loser) => Event::outwaited(wrong.own(), loser).is_some(),
        What::Waits { yours, theirs } => {
            let (lead, told) = (Race::of(&after, side).lead(), Race { yours, theirs }.lead());
            lead >= if event.end().seeds_in_play() <= ENDING_SEEDS { told.min(0) } else { told }
        }
        What::Kept(_, pit) => !wrong.turn.pits().contains(&pit),
        What::Shape { side: owner, shape, ref pits } => match (shape, owner == side) {
            (Shape::Overflowing, true) | (Shape::Short, false) => wrong.count(owner, shape) <= pits.len() as i32,
            _ => wrong.count(owner, shape) >= pits.len() as i32,
        },
        _ => true,
    }
}
