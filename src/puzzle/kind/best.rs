//! Find the pit that finishes best: for a clear mistake from the learner's own game that fits no other kind.

use super::{Refutation, Theme};
use crate::explain::landing::doing;
use crate::explain::mistake::{Exchange, Mistake, Reason};
use crate::explain::perfect::Oracle;
use crate::explain::words::score;
use crate::puzzle::Attempt;
use crate::rules::{Position, Sowing};

pub struct Best;

impl Theme for Best {
    fn title(&self) -> &'static str {
        "Find the best move"
    }

    fn lesson(&self) -> &'static str {
        "count-the-reply"
    }

    fn target(&self, start: &Position, oracle: &dyn Oracle) -> Result<u8, String> {
        Ok(((i32::from(start.total_seeds()) + oracle.value(start)) / 2) as u8)
    }

    fn goal(&self, _: &Attempt) -> String {
        "Find the pit that finishes best.".into()
    }

    fn meets_goal(&self, attempt: &Attempt, sowing: &Sowing) -> bool {
        attempt.oracle.achieves(sowing, attempt.oracle.value(&attempt.position()))
    }

    fn is_reached(&self, _: &Attempt) -> bool {
        true
    }

    fn goal_is_final_score(&self) -> bool {
        true
    }

    fn idea(&self, _: &Attempt) -> &'static str {
        "For each pit, count what your whole turn banks, then subtract what their best whole turn banks in reply."
    }

    fn clue(&self, attempt: &Attempt, right: &Sowing) -> String {
        let exchange = Exchange::from(*right, attempt.oracle);
        let (yours, theirs) = (exchange.turn.banked(), exchange.reply.map_or(0, |reply| reply.banked()));
        let counted = format!("The best turn banks {yours}, and their best reply to it banks {theirs}.");
        attempt.pits_to_compare(right).map_or_else(|| counted.clone(), |pits| format!("{counted} Compare pits {pits}."))
    }

    fn refute(&self, attempt: &Attempt, wrong: &Sowing) -> Refutation {
        let Some(mistake) = Mistake::of(attempt.oracle, wrong) else {
            return Refutation { why: String::new(), sequel: None, sowings: vec![*wrong] };
        };
        let reply_is_untold = matches!(mistake.reason, Reason::MissesCapture | Reason::MissesChain);
        let sequel = mistake.played.reply_sentence().filter(|_| reply_is_untold);
        Refutation { why: mistake.why(), sequel, sowings: mistake.refutation() }
    }

    fn why_it_works(&self, solved: &Attempt) -> String {
        let right = solved.played()[0];
        let exchange = Exchange::from(right, solved.oracle);
        let reply = exchange.reply_sentence().map_or_else(String::new, |reply| format!(" {reply}"));
        let finish = score(&right.before(), solved.oracle.value(&right.before()));
        format!("You {}.{reply} With best play it ends {finish}.", doing(&exchange.turn, solved.learner()))
    }

    fn is_promising(&self, start: &Position) -> bool {
        start.legal_pits().count() >= 3
    }

    fn is_worth_keeping(&self, start: &Attempt) -> bool {
        // One pit is clearly best, for a reason that shows within a turn each.
        let is_clear = |sowing: Sowing| {
            Mistake::of(start.oracle, &sowing)
                .is_none_or(|mistake| mistake.cost.seeds() >= 2 && !matches!(mistake.reason, Reason::Later(_)))
        };
        start.right_sowings().len() == 1 && start.position().sowings().all(is_clear)
    }
}
