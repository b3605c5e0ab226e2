//! The words for a turn that must bank so many seeds.

use super::shortfall::short_of;
use super::words::{Wording, clue, praise};
use crate::exercise::attempt::Attempt;
use crate::exercise::refutation::Refutation;
use crate::explain::english::Explanation;
use crate::explain::english::relay::followed;
use crate::explain::english::words::seeds;
use crate::explain::fact::turn::Turn;
use crate::explain::reason::goal::{self, Aim};
use crate::explain::reason::working;
use crate::rules::Sowing;

pub struct Chain;

fn banked(attempt: &Attempt) -> u8 {
    attempt.played().iter().map(Sowing::banked).sum()
}

impl Wording for Chain {
    fn goal(&self, attempt: &Attempt) -> String {
        format!("Bank {} in this turn.", seeds(attempt.target()))
    }

    fn idea(&self, attempt: &Attempt) -> &'static str {
        if attempt.position().rules().has_relays() {
            return "Follow each pit through its relays, and of those that stop in your store, see which leaves another \
                    that does.";
        }
        "A last seed in your store earns another sowing, and the seeds that it drops can make another pit ready or \
         spoil it."
    }

    fn clue(&self, attempt: &Attempt, _: &Sowing) -> Explanation {
        clue(attempt, &goal::chain_clue(&attempt.plan()))
    }

    fn so_far(&self, attempt: &Attempt) -> String {
        format!("That is {} of {} banked. Sow again.", banked(attempt), attempt.target())
    }

    fn refute(&self, attempt: &Attempt, wrong: &Sowing) -> Option<Refutation> {
        Some(short_of(attempt, Aim::Bank, &Turn::with_most(*wrong, Sowing::banked)))
    }

    fn why_it_works(&self, solved: &Attempt) -> Explanation {
        let turn = Turn::of(solved.played());
        let relayed = turn.sowings().iter().filter(|it| it.relays() > 0).map(|it| followed(it, solved.learner()));
        praise(solved, goal::chain_praise(&turn), [working::of_a_chain(&turn)]).adding(relayed)
    }
}
