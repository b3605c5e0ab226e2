//! The words for setting a trap and springing it.

use super::capture::Capture;
use super::shortfall::with_reply;
use super::words::{Wording, clue, praise};
use crate::exercise::attempt::Attempt;
use crate::exercise::refutation::{Cause, Refutation};
use crate::explain::english::Explanation;
use crate::explain::fact::landing::is_quiet;
use crate::explain::fact::threat::Threat;
use crate::explain::perfect::best_turn_from;
use crate::explain::reason::{Idea, goal, working};
use crate::rules::Sowing;

pub struct Trap;

fn is_set(attempt: &Attempt) -> bool {
    !attempt.played().is_empty()
}

impl Wording for Trap {
    fn goal(&self, attempt: &Attempt) -> String {
        let target = attempt.target();
        if is_set(attempt) {
            return format!(
                "Spring the trap: capture at least {target} seeds in this turn, counting your own last seed."
            );
        }
        format!(
            "Make a quiet move (no capture, no extra move) after which they cannot stop you capturing at least \
             {target} seeds in your next turn. Then capture."
        )
    }

    fn idea(&self, attempt: &Attempt) -> &'static str {
        if is_set(attempt) {
            return "Their move may have changed your counts, so find an empty pit of yours that faces their seeds, and \
                    count back from it.";
        }
        "Sowing a pit leaves it empty to land in, so look for two threats at once, or for one that they cannot escape \
         safely."
    }

    fn clue(&self, attempt: &Attempt, right: &Sowing) -> Explanation {
        if is_set(attempt) {
            return Capture::AnyWay.clue(attempt, right);
        }
        // A threat that a wrong pit makes too would lead to that pit.
        let prey = Threat::by(attempt.learner(), &right.after()).map(|threat| threat.prey());
        let is_lure = |sowing: &Sowing| {
            let targets = Threat::targets(attempt.learner(), &sowing.after());
            is_quiet(sowing) && !attempt.is_right(sowing) && prey.is_some_and(|prey| targets.contains(&prey))
        };
        match attempt.position().sowings().rfind(is_lure) {
            Some(lure) => goal::not_a_trap(lure, *right, &attempt.right_sowings()).clue(*right),
            None => clue(attempt, &goal::trap_clue(*right)),
        }
    }

    fn so_far(&self, attempt: &Attempt) -> String {
        match attempt.own_sowings().count() {
            1 => "The trap is set, and they have had their move. Now spring it.".into(),
            _ => "Good so far. Keep going.".into(),
        }
    }

    fn refute(&self, attempt: &Attempt, wrong: &Sowing) -> Option<Refutation> {
        if is_set(attempt) {
            return Capture::AnyWay.refute(attempt, wrong);
        }
        let reason = goal::not_a_trap(*wrong, attempt.suggestion()?, &attempt.right_sowings());
        Some(match goal::escape(*wrong).filter(|_| is_quiet(wrong)) {
            _ if reason.idea != Idea::Trap => Refutation::new(reason.line(), Cause::Counted(reason)),
            Some(escape) => Refutation::new([&[*wrong], escape.sowings()].concat(), Cause::Counted(reason)),
            None => with_reply(attempt, &best_turn_from(*wrong, attempt.oracle), reason),
        })
    }

    fn why_it_works(&self, solved: &Attempt) -> Explanation {
        let setting = solved.played()[0];
        praise(solved, goal::trap_praise(setting), working::of_a_trap(setting))
    }
}
