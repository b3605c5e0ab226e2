//! The words for a turn that must bank so many seeds.

use super::relay_chain;
use super::shortfall::short_of;
use super::words::Wording;
use crate::exercise::attempt::Attempt;
use crate::exercise::refutation::Refutation;
use crate::explain::english::Explanation;
use crate::explain::english::words::{capitalised, count, list, seeds, sequence};
use crate::explain::fact::chain::{Preparation, ready_pits};
use crate::explain::fact::turn::{Turn, captured};
use crate::explain::reason::{Aim, Idea};
use crate::rules::{Place, Sowing};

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
            return relay_chain::IDEA;
        }
        "A last seed in your store earns another sowing, and each sowing adds to the pits ahead of it, which can make \
         one ready or spoil it."
    }

    fn clue(&self, attempt: &Attempt, right: &Sowing) -> String {
        let (left, sowings) = (attempt.target() - banked(attempt), attempt.sowings_to_go());
        let plan = format!("You can bank the {} you need in {}", left, count(sowings as i64, "sowing"));
        match &ready_pits(&attempt.position())[..] {
            _ if right.is_empty_capture() => format!("{plan}: look for an empty capture that does it."),
            _ if right.capture().is_some() => format!("{plan}: look for a capture that does it."),
            _ if sowings == 1 => format!("{plan}, which only has to reach your store, not end there."),
            [_] => format!("{plan}, starting with the one pit that ends in your store."),
            ready => format!("{plan}; pits {} end in your store, so see what each leaves behind.", list(ready, "and")),
        }
    }

    fn so_far(&self, attempt: &Attempt) -> String {
        format!("That is {} of {} banked. Sow again.", banked(attempt), attempt.target())
    }

    fn refute(&self, attempt: &Attempt, wrong: &Sowing) -> Option<Refutation> {
        let turn = Turn::with_most(*wrong, Sowing::banked);
        let gets = banked(attempt) + turn.banked();
        Some(short_of(attempt, Aim::Bank, turn, gets))
    }

    fn why_it_works(&self, solved: &Attempt) -> Explanation {
        let turn = Turn::of(solved.played());
        let last = turn.last();
        if last.rules().has_relays() {
            return relay_chain::why_it_works(&turn);
        }
        let size = last.capture().map_or(0, |capture| capture.banked());
        let because = match Preparation::of(&turn) {
            Some(step @ Preparation::Cleared(_)) => {
                format!("its extra moves {} for a capture of {} to land in", step.clause(), size)
            }
            Some(step @ Preparation::Recounted { pit, .. }) if last.capture().is_some() && last.pit() == pit => {
                format!("its extra moves {}, just what it needs to capture {}", step.clause(), size)
            }
            _ if captured(&last) > 0 => format!(
                "it takes {} that do not spoil pit {}'s capture of {}, and then captures",
                count(turn.sowings().len() as i64 - 1, "extra move"),
                last.pit(),
                captured(&last)
            ),
            Some(step) => format!("its early sowings {}, just what it needs to end in your store", step.clause()),
            None if last.is_empty_capture() => "its last seed lands in an empty pit of yours, and is banked".to_owned(),
            None if !ready_pits(&turn.first().before()).iter().all(|pit| turn.pits().contains(pit)) => {
                "it leaves out a ready pit whose seeds would spoil the others".to_owned()
            }
            None => "you sow each ready pit before any other drops a seed in it".to_owned(),
        };
        let how = match captured(&last) {
            _ if last.last() == Place::Store(last.side()) => "every sowing ends in your store".to_owned(),
            0 if last.is_empty_capture() => "each ends in your store but the last, an empty capture".to_owned(),
            0 => "each ends in your store but the last, which drops a seed there in passing".to_owned(),
            taken => format!("each ends in your store but the last, which captures {taken}"),
        };
        let counted = format!("{} bank {}: {how}.", capitalised(&sequence(&turn.pits())), solved.target());
        Explanation::new(Idea::Chain, format!("The chain banks {} because {because}.", solved.target()), [counted])
    }
}
