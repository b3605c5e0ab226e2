//! The words for perfect play, with no theme announced.

use super::words::Wording;
use crate::exercise::attempt::Attempt;
use crate::exercise::refutation::Refutation;
use crate::explain::english::sowing::doing;
use crate::explain::english::words::score;
use crate::explain::english::{Explanation, Voice, account, ending_hint};
use crate::explain::fact::holding::is_ending;
use crate::explain::perfect::PerfectLine;
use crate::explain::reason::Standard;
use crate::rules::Sowing;

pub struct Best;

fn standard<'a>(attempt: &Attempt<'a>) -> Standard<'a> {
    Standard::of_perfect_play(&attempt.position(), attempt.oracle)
}

impl Wording for Best {
    fn goal(&self, _: &Attempt) -> String {
        "Find the pit that finishes best.".into()
    }

    fn idea(&self, attempt: &Attempt) -> &'static str {
        if is_ending(&attempt.position()) {
            return ending_hint(attempt.position().rules());
        }
        "For each pit, count what your whole turn banks, then subtract what their best whole turn banks in reply; if two \
         are level, look for a trap."
    }

    fn clue(&self, attempt: &Attempt, right: &Sowing) -> String {
        standard(attempt).hint(right)
    }

    fn refute(&self, attempt: &Attempt, wrong: &Sowing) -> Option<Refutation> {
        standard(attempt).judge(wrong).map(Refutation::of_mistake)
    }

    fn why_it_works(&self, solved: &Attempt) -> Explanation {
        let (right, oracle, learner) = (solved.played()[0], solved.oracle, solved.learner());
        let counted = if is_ending(&right.before()) {
            account(&PerfectLine::to_the_end(&[right], oracle), Voice::MOVER)
        } else {
            let line = PerfectLine::for_turns(right, 2, oracle);
            let reply = line.turn(1).map_or_else(String::new, |reply| format!(" They {}.", doing(&reply, learner)));
            let finish = score(&right.before(), oracle.value(&right.before()));
            format!("You {}.{reply} With best play it ends {finish}.", doing(&line.first_turn(), learner))
        };
        standard(&solved.at(Vec::new())).praise(&right, counted)
    }
}
