//! What there is to say about one sort of goal.

use crate::exercise::attempt::Attempt;
use crate::exercise::refutation::Refutation;
use crate::explain::clause::Clause;
use crate::explain::english::{Explanation, Voice};
use crate::explain::reason::goal::Praise;
use crate::rules::Sowing;

pub trait Wording {
    fn goal(&self, attempt: &Attempt) -> String;

    /// The first hint, which gives nothing away.
    fn idea(&self, attempt: &Attempt) -> &'static str;

    /// The second hint: where to look for `right`.
    fn clue(&self, attempt: &Attempt, right: &Sowing) -> Explanation;

    fn so_far(&self, _attempt: &Attempt) -> String {
        "Good so far. Keep going.".into()
    }

    /// `None` if the sowing is right, or if none is.
    fn refute(&self, attempt: &Attempt, wrong: &Sowing) -> Option<Refutation>;

    fn why_it_works(&self, solved: &Attempt) -> Explanation;
}

/// A hint that is made of these clauses.
pub fn clue(attempt: &Attempt, clauses: &[Clause]) -> Explanation {
    Explanation::of(None, clauses, Voice::to(attempt.learner()))
}

/// `working` is for those who ask why, a sentence each.
pub fn praise(
    solved: &Attempt,
    (idea, clauses): Praise,
    working: impl IntoIterator<Item = Vec<Clause>>,
) -> Explanation {
    let voice = Voice::to(solved.learner());
    Explanation::of(Some(idea), &clauses, voice).adding_clauses(working, voice)
}
