//! Why an answer is wrong, and the line that shows it.

use crate::explain::english::words::sentences;
use crate::explain::english::{Explanation, Voice, sequel};
use crate::explain::fact::turn::Turn;
use crate::explain::player::misconception::Misconception;
use crate::explain::reason::{Cost, Count, Fault, Mistake, Reason};
use crate::rules::Sowing;
use crate::solver::Oracle;

pub struct Refutation {
    /// The wrong sowing first. In an ending, it runs to the end of the game.
    pub line: Vec<Sowing>,
    /// How many of those sowings are worth watching.
    pub shown: usize,
    pub cause: Cause,
    /// Whether the sowing is known to be perfect play, though it misses the goal.
    pub is_perfect: bool,
    /// The goal, to set beside a miss that nothing else explains.
    pub reminder: Option<String>,
    /// The misconceptions under which the sowing would be right.
    pub suspects: Vec<Misconception>,
}

pub enum Cause {
    /// Found by counting alone.
    Counted(Box<Fault>),
    /// Found by perfect play.
    Mistake(Box<Mistake>),
    /// In a teacher's own words.
    Told(Explanation),
}

impl Refutation {
    /// One whose whole line is worth watching.
    pub fn new(line: Vec<Sowing>, cause: Cause) -> Refutation {
        Refutation { shown: line.len(), line, cause, is_perfect: false, reminder: None, suspects: Vec::new() }
    }

    /// `line` begins with `turn`.
    pub(super) fn counted(turn: Turn, reason: Reason, line: Vec<Sowing>) -> Refutation {
        Refutation::new(line, Cause::Counted(Box::new(Fault { turn, reason, count: Count::Stores })))
    }

    pub fn of_mistake(mistake: Mistake) -> Refutation {
        let (line, shown) = (mistake.line.sowings().to_vec(), mistake.shown().len());
        Refutation { shown, ..Refutation::new(line, Cause::Mistake(Box::new(mistake))) }
    }

    pub fn wrong(&self) -> Sowing {
        self.line[0]
    }

    pub fn fault(&self) -> Option<&Fault> {
        match &self.cause {
            Cause::Counted(fault) => Some(fault),
            Cause::Mistake(mistake) => mistake.fault.as_ref(),
            Cause::Told(_) => None,
        }
    }

    /// The words, which are found only on request since they may need exact values.
    pub fn explanation(&self, oracle: &dyn Oracle) -> Explanation {
        let learner = self.wrong().side();
        match &self.cause {
            Cause::Counted(fault) => {
                let cost = Cost::of(oracle, &self.wrong()).sentence(Voice::MOVER);
                let detail = sentences([sequel(&self.line, Some(fault), learner), cost]);
                Explanation { idea: Some(fault.idea()), summary: fault.sentence(Voice::MOVER), detail }
            }
            Cause::Mistake(mistake) => mistake.explanation(learner),
            Cause::Told(explanation) => explanation.clone(),
        }
    }
}
