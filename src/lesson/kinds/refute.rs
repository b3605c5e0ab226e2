//! Why a sowing misses a goal.

use crate::explain::misconception::Misconception;
use crate::explain::mistake::Mistake;
use crate::explain::perfect::Oracle;
use crate::lesson::LEARNER;
use crate::lesson::fact::{Condition, Line, Measure};
use crate::rules::Sowing;

#[derive(Default)]
pub struct Refutation {
    /// What follows the wrong sowing on the board.
    pub sowings: Vec<Sowing>,
    pub text: String,
    pub slip: Option<Misconception>,
}

impl Refutation {
    /// For a line that misses a goal as it stands.
    pub fn of(goal: &Condition, line: &Line, oracle: &dyn Oracle) -> Refutation {
        match line.last() {
            Some(wrong) if goal.measure.needs_solver() => Refutation::by_perfect_play(wrong, oracle),
            _ => Refutation::by_counting(goal, line),
        }
    }

    pub fn by_counting(goal: &Condition, line: &Line) -> Refutation {
        let reply = goal.measure.sequel(line).filter(|turn| turn.first().before() == line.end());
        Refutation {
            sowings: reply
                .filter(|turn| turn.first().side() != LEARNER)
                .map_or_else(Vec::new, |it| it.sowings().to_vec()),
            text: goal.measure.working(line).unwrap_or_else(|| "The game is not over yet.".to_owned()),
            slip: goal.diagnose(line),
        }
    }

    /// For a sowing already proven not to be best: all that can be said without the solver.
    pub fn unsolved(line: &Line) -> Refutation {
        let is_turn_over = line.last().is_some_and(|last| !last.is_extra_move()) && !line.end().is_over();
        let reply = Measure::CanBank(LEARNER.other()).working(line).filter(|_| is_turn_over);
        let reply = reply.map_or_else(String::new, |reply| format!("That ends your turn. {reply} "));
        Refutation { text: format!("{reply}Another pit finishes better."), ..Refutation::default() }
    }

    fn by_perfect_play(wrong: &Sowing, oracle: &dyn Oracle) -> Refutation {
        let Some(mistake) = Mistake::of(oracle, wrong) else {
            return Refutation {
                text: "That is a good sowing, but not what is asked.".to_owned(),
                ..Refutation::default()
            };
        };
        Refutation { sowings: mistake.refutation().split_off(1), text: mistake.text(), slip: None }
    }
}
