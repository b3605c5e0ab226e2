//! A puzzle, and the exercise that it stands for.

use super::kind::Kind;
use super::rank;
use crate::exercise::{Attempt, Exercise, Opponent};
use crate::rules::{Position, RuleSet};
use crate::solver::Oracle;

/// All that a puzzle is. Its goal, answers and explanations follow from these two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub kind: Kind,
    pub position: Position,
}

/// The rules and the twelve pits, the mover's first. Two puzzles with the same ask the same question.
pub type Pits = (RuleSet, [u8; 12]);

/// A puzzle with an estimate of its difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rated {
    pub puzzle: Puzzle,
    pub rating: u16,
}

impl Puzzle {
    pub fn rules(&self) -> RuleSet {
        self.position.rules()
    }

    /// The id of the lesson that teaches it.
    pub fn lesson(&self) -> &'static str {
        self.kind.lesson(self.rules())
    }

    /// Finds the goal, or says why there is none. Whether the puzzle is fair is not yet known.
    pub fn begin<'a>(&self, oracle: &'a dyn Oracle) -> Result<Attempt<'a>, String> {
        if self.position.is_over() {
            return Err("the game is over".into());
        }
        self.kind.require_under(self.rules())?;
        let goal = self.kind.rules().goal(&self.position, oracle)?;
        Ok(Exercise { start: self.position, goal, opponent: Opponent::Hardest }.begin(oracle))
    }

    pub fn pits(&self) -> Pits {
        (self.rules(), rank::pits(&self.position))
    }
}
