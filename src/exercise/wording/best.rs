//! The words for perfect play, with no theme announced.

use super::words::Wording;
use crate::exercise::attempt::Attempt;
use crate::exercise::refutation::Refutation;
use crate::explain::english::sowing::doing;
use crate::explain::english::words::score;
use crate::explain::english::{Explanation, account, ending_hint};
use crate::explain::fact::holding::is_ending;
use crate::explain::perfect::PerfectLine;
use crate::explain::reason::Critic;
use crate::rules::Sowing;

pub struct Best;

fn critic<'a>(attempt: &Attempt<'a>) -> Critic<'a> {
    Critic::of_perfect_play(&attempt.position(), attempt.oracle)
}

impl Wording for Best {
    fn goal(&self, _: &Attempt) -> String {
        "Find the pit that finishes best.".into()
    }

    fn idea(&self, attempt: &Attempt) -> &'static str {
        if is_ending(&attempt.position()) {
            return ending_hint(attempt.position().rules());
        }
        "For each pit, subtract their best reply from what your turn banks; if two are level, look for a trap or an \
         overflowing pit."
    }

    fn clue(&self, attempt: &Attempt, right: &Sowing) -> Explanation {
        critic(attempt).hint(right)
    }

    fn refute(&self, attempt: &Attempt, wrong: &Sowing) -> Option<Refutation> {
        critic(attempt).judge(wrong).map(Refutation::of_mistake)
    }

    fn why_it_works(&self, solved: &Attempt) -> Explanation {
        let (right, oracle, learner) = (solved.played()[0], solved.oracle, solved.learner());
        let counted = if is_ending(&right.before()) {
            account(&PerfectLine::to_the_end(&[right], oracle))
        } else {
            let line = PerfectLine::for_turns(right, 2, oracle);
            let reply =
                line.turn(1).map_or_else(String::new, |reply| format!(" They can then {}.", doing(&reply, learner)));
            let finish = score(&right.before(), oracle.value(&right.before()));
            format!("You {}.{reply} With best play it ends {finish}.", doing(&line.first_turn(), learner))
        };
        critic(&solved.at(Vec::new())).praise(&right, counted)
    }
}
