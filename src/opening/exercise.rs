//! A position of the book as an exercise: find a perfect turn.

use super::book::Entry;
use crate::exercise::{Attempt, Cause, Condition, Exercise, Goal, Hint, Measure, Opponent, Refutation, Teacher};
use crate::explain::english::Explanation;
use crate::explain::english::words::sequence;
use crate::rules::{Position, Sowing, Turn};
use crate::solver::Oracle;

fn entry(position: &Position) -> &'static Entry {
    Entry::at(position).expect("every perfect turn from an entry stays in the book")
}

/// Judges any sowing of a turn that began in the book and is perfect so far, with no search.
struct Book;

impl Oracle for Book {
    fn can_search(&self) -> bool {
        false
    }

    fn value(&self, position: &Position) -> i32 {
        entry(position).margin()
    }

    fn achieves(&self, sowing: &Sowing, margin: i32) -> bool {
        entry(&sowing.before()).achieves(sowing, margin)
    }
}

impl Entry {
    pub fn begin(&self) -> Attempt<'static> {
        let goal = Goal::Turn(Condition::is_true(Measure::IsBest));
        Exercise { start: self.position(), goal, opponent: Opponent::Plainest }.begin(&Book)
    }
}

/// Leads to the first of these perfect turns that the learner has not left.
pub struct BookTeacher(pub Vec<Turn>);

impl BookTeacher {
    fn rest_of_turn(&self, attempt: &Attempt) -> Option<Turn> {
        self.0.iter().find_map(|turn| turn.sowings().strip_prefix(attempt.played()).map(Turn::of))
    }
}

impl Teacher for BookTeacher {
    fn suggestion(&self, attempt: &Attempt) -> Option<Sowing> {
        Some(self.rest_of_turn(attempt)?.first())
    }

    fn hint(&self, attempt: &Attempt, rung: Hint, right: &Sowing) -> Option<Explanation> {
        match rung {
            Hint::Idea => None,
            Hint::Clue => Some(entry(&attempt.position()).hint(right)),
            Hint::Pit => Some(Explanation::plain(format!("Sow {}.", sequence(&self.rest_of_turn(attempt)?.pits())))),
        }
    }

    fn refute(&self, attempt: &Attempt, wrong: &Sowing) -> Option<Refutation> {
        let here = entry(&attempt.position());
        let mistake = here.mistake(wrong)?;
        let (cause, better) = (Cause::Told(here.verdict(wrong)), Some(mistake.better_demonstration()));
        Some(Refutation { cause, better, ..Refutation::of_mistake(mistake) })
    }

    fn praise(&self, attempt: &Attempt) -> Option<Explanation> {
        attempt.played().last().map(|last| entry(&last.before()).verdict(last))
    }

    /// One sowing at a time, since each has its own verdict.
    fn answer<'a>(&self, attempt: &Attempt<'a>) -> Option<Attempt<'a>> {
        Some(attempt.after(&self.suggestion(attempt)?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_judge_accepts_exactly_the_perfect_turns_of_every_entry() {
        for entry in Entry::all() {
            let (mut judged, mut listed): (Vec<Turn>, _) =
                (entry.begin().right_turns().collect(), entry.perfect_turns());
            judged.sort_by_key(Turn::pits);
            listed.sort_by_key(Turn::pits);
            assert_eq!(judged, listed, "{}", entry.key());
        }
    }
}
