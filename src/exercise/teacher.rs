//! Who finds the words in an exercise, and the ladder of hints.

use super::attempt::Attempt;
use super::refutation::Refutation;
use super::wording::{self, Hint};
use crate::explain::english::Explanation;
use crate::explain::perfect::PerfectLine;
use crate::explain::reason::Critic;
use crate::rules::Sowing;

/// By default, a teacher says what [`wording`] has for the goal. It may ask the attempt's oracle, and changes nothing.
pub trait Teacher {
    /// The right sowing that hints and the answer lead to.
    fn suggestion(&self, attempt: &Attempt) -> Option<Sowing> {
        attempt.suggestion()
    }

    /// `None` if this teacher leaves that rung out.
    fn hint(&self, attempt: &Attempt, rung: Hint, right: &Sowing) -> Option<Explanation> {
        Some(wording::hint(attempt, rung, right))
    }

    /// For a sowing that is not right. `None` if no sowing is.
    fn refute(&self, attempt: &Attempt, wrong: &Sowing) -> Option<Refutation> {
        attempt.refute(wrong)
    }

    /// What there is to say once the learner's last sowing has been accepted.
    fn praise(&self, attempt: &Attempt) -> Option<Explanation> {
        Some(attempt.praise())
    }

    /// The attempt as far on as asking for the answer takes it. `None` if the goal cannot be reached.
    fn answer<'a>(&self, attempt: &Attempt<'a>) -> Option<Attempt<'a>> {
        attempt.following(|attempt| self.suggestion(attempt)).last().filter(Attempt::is_solved)
    }
}

/// The teacher of puzzles.
pub struct Tutor;

impl Teacher for Tutor {}

/// The teacher of an ending that is played to its end, and in which a slip may stand.
pub struct PlayOut;

impl Teacher for PlayOut {
    fn suggestion(&self, attempt: &Attempt) -> Option<Sowing> {
        attempt.oracle.best_sowing(&attempt.position())
    }

    fn hint(&self, attempt: &Attempt, rung: Hint, best: &Sowing) -> Option<Explanation> {
        Some(match attempt.is_right(best) {
            true => wording::hint(attempt, rung, best),
            false => Explanation::plain(format!(
                "The goal has slipped away, so undo to go back; from here, pit {} does best.",
                best.pit()
            )),
        })
    }

    /// Only at the end, and only for the first sowing, which chose the plan.
    fn praise(&self, attempt: &Attempt) -> Option<Explanation> {
        let (start, margin, oracle) = (&attempt.exercise.start, attempt.margin(), attempt.oracle);
        let first = attempt.played().first().filter(|first| attempt.is_solved() && oracle.achieves(first, margin))?;
        Some(Critic::of_goal(start, margin, oracle).praise(first, String::new()))
    }

    fn answer<'a>(&self, attempt: &Attempt<'a>) -> Option<Attempt<'a>> {
        let rest = PerfectLine::to_the_end(&[self.suggestion(attempt)?], attempt.oracle);
        Some(attempt.at([attempt.played(), rest.sowings()].concat()))
    }
}

/// How far up the hints the learner has come, for the decision in hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ladder(Option<Hint>);

impl Ladder {
    /// The next hint that the teacher has, and the ladder once it is given. At the top, the last hint is given again.
    pub fn next(self, teacher: &dyn Teacher, attempt: &Attempt) -> Option<(Explanation, Ladder)> {
        let right = teacher.suggestion(attempt)?;
        let mut rungs = Hint::ALL.into_iter().filter(|&rung| Some(rung) > self.0 || rung == Hint::Pit);
        rungs.find_map(|rung| Some((teacher.hint(attempt, rung, &right)?, Ladder(Some(rung)))))
    }

    /// At a new decision the idea is already known, so the hints start again from where to look.
    #[must_use]
    pub fn at_a_new_decision(self) -> Ladder {
        Ladder(self.0.min(Some(Hint::Idea)))
    }
}
