//! In the middle game, with no tactic on, find the quiet move that leaves the better shape.

use super::judgement;
use super::rules::KindRules;
use crate::exercise::{Attempt, Goal, Subject};
use crate::explain::fact::landing::is_quiet;
use crate::explain::fact::shape::{after_reply, rough_lead};
use crate::explain::fact::turn::{captured, most};
use crate::explain::reason::Idea;
use crate::puzzle::mark::Mark;
use crate::rules::{Position, Sowing};
use crate::solver::Oracle;

const IDEAS: [Idea; 3] = [Idea::Overflow, Idea::ShortPits, Idea::Starving];

pub struct Shape;

impl KindRules for Shape {
    fn title(&self) -> &'static str {
        "Find the best shape"
    }

    fn lesson(&self) -> &'static str {
        Idea::Overflow.lesson()
    }

    fn goal(&self, start: &Position, _: &dyn Oracle) -> Result<Goal, String> {
        judgement::require_middle_game(start).map(|()| Goal::Judgement(Subject::Shape))
    }

    fn vet(&self, start: &Attempt) -> Result<(), String> {
        match start.right_sowings().into_iter().find(|right| !is_quiet(right)) {
            Some(right) => Err(format!("pit {} is a right answer, and it is not a quiet move", right.pit())),
            None => Ok(()),
        }
    }

    fn is_promising(&self, start: &Position) -> bool {
        let has_no_capture = |position: &Position| most(position, captured) == 0;
        judgement::is_promising(start)
            && has_no_capture(start)
            && has_no_capture(&start.with_mover(start.mover().other()))
    }

    /// The rough score favours no wrong pit, and shape is the reason against half of them or more.
    fn is_worth_keeping(&self, start: &Attempt) -> bool {
        let is_of_shape = |ideas: Vec<Idea>| 2 * ideas.iter().filter(|it| IDEAS.contains(it)).count() >= ideas.len();
        let count = |sowing: &Sowing| after_reply(sowing, &rough_lead);
        let counts_best = |right| start.position().sowings().all(|it| count(&it) <= count(&right));
        judgement::clear_answer(start).is_some_and(counts_best)
            && judgement::ideas_against(start).is_some_and(is_of_shape)
            && judgement::theme(start).is_some_and(|idea| IDEAS.contains(&idea))
    }

    fn marks(&self, start: &Attempt) -> Vec<Mark> {
        judgement::marks(start)
    }
}
