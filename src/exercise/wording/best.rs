//! The words for perfect play, with no theme announced.

use super::words::Wording;
use crate::exercise::attempt::Attempt;
use crate::exercise::refutation::Refutation;
use crate::explain::english::{Explanation, ending_hint};
use crate::explain::fact::holding::is_ending;
use crate::explain::perfect::PerfectLine;
use crate::explain::reason::{Cost, Critic, course, ledger};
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
        let (right, oracle) = (solved.played()[0], solved.oracle);
        let counted = if is_ending(&right.before()) {
            ledger::of(&PerfectLine::to_the_end(&[right], oracle))
        } else {
            let line = PerfectLine::for_turns(right, 2, oracle);
            let (own, finish) =
                (course::told(&["you"], line.first_turn().sowings()), Cost::of(oracle, &right).clauses());
            [own].into_iter().chain(course::reply(line.sowings())).chain([finish]).collect()
        };
        critic(&solved.at(Vec::new())).praise_along(&right, counted)
    }
}
