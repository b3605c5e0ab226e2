//! Twins: the same idea with some seeds moved, so that remembering the pits does not help.

use std::time::Duration;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::{Attempt, Puzzle, Referee, fairness};
use crate::rules::{Pit, Position, Side, Sowing};
use crate::solver::Solver;

/// The learner is waiting, so a deep puzzle comes back as itself rather than late.
const TIME_LIMIT: Duration = Duration::from_secs(2);
const MOST_SEEDS_MOVED: usize = 4;
const TRIES_FOR_EACH_NUMBER: usize = 400;

/// A fair puzzle of the same kind, as near as can be found, that the original's solution does not solve.
pub fn twin(puzzle: &Puzzle, solver: &Solver, rng: &mut impl Rng) -> Option<Puzzle> {
    let referee = Referee::with_time_limit(solver, TIME_LIMIT);
    let search = || {
        let original = Attempt::begin(*puzzle, &referee).ok()?;
        let remembered: Vec<Pit> = original.solution().own_sowings().map(Sowing::pit).collect();
        let is_twin = |candidate: &Puzzle| {
            Attempt::begin(*candidate, &referee).is_ok_and(|start| {
                start.target.abs_diff(original.target) <= 2
                    && start.right_sowings().iter().all(|right| Some(&right.pit()) != remembered.first())
                    && fairness::prove(&start).is_ok()
            })
        };
        let amounts = (1..=MOST_SEEDS_MOVED).flat_map(|moved| [moved; TRIES_FOR_EACH_NUMBER]);
        let positions = amounts.filter_map(|moved| with_seeds_moved(&puzzle.position, moved, rng));
        positions.map(|position| Puzzle { position, ..*puzzle }).find(is_twin)
    };
    referee.in_time(search).ok()?
}

/// Each seed goes from a pit to any pit, or between the stores, so the game stays as close as it was.
fn with_seeds_moved(position: &Position, seeds: usize, rng: &mut impl Rng) -> Option<Position> {
    let mut pits = [position.row(Side::South), position.row(Side::North)].concat();
    let mut stores = Side::BOTH.map(|side| position.store(side));
    for _ in 0..seeds {
        let counts = if rng.random_ratio(1, 8) { &mut stores[..] } else { &mut pits[..] };
        let mut places: Vec<usize> = (0..counts.len()).collect();
        places.shuffle(rng);
        let from = *places[1..].iter().find(|&&place| counts[place] > 0)?;
        counts[from] -= 1;
        counts[places[0]] += 1;
    }
    let half = |side: usize| std::array::from_fn(|at| if at < 6 { pits[6 * side + at] } else { stores[side] });
    Position::new(half(0), half(1), position.mover()).ok()
}
