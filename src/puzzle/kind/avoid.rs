//! End the turn so that the opponent's whole next turn captures nothing.

use super::KindRules;
use crate::explain::english::Explanation;
use crate::explain::english::sowing::doing;
use crate::explain::english::words::{capitalised, sequence};
use crate::explain::fact::threat::{Defence, Threat};
use crate::explain::fact::trap::capture_left;
use crate::explain::fact::turn::{Turn, captured, most};
use crate::explain::player::lookahead::Sight;
use crate::explain::reason::{Count, Fault, Idea, Reason};
use crate::puzzle::generate::Mark;
use crate::puzzle::{Attempt, Refutation};
use crate::rules::{Position, RuleSet, Sowing};
use crate::solver::Oracle;

pub struct Avoid;

fn threatened(position: &Position) -> u8 {
    most(&position.with_mover(position.mover().other()), captured)
}

fn first_threat(attempt: &Attempt) -> Option<Threat> {
    Threat::by(attempt.learner().other(), &attempt.puzzle.position)
}

impl KindRules for Avoid {
    fn title(&self) -> &'static str {
        "Avoid the capture"
    }

    fn lesson(&self) -> &'static str {
        "defences"
    }

    fn target(&self, start: &Position, _: &dyn Oracle) -> Result<u8, String> {
        match threatened(start) {
            0 => Err("the other side threatens no capture".into()),
            _ if start.sowings().all(|sowing| capture_left(&sowing) > 0) => Err("no turn stops every capture".into()),
            threatened => Ok(threatened),
        }
    }

    fn goal(&self, attempt: &Attempt) -> String {
        // An empty capture cannot be stopped, and costs the learner nothing.
        let nothing = if attempt.puzzle.rules() == RuleSet::Standard { "nothing" } else { "none of your seeds" };
        format!(
            "They threaten to capture {}. End your turn so that their whole next turn, extra moves included, captures \
             {nothing}.",
            attempt.target
        )
    }

    fn meets_goal(&self, _: &Attempt, sowing: &Sowing) -> bool {
        capture_left(sowing) == 0
    }

    fn is_reached(&self, attempt: &Attempt) -> bool {
        attempt.position().mover() != attempt.learner()
    }

    fn sight_needed(&self, attempt: &Attempt) -> Option<Sight> {
        // The threat must be seen, and so must what punishes each false defence: a pit that stops it and allows another.
        let threat = Threat::by(attempt.learner().other(), &attempt.position());
        let seems_to_defend =
            |sowing: &Sowing| threat.as_ref().is_none_or(|threat| threat.defence_in(&sowing.after()).is_some());
        let false_defences =
            attempt.position().sowings().filter(|sowing| capture_left(sowing) > 0 && seems_to_defend(sowing));
        let to_see_through = false_defences.filter_map(|sowing| Some(self.refute(attempt, &sowing)?.line().len()));
        let to_see_threat = attempt.sowings_to_go() + threat.as_ref().map_or(1, |threat| threat.turn.sowings().len());
        Some(Sight::turns(2).at_most(to_see_through.fold(to_see_threat, usize::max) as u8))
    }

    /// Sowing the threatened pit.
    fn first_thought(&self, attempt: &Attempt) -> Option<Sowing> {
        let position = attempt.position();
        position.sow(Threat::by(attempt.learner().other(), &position)?.prey()).ok()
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
        Some(Refutation::Counted(Box::new(Fault { turn, reason, count: Count::Stores }), sowings))
    }

    fn why_it_works(&self, solved: &Attempt) -> Explanation {
        let (learner, turn) = (solved.learner(), Turn::of(solved.played()));
        let subject = match turn.sowings() {
            [only] => format!("Pit {}", only.pit()),
            _ => "Your turn".to_owned(),
        };
        let threat = first_threat(solved);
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
        let yours = if solved.puzzle.rules() == RuleSet::Standard { "" } else { " a seed of yours" };
        let sown = format!("After {}, no turn of theirs captures{yours}.", sequence(&turn.pits()));
        Explanation::new(idea, summary, plan.into_iter().chain([sown]))
    }

    fn is_promising(&self, start: &Position) -> bool {
        threatened(start) >= 4
    }

    fn is_worth_keeping(&self, start: &Attempt) -> bool {
        let (solution, legal) = (start.solution(), start.position().legal_pits().count());
        let is_short = |threat: Threat| threat.turn.sowings().len() <= 4;
        2 * start.right_sowings().len() < legal
            && solution.played().len() <= 5
            && !solution.position().is_over()
            && first_threat(start).is_some_and(is_short)
    }

    fn marks(&self, start: &Attempt) -> Vec<Mark> {
        let works = self.first_thought(start).is_some_and(|sowing| self.meets_goal(start, &sowing));
        Vec::from_iter(works.then_some(Mark::FirstThought))
    }
}
