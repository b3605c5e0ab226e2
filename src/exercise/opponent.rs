//! Who answers the learner. Only exact values and fixed tie-breaks go into a choice, so it is the same every time.

use crate::explain::fact::turn::{Turn, greedy};
use crate::explain::perfect::best_turn;
use crate::rules::{Position, Sowing};
use crate::solver::Oracle;

/// Each plays perfectly. They differ in their choice among equal turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// The turn that is easiest to understand.
    Plainest,
    /// The turn that sets the hardest problem.
    Hardest,
}

impl Opponent {
    /// The whole turn of the side to move; empty if the game is over.
    pub(super) fn turn(self, position: &Position, oracle: &dyn Oracle) -> Vec<Sowing> {
        match self {
            Opponent::Plainest => best_turn(position, oracle).map_or_else(Vec::new, |turn| turn.sowings().to_vec()),
            Opponent::Hardest => defend(position, oracle),
        }
    }
}

/// The perfect turn that sets the hardest problem, nearest the store on a tie; empty if the game is over.
pub fn defend(position: &Position, oracle: &dyn Oracle) -> Vec<Sowing> {
    let perfect = |position: &Position, _: &[Sowing]| oracle.best_sowings(position).into_iter().rev();
    let mut turns: Vec<Turn> = Turn::all_by(position, perfect).collect();
    if turns.len() > 1 {
        turns.sort_by_cached_key(|turn| ease(&turn.after(), oracle));
    }
    turns.first().map_or_else(Vec::new, |turn| turn.sowings().to_vec())
}

/// Lowest when the obvious move fails and the share of right pits is smallest. A finished game asks nothing.
fn ease(position: &Position, oracle: &dyn Oracle) -> (bool, usize) {
    /// Divisible by every number of legal pits.
    const WHOLE: usize = 60;
    let Some(obvious) = greedy(position) else { return (true, WHOLE + 1) };
    let right = oracle.best_sowings(position);
    (right.contains(&obvious), WHOLE * right.len() / position.legal_pits().count())
}
