//! Values for positions too deep to solve: a short search over the solver's learned guesses.

use crate::explain::player::lookahead::Sight;
use crate::rules::{Position, Sowing};
use crate::solver;

/// For games of the usual size, and under avalanche. A few milliseconds' work.
pub const SIGHT: Sight = Sight::learned(8);
/// For larger games, where far more is left to the estimate. Some hundredths of a second.
const SOWINGS_ON_A_BIG_BOARD: i32 = 18;

/// In quarters of a seed, so that pits which round to the same margin are still told apart.
fn finely(sowing: &Sowing) -> i32 {
    let foreseen = solver::foresee(&sowing.after(), SOWINGS_ON_A_BIG_BOARD);
    foreseen.map_or_else(|| SIGHT.score(sowing), |value| sowing.for_the_other_end(value))
}

/// The nearest margin with which the game can end.
fn rounded(position: &Position, quarters: i32) -> i32 {
    let odd = i32::from(position.total_seeds() % 2);
    (quarters - 4 * odd + 4).div_euclid(8) * 2 + odd
}

/// A guess at what a sowing is worth to the side that makes it.
pub fn of_sowing(sowing: &Sowing) -> i32 {
    rounded(&sowing.before(), finely(sowing))
}

/// The sowing that looks best, nearest the store on a tie, and its worth.
pub fn best_sowing(position: &Position) -> Option<(Sowing, i32)> {
    let (sowing, worth) = position.sowings().map(|it| (it, finely(&it))).max_by_key(|&(_, worth)| worth)?;
    Some((sowing, rounded(position, worth)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::Solver;
    use crate::testing::position;

    #[test]
    fn where_a_big_game_ends_within_sight_the_estimate_is_its_value() {
        let solver = Solver::new();
        for text in ["0,0,0,0,2,1,33/0,0,0,0,1,0,35 s", "0,0,0,0,2,1,33/0,0,0,0,1,0,34 n"] {
            position(text).sowings().for_each(|it| assert_eq!(of_sowing(&it), solver.value_of(&it), "{text}"));
        }
    }
}
