//! Why an answer is wrong, and the line that shows it.

use crate::explain::english::{Explanation, Voice};
use crate::explain::player::misconception::Misconception;
use crate::explain::reason::{Cost, Demonstration, Mistake, Reason, course};
use crate::rules::Sowing;
use crate::solver::Oracle;

pub struct Refutation {
    /// The wrong sowing first. In an ending, it runs to the end of the game.
    pub line: Vec<Sowing>,
    /// How many of those sowings are worth watching.
    pub shown: usize,
    /// The line of a better sowing, where it is no secret.
    pub better: Option<Demonstration>,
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
    Counted(Reason),
    /// Found by perfect play.
    Mistake(Box<Mistake>),
    /// In a teacher's own words.
    Told(Explanation),
}

impl Refutation {
    /// One whose whole line is worth watching.
    pub fn new(line: Vec<Sowing>, cause: Cause) -> Refutation {
        Refutation {
            shown: line.len(),
            line,
            better: None,
            cause,
            is_perfect: false,
            reminder: None,
            suspects: Vec::new(),
        }
    }

    pub fn of_mistake(mistake: Mistake) -> Refutation {
        let Demonstration { line, shown } = mistake.demonstration();
        Refutation { shown, ..Refutation::new(line, Cause::Mistake(Box::new(mistake))) }
    }

    pub fn wrong(&self) -> Sowing {
        self.line[0]
    }

    pub fn reason(&self) -> Option<&Reason> {
        match &self.cause {
            Cause::Counted(reason) => Some(reason),
            Cause::Mistake(mistake) => mistake.reason.as_ref(),
            Cause::Told(_) => None,
        }
    }

    /// The words, which are found only on request since they may need exact values.
    pub fn explanation(&self, oracle: &dyn Oracle) -> Explanation {
        let learner = self.wrong().side();
        match &self.cause {
            Cause::Counted(reason) => {
                let cost = Cost::of(oracle, &self.wrong()).clauses();
                reason
                    .explanation()
                    .adding_clauses(course::sequel(&self.line).into_iter().chain([cost]), Voice::to(learner))
            }
            Cause::Mistake(mistake) => mistake.explanation(learner),
            Cause::Told(explanation) => explanation.clone(),
        }
    }
}
