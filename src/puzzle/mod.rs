//! Puzzles: kinds, the judge, ids, packs, the daily schedule and the generator.

mod bank;
pub mod daily;
mod defender;
mod fairness;
pub mod generate;
mod id;
mod judge;
mod key;
mod kind;
mod pack;
mod rank;
mod rating;
mod referee;
mod refutation;
mod set;
pub mod stored;
mod teaching;
#[cfg(test)]
mod tests;
mod twin;

pub use bank::{bank, bank_under, built_in_sources, file_name};
pub use defender::defend;
pub use judge::{Attempt, Verdict};
pub use kind::{Kind, Plans, ending_goal};
pub use pack::{MAX_TITLE_CHARS, Pack, TEMPLATE};
pub use referee::{Referee, Unfit};
pub use refutation::Refutation;
pub use set::{Noted, PuzzleSet, RatingRange, Wanted};
pub use teaching::HINT_STAGES;
pub use twin::twin;

use crate::rules::{Position, RuleSet, Sowing};
use crate::solver::Solver;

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
        self.kind.lesson_under(self.rules())
    }

    pub fn pits(&self) -> Pits {
        (self.rules(), rank::pits(&self.position))
    }
}

/// Proves that a puzzle is fair, and rates it.
pub fn rate(puzzle: &Puzzle, solver: &Solver) -> Result<Rated, Unfit> {
    rate_by(puzzle, &Referee::new(solver))
}

fn rate_by(puzzle: &Puzzle, referee: &Referee) -> Result<Rated, Unfit> {
    let attempt = referee.open(*puzzle)?;
    Ok(Rated { puzzle: *puzzle, rating: referee.within_limit(|| rating::rating(&attempt))? })
}

/// The position in which a mistake was made, as a puzzle of the most telling kind that it fits.
pub fn from_mistake(mistake: &Sowing, referee: &Referee) -> Option<Rated> {
    use Kind::*;
    for kind in [Lap, Capture, Chain, Avoid, Trap, Finish, Hoard, Best] {
        match rate_by(&Puzzle { kind, position: mistake.before() }, referee) {
            Ok(rated) => return Some(rated),
            Err(Unfit::TooDeep(_)) => return None,
            Err(Unfit::Unfair(_)) => {}
        }
    }
    None
}
