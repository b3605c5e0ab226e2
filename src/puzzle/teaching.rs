//! What is said during a puzzle, put together from what each kind has to say.

use super::Attempt;
use super::kind::Refutation;
use crate::explain::ending::stays_home;
use crate::explain::mistake::Cost;
use crate::explain::turn::{greedy, most_from};
use crate::explain::words::score;
use crate::rules::Sowing;

/// The idea, where to look, the pit.
pub const HINT_STAGES: u8 = 3;

impl Attempt<'_> {
    pub fn goal(&self) -> String {
        self.theme().goal(self)
    }

    /// The hint of stage 1 to [`HINT_STAGES`], for the decision in hand.
    pub fn hint(&self, stage: u8) -> String {
        match (stage, self.suggestion()) {
            (2, Some(right)) => self.theme().clue(self, &right),
            (3.., Some(right)) => format!("Sow pit {}.", right.pit()),
            _ => self.theme().idea(self).to_owned(),
        }
    }

    /// "2 and 5": a right pit and a wrong one, unless there are no others to rule out.
    pub(super) fn pits_to_compare(&self, right: &Sowing) -> Option<String> {
        let position = self.position();
        let rival = position.sowings().rev().find(|sowing| !self.theme().meets_goal(self, sowing))?.pit();
        (position.legal_pits().count() > 2)
            .then(|| format!("{} and {}", right.pit().min(rival), right.pit().max(rival)))
    }

    /// What to say after a right sowing: how far the learner has come or, at the goal, why it works and why the
    /// tempting move does not.
    pub fn praise(&self) -> String {
        if !self.is_solved() {
            return self.theme().so_far(self);
        }
        let works = self.theme().why_it_works(self);
        match self.why_not_the_tempting_move() {
            Some(why_not) => format!("{works}\n{why_not}"),
            None => works,
        }
    }

    pub(super) fn why_wrong(&self, sowing: &Sowing) -> (String, Vec<Sowing>) {
        let Refutation { why, sequel, sowings } = self.theme().refute(self, sowing);
        let parts = [Some(why), sequel, Some(Cost::of(self.oracle, sowing).sentence())];
        (parts.into_iter().flatten().collect::<Vec<_>>().join(" "), sowings)
    }

    fn why_not_the_tempting_move(&self) -> Option<String> {
        const LATER: [&str; 5] = ["second", "third", "fourth", "fifth", "sixth"];
        let start = Attempt::begin(self.puzzle, self.oracle).ok()?;
        let is_ending = self.theme().goal_is_final_score();
        let is_wrong = |attempt: &Attempt, sowing: &Sowing| !attempt.theme().meets_goal(attempt, sowing);
        let mut attempt = start.clone();
        let mut found = None;
        // The lesson of an ending is in its first move, and a lure far down a line is no longer remembered.
        for (made, sowing) in self.own_sowings().enumerate().take(if is_ending { 1 } else { 1 + LATER.len() }) {
            if let Some(obvious) = greedy(&attempt.position()).filter(|obvious| is_wrong(&attempt, obvious)) {
                let when =
                    made.checked_sub(1).map_or_else(String::new, |later| format!(" as your {} sowing", LATER[later]));
                let opening = format!("Why not the tempting pit {}{when}?", obvious.pit());
                found = Some((opening, attempt.clone(), obvious));
                break;
            }
            attempt = attempt.after(sowing);
        }
        let (opening, attempt, lure) = found.or_else(|| {
            let wrong = start.position().sowings().filter(|sowing| is_wrong(&start, sowing));
            // In an ending, the rival that matters is the other plan.
            let is_rival = |sowing: &Sowing| is_ending && stays_home(sowing) != stays_home(&self.played()[0]);
            let rival = wrong.max_by_key(|sowing| (is_rival(sowing), most_from(sowing, Sowing::banked)))?;
            Some((format!("Why not start with pit {}?", rival.pit()), start.clone(), rival))
        })?;
        let mut why = self.theme().refute(&attempt, &lure).why.replacen(&format!("Pit {}", lure.pit()), "It", 1);
        if is_ending {
            why += &format!(" That ends {}.", score(&lure.before(), Cost::of(self.oracle, &lure).kept));
        }
        Some(format!("{opening} {why}"))
    }

    /// Goes through all that a learner can be told, and so asks the oracle all that playing the puzzle can ask.
    pub(super) fn rehearse(&self) {
        for attempt in self.branches() {
            attempt.praise();
            if !attempt.is_solved() {
                attempt.hint(2);
                attempt.position().sowings().for_each(|sowing| drop(attempt.answer(&sowing)));
            }
        }
    }
}
