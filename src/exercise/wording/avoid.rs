//! The words for a turn that must leave the opponent no capture.

use super::words::Wording;
use crate::exercise::attempt::Attempt;
use crate::exercise::refutation::Refutation;
use crate::explain::english::Explanation;
use crate::explain::english::sowing::doing;
use crate::explain::english::words::{capitalised, sequence};
use crate::explain::fact::threat::{Defence, Threat};
use crate::explain::fact::trap::capture_left;
use crate::explain::fact::turn::Turn;
use crate::explain::reason::{Idea, Reason};
use crate::rules::{RuleSet, Sowing};

pub struct Avoid;

impl Wording for Avoid {
    fn goal(&self, attempt: &Attempt) -> String {
        // An empty capture cannot be stopped, and costs the learner nothing.
        let nothing = if attempt.position().rules() == RuleSet::Standard { "nothing" } else { "none of your seeds" };
        format!(
            "They threaten to capture {}. End your turn so that their whole next turn, extra moves included, captures \
             {nothing}.",
            attempt.target()
        )
    }

    fn idea(&self, _: &Attempt) -> &'static str {
        "Find the threat, then stop it without allowing another: sow the threatened pit, fill their landing pit, change \
         the attacker's count or capture it."
    }

    fn clue(&self, attempt: &Attempt, _: &Sowing) -> String {
        let Some(threat) = Threat::by(attempt.learner().other(), &attempt.position()) else {
            return "Nothing threatens just now, but you must still sow, so see where their pits would end after each \
                    sowing of yours."
                .into();
        };
        let defence = match threat.defence_by(&attempt.plan()) {
            Some(Defence::Emptied(_)) => "empties it",
            Some(Defence::Filled(_)) => "fills their landing pit",
            Some(Defence::Recounted { .. }) => "changes the attacker's count",
            Some(Defence::Captured(_)) => "captures the attacker",
            None => "stops that",
        };
        format!("{}: find a turn that {defence} and leaves them no other capture.", capitalised(&threat.clause()))
    }

    fn so_far(&self, _: &Attempt) -> String {
        "Good so far. It is still your turn.".into()
    }

    fn refute(&self, attempt: &Attempt, wrong: &Sowing) -> Option<Refutation> {
        let turn = Turn::following(*wrong, |position| position.sowings().rev().min_by_key(capture_left));
        let threat = Threat::by(attempt.learner().other(), &turn.after())?;
        let sowings = [turn.sowings(), threat.turn.sowings()].concat();
        let reason = Reason::capture_allowed(&turn, threat, None, &[attempt.plan()]);
        Some(Refutation::counted(turn, reason, sowings))
    }

    fn why_it_works(&self, solved: &Attempt) -> Explanation {
        let (learner, turn) = (solved.learner(), Turn::of(solved.played()));
        let subject = match turn.sowings() {
            [only] => format!("Pit {}", only.pit()),
            _ => "Your turn".to_owned(),
        };
        let threat = Threat::by(learner.other(), &solved.exercise.start);
        let defence = threat.as_ref().and_then(|threat| Some((threat.defence_by(&turn)?, threat.prey())));
        let (idea, besides) = match (defence, turn.captured()) {
            (Some((Defence::Captured(_), _)), _) => (Idea::CaptureTheAttacker, String::new()),
            (_, 0) => (Idea::Escape, String::new()),
            (_, size) => (Idea::Escape, format!("captures {size} and ")),
        };
        let summary = match defence {
            Some((Defence::Emptied(_), prey)) => format!(
                "{subject} {besides}moves the threatened seeds out of pit {prey}, leaving them nothing else to capture."
            ),
            Some((defence, prey)) => format!(
                "{subject} {besides}{}, which spoils their attack on your pit {prey} and allows no other capture.",
                defence.clause(learner.other(), learner)
            ),
            None if solved.position().is_over() => format!("{subject} {besides}ends the game before they can capture."),
            None => format!("{subject} {besides}leaves them a chain that would end the game before it could capture."),
        };
        let plan = threat.map(|threat| format!("They meant to {}.", doing(&threat.turn, learner)));
        let yours = if solved.position().rules() == RuleSet::Standard { "" } else { " a seed of yours" };
        let sown = format!("After {}, no turn of theirs captures{yours}.", sequence(&turn.pits()));
        Explanation::new(idea, summary, plan.into_iter().chain([sown]))
    }
}
