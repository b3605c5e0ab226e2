//! The words for a turn that must leave the opponent no capture.

use super::words::{Wording, clue, praise};
use crate::exercise::attempt::Attempt;
use crate::exercise::refutation::{Cause, Refutation};
use crate::explain::english::Explanation;
use crate::explain::fact::threat::Threat;
use crate::explain::fact::trap::capture_left;
use crate::explain::fact::turn::Turn;
use crate::explain::reason::{goal, working};
use crate::rules::{RuleSet, Sowing};

pub struct Avoid;

impl Wording for Avoid {
    fn goal(&self, attempt: &Attempt) -> String {
        // An empty capture cannot be stopped, and costs the learner nothing.
        let nothing = if attempt.position().rules() == RuleSet::Standard { "nothing" } else { "none of your seeds" };
        format!(
            "They threaten a capture of {}. End your turn so that their whole next turn, extra moves included, captures \
             {nothing}.",
            attempt.target()
        )
    }

    fn idea(&self, _: &Attempt) -> &'static str {
        "Find the threat, then stop it without allowing another: sow the threatened pit, fill their landing pit, change \
         the attacker's count or capture it."
    }

    fn clue(&self, attempt: &Attempt, _: &Sowing) -> Explanation {
        match Threat::by(attempt.learner().other(), &attempt.position()) {
            Some(threat) => clue(attempt, &goal::defence_clue(&threat, &attempt.plan())),
            None => Explanation::plain(
                "Nothing threatens just now, but you must still sow, so see where their pits would end after each \
                 sowing of yours.",
            ),
        }
    }

    fn so_far(&self, _: &Attempt) -> String {
        "Good so far. It is still your turn.".into()
    }

    fn refute(&self, attempt: &Attempt, wrong: &Sowing) -> Option<Refutation> {
        let turn = Turn::following(*wrong, |position| position.sowings().rev().min_by_key(capture_left));
        let threat = Threat::by(attempt.learner().other(), &turn.after())?;
        let sowings = [turn.sowings(), threat.turn.sowings()].concat();
        let plans: Vec<Turn> = attempt.right_turns().collect();
        Some(Refutation::new(sowings, Cause::Counted(goal::exposed(&turn, threat, &plans))))
    }

    fn why_it_works(&self, solved: &Attempt) -> Explanation {
        let (learner, turn) = (solved.learner(), Turn::of(solved.played()));
        match Threat::by(learner.other(), &solved.exercise.start) {
            Some(threat) => praise(solved, goal::defence_praise(&threat, &turn), working::of_a_defence(&threat, &turn)),
            None => clue(solved, &working::is_safe(&turn)),
        }
    }
}
