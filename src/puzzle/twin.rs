//! Twins: the same idea with some seeds moved, so that remembering the pits does not help.

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use super::{Puzzle, fairness, oracle};
use crate::exercise::Attempt;
use crate::explain::fact::turn::greedy;
use crate::explain::reason::Idea;
use crate::rules::{Pit, Position, Side, Sowing};
use crate::solver::{Limit, Solver};

/// The learner is waiting, so a deep puzzle comes back as itself rather than late.
const NODES: u64 = 20_000_000;
const MOST_CHANGES: usize = 4;
const TRIES_FOR_EACH_NUMBER: usize = 400;

/// A fair puzzle of the same kind and with the same point, as near as can be found. For choice its first pit differs; failing that, a later one.
pub fn twin(puzzle: &Puzzle, solver: &Solver, rng: &mut impl Rng) -> Option<Puzzle> {
    let amounts = (1..=MOST_CHANGES).flat_map(|changes| [changes; TRIES_FOR_EACH_NUMBER]);
    let positions = amounts.filter_map(|changes| changed(&puzzle.position, changes, rng));
    let candidates: Vec<Puzzle> = positions.map(|position| Puzzle { position, ..*puzzle }).collect();
    let oracle = oracle(solver);
    let search = || {
        let original = puzzle.begin(&oracle).ok()?;
        let remembered: Vec<Pit> = original.solution().own_sowings().map(Sowing::pit).collect();
        let idea = point(&original);
        let defeating = |pits: &[Pit]| {
            candidates.iter().copied().find(|&candidate| {
                candidate.begin(&oracle).is_ok_and(|start| {
                    start.target().abs_diff(original.target()) <= 2
                        && goes_wrong(&start, pits)
                        && (is_obvious(&original) || !is_obvious(&start))
                        && fairness::prove(puzzle.kind, &start).is_ok()
                        && point(&start) == idea
                })
            })
        };
        defeating(remembered.get(..1)?).or_else(|| defeating(&remembered))
    };
    oracle.within(Limit::of_nodes(NODES), search).ok()?
}

/// The idea that tells the right pit from the wrong ones.
fn point(start: &Attempt) -> Option<Idea> {
    start.solution().praise().idea
}

/// Whether grabbing the most at each sowing solves it.
fn is_obvious(start: &Attempt) -> bool {
    let grab = |attempt: &Attempt| greedy(&attempt.position()).filter(|obvious| attempt.is_right(obvious));
    start.following(grab).last().is_some_and(|last| last.is_solved())
}

/// Whether sowing these pits, one after another, meets a wrong answer.
fn goes_wrong(attempt: &Attempt, pits: &[Pit]) -> bool {
    let Some((&pit, rest)) = pits.split_first().filter(|_| !attempt.is_solved()) else { return false };
    let right = attempt.right_sowings().into_iter().find(|right| right.pit() == pit);
    right.is_none_or(|right| !rest.is_empty() && goes_wrong(&attempt.after(&right), rest))
}

/// A change moves one seed to any place, or exchanges two pairs of facing pits.
fn changed(position: &Position, changes: usize, rng: &mut impl Rng) -> Option<Position> {
    let mut places = Side::BOTH.map(|side| position.half(side)).concat();
    for _ in 0..changes {
        if rng.random_ratio(1, 4) {
            let [one, other] = [(); 2].map(|()| rng.random_range(0..6));
            places.swap(one, other);
            places.swap(12 - one, 12 - other);
        } else {
            let from = (0..places.len()).filter(|&place| places[place] > 0).choose(rng)?;
            places[from] -= 1;
            places[rng.random_range(0..14)] += 1;
        }
    }
    Position::new(*places.first_chunk()?, *places.last_chunk()?, position.mover())
        .ok()
        .map(|it| it.with_rules(position.rules()))
}
