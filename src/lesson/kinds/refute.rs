//! Why a sowing misses a goal.

use crate::explain::ending::{Playout, waiting_moves, waiting_race};
use crate::explain::misconception::Misconception;
use crate::explain::mistake::{Cost, Mistake, Reason};
use crate::explain::perfect::Oracle;
use crate::lesson::LEARNER;
use crate::lesson::fact::{Condition, Line, Measure};
use crate::lesson::judge::Judge;
use crate::rules::Sowing;

#[derive(Default)]
pub struct Refutation {
    /// What follows the wrong sowing on the board.
    pub sowings: Vec<Sowing>,
    pub worth: Worth,
    pub text: String,
    pub suspects: Vec<Misconception>,
}

/// What the solver says of the sowing, whatever the goal.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Worth {
    #[default]
    Unsaid,
    Perfect,
    Costs(Cost),
}

impl Worth {
    /// For the last sowing of a line that misses a counted goal, where only being perfect is worth a remark.
    pub fn beside_a_count(line: &Line, judge: &Judge) -> Worth {
        let is_perfect =
            |oracle: &dyn Oracle| line.last().is_some_and(|it| oracle.achieves(it, oracle.value(&it.before())));
        if judge.at_a_glance(is_perfect) == Some(true) { Worth::Perfect } else { Worth::Unsaid }
    }
}

impl Refutation {
    /// For a line that misses a goal as it stands.
    pub fn of(goal: &Condition, line: &Line, judge: &Judge) -> Refutation {
        match line.last() {
            Some(wrong) if goal.measure.needs_solver() => Refutation::by_perfect_play(wrong, judge),
            _ => Refutation { worth: Worth::beside_a_count(line, judge), ..Refutation::by_counting(goal, line) },
        }
    }

    pub fn by_counting(goal: &Condition, line: &Line) -> Refutation {
        let reply = goal.measure.sequel(line).filter(|turn| turn.first().before() == line.end());
        let working = goal.measure.working(line).unwrap_or_else(|| "The game is not over yet.".to_owned());
        Refutation {
            sowings: reply
                .filter(|turn| turn.first().side() != LEARNER)
                .map_or_else(Vec::new, |it| it.sowings().to_vec()),
            worth: Worth::Unsaid,
            text: goal.aim().map_or(working.clone(), |aim| format!("{working} {aim}")),
            suspects: goal.diagnose(line),
        }
    }

    /// For a sowing already proven to miss a goal, on a board that may be too full to solve while someone waits.
    pub fn in_haste(line: &Line, judge: &Judge) -> Refutation {
        let worth = match line.last().and_then(|wrong| judge.at_a_glance(|oracle| Cost::of(oracle, wrong))) {
            Some(cost) if cost.kept < cost.best => Worth::Costs(cost),
            Some(_) => return Refutation::of_a_perfect_sowing(),
            None => Worth::Unsaid,
        };
        let is_turn_over = line.last().is_some_and(|last| !last.is_extra_move()) && !line.end().is_over();
        let reply = Measure::CanBank(LEARNER.other()).working(line).filter(|_| is_turn_over);
        let reply = reply.map_or_else(String::new, |reply| format!("Your turn is over. {reply} "));
        Refutation { worth, text: format!("{reply}Another pit finishes better."), ..Refutation::default() }
    }

    fn of_a_perfect_sowing() -> Refutation {
        Refutation { worth: Worth::Perfect, text: "Look for another.".to_owned(), ..Refutation::default() }
    }

    fn by_perfect_play(wrong: &Sowing, oracle: &dyn Oracle) -> Refutation {
        let Some(mistake) = Mistake::of(oracle, wrong) else { return Refutation::of_a_perfect_sowing() };
        let text = match &mistake.reason {
            Reason::Ending(playout) => lost_ending(wrong, playout),
            _ => mistake.why(),
        };
        let sowings = mistake.refutation().split_off(1);
        Refutation { sowings, worth: Worth::Costs(mistake.cost), text, suspects: Vec::new() }
    }
}

/// The count of waiting moves where that is the whole story, and else how the game goes.
fn lost_ending(wrong: &Sowing, playout: &Playout) -> String {
    let (after, them) = (wrong.after(), LEARNER.other());
    let is_outwaited = waiting_moves(after.row(LEARNER)) < waiting_moves(after.row(them));
    if is_outwaited && playout.swept(them) > 0 && playout.captured_later(them) == 0 {
        return format!("Pit {} leaves you {}, and you run out first.", wrong.pit(), waiting_race(&after, LEARNER));
    }
    playout.sentence(LEARNER, "With best play")
}
