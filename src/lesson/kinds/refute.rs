//! Why a sowing misses a goal.

use crate::explain::english::{Explanation, Voice};
use crate::explain::player::misconception::Misconception;
use crate::explain::reason::{Cost, Standard};
use crate::lesson::LEARNER;
use crate::lesson::fact::{Condition, Line, Measure};
use crate::rules::Sowing;
use crate::solver::{BoundedOracle, Limit, Oracle};

/// What `ask` finds, if that takes so little search that a learner need not wait for it.
fn at_a_glance<T>(oracle: &BoundedOracle, ask: impl FnOnce(&dyn Oracle) -> T) -> Option<T> {
    const NODES: u64 = 1_500_000;
    oracle.within(Limit::of_nodes(NODES), || ask(oracle)).ok()
}

#[derive(Default)]
pub struct Refutation {
    /// What follows the wrong sowing on the board.
    pub sowings: Vec<Sowing>,
    pub worth: Worth,
    pub text: String,
    /// The goal, to set beside a miss that nothing else explains.
    pub aim: Option<String>,
    /// What `why` gives.
    pub detail: String,
    pub suspects: Vec<Misconception>,
}

/// What the solver says of the sowing, whatever the goal.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Worth {
    #[default]
    Unsaid,
    Perfect,
}

impl Worth {
    /// For the last sowing of a line that misses a counted goal, where only being perfect is worth a remark.
    pub fn beside_a_count(line: &Line, oracle: &BoundedOracle) -> Worth {
        let is_perfect = |oracle: &dyn Oracle| line.last().is_some_and(|it| oracle.is_perfect(it));
        if at_a_glance(oracle, is_perfect) == Some(true) { Worth::Perfect } else { Worth::Unsaid }
    }
}

impl Refutation {
    /// For a line that misses a goal as it stands.
    pub fn of(goal: &Condition, line: &Line, oracle: &BoundedOracle) -> Refutation {
        match line.last() {
            Some(wrong) if goal.measure.needs_solver() => Refutation::by_perfect_play(goal, wrong, oracle),
            _ => Refutation { worth: Worth::beside_a_count(line, oracle), ..Refutation::by_counting(goal, line) },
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
            text: working,
            aim: goal.aim(),
            detail: String::new(),
            suspects: goal.diagnose(line),
        }
    }

    /// For a sowing already proven to miss a goal, on a board that may be too full to solve while someone waits.
    pub fn in_haste(line: &Line, oracle: &BoundedOracle) -> Refutation {
        let detail = match line.last().and_then(|wrong| at_a_glance(oracle, |oracle| Cost::of(oracle, wrong))) {
            Some(cost) if cost.kept < cost.best => cost.sentence(Voice::MOVER),
            Some(_) => return Refutation::of_a_perfect_sowing(),
            None => String::new(),
        };
        let is_turn_over = line.last().is_some_and(|last| !last.is_extra_move()) && !line.end().is_over();
        let reply = Measure::CanBank(LEARNER.other()).working(line).filter(|_| is_turn_over);
        let reply = reply.map_or_else(String::new, |reply| format!("Your turn is over. {reply} "));
        Refutation { detail, text: format!("{reply}Another pit finishes better."), ..Refutation::default() }
    }

    fn of_a_perfect_sowing() -> Refutation {
        Refutation { worth: Worth::Perfect, text: "Look for another.".to_owned(), ..Refutation::default() }
    }

    fn by_perfect_play(goal: &Condition, wrong: &Sowing, oracle: &dyn Oracle) -> Refutation {
        let position = wrong.before();
        let standard = match goal.least_margin(&position) {
            Some(margin) => Standard::of_goal(&position, margin, oracle),
            None => Standard::of_perfect_play(&position, oracle),
        };
        let Some(mistake) = standard.judge(wrong) else { return Refutation::of_a_perfect_sowing() };
        let Explanation { summary: text, detail, .. } = mistake.explanation(LEARNER);
        Refutation { sowings: mistake.shown()[1..].to_vec(), text, detail, ..Refutation::default() }
    }
}
