//! Openings that favour neither side.

use std::sync::LazyLock;

use rand::Rng;
use rand::seq::IndexedRandom;

use crate::explain::fact::turn::Turn;
use crate::rules::{Position, Side};
use crate::solver::Solver;

/// Every position two or three turns into the standard game that perfect play draws, with south to move.
pub fn all() -> &'static [Position] {
    static ALL: LazyLock<Vec<Position>> = LazyLock::new(|| {
        let a_turn_on =
            |from: &[Position]| from.iter().flat_map(Turn::all).map(|turn| turn.after()).collect::<Vec<_>>();
        let second = a_turn_on(&a_turn_on(&[Position::start()]));
        let third = a_turn_on(&second);
        // The solver's own book holds all of these, so nothing is searched.
        let solver = Solver::new();
        let fair = second.into_iter().chain(third).filter(|position| solver.value(position) == 0);
        let mut fair: Vec<Position> = fair.map(|position| with_to_move(position, Side::South)).collect();
        fair.sort_by_cached_key(Position::to_string);
        fair.dedup();
        fair
    });
    &ALL
}

/// One of them at random, turned so that `mover` begins.
pub fn opening(mover: Side, rng: &mut impl Rng) -> Position {
    with_to_move(*all().choose(rng).expect("some openings are fair"), mover)
}

pub fn is_opening(position: &Position) -> bool {
    all().contains(&with_to_move(*position, Side::South))
}

fn with_to_move(position: Position, mover: Side) -> Position {
    if position.mover() == mover { position } else { position.mirrored() }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_pcg::Pcg64Mcg;

    use super::*;

    #[test]
    fn there_are_many_and_each_is_a_draw_whoever_begins() {
        let (solver, rng) = (Solver::new(), &mut Pcg64Mcg::seed_from_u64(1));
        assert_eq!(all().len(), 136);
        for mover in Side::BOTH.repeat(20) {
            let position = opening(mover, rng);
            assert!(position.to_move() == Some(mover) && is_opening(&position) && solver.value(&position) == 0);
        }
        assert!(!is_opening(&Position::start()));
    }
}
