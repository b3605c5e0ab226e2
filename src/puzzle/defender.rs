//! The defender plays perfectly and, among equal turns, sets the hardest problem. Only exact values and fixed
//! tie-breaks go into the choice, so it is the same every time.

use crate::explain::fact::turn::greedy;
use crate::rules::{Position, Sowing};
use crate::solver::Oracle;

/// The whole turn of the side to move; empty if the game is over.
pub fn defend(position: &Position, oracle: &dyn Oracle) -> Vec<Sowing> {
    let mut turns = perfect_turns(position, oracle);
    if turns.len() > 1 {
        turns.sort_by_cached_key(|turn| turn.last().map(|last| ease(&last.after(), oracle)));
    }
    turns.into_iter().next().unwrap_or_default()
}

/// Nearest the store first.
fn perfect_turns(position: &Position, oracle: &dyn Oracle) -> Vec<Vec<Sowing>> {
    let turns_from = |first: Sowing| {
        let rests = if first.is_extra_move() { perfect_turns(&first.after(), oracle) } else { vec![Vec::new()] };
        rests.into_iter().map(move |rest| [vec![first], rest].concat())
    };
    oracle.best_sowings(position).into_iter().rev().flat_map(turns_from).collect()
}

/// Lowest when the obvious move fails and the share of right pits is smallest. A finished game asks nothing.
fn ease(position: &Position, oracle: &dyn Oracle) -> (bool, usize) {
    /// Divisible by every number of legal pits.
    const WHOLE: usize = 60;
    let Some(obvious) = greedy(position) else { return (true, WHOLE + 1) };
    let right = oracle.best_sowings(position);
    (right.contains(&obvious), WHOLE * right.len() / position.legal_pits().count())
}
