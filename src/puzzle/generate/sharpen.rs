//! Games almost never give a hard puzzle of one turn, so such positions are made harder, a seed at a time.

use std::cmp::Reverse;

use crate::explain::fact::turn::greedy;
use crate::puzzle::{Attempt, Kind, Puzzle};
use crate::rules::{Position, Side};
use crate::solver::Solver;

/// Their goals ask nothing of the solver, so many positions can be tried. Laps are too rare for it to find any.
pub const KINDS: [Kind; 2] = [Kind::Chain, Kind::Capture];
/// So few that the position could still have come from a game.
const MOST_SEEDS_MOVED: usize = 3;
/// Fuller boards are slow to prove.
const MOST_SEEDS: u8 = 28;
/// Six sowings of which the last is not the greedy one, say.
const PROMISING: usize = 8;
const MOST_SOWINGS: usize = 7;
/// Of a position's promising neighbours, only so many are worth a proof.
const MOST_TRIED: usize = 12;

/// The promising positions that are met on the way up from a puzzle's, the most intricate first.
pub fn harder(puzzle: Puzzle, solver: &Solver) -> Vec<Position> {
    let scored = |position| Some((intricacy(Puzzle { position, ..puzzle }, solver)?, position));
    let start = Some(puzzle.position).filter(|position| position.seeds_in_play() <= MOST_SEEDS);
    let (mut peak, mut met) = (start.and_then(scored), Vec::new());
    for _ in 0..MOST_SEEDS_MOVED {
        let Some((height, position)) = peak else { break };
        let near: Vec<_> = neighbours(position).filter_map(scored).collect();
        met.extend(near.iter().filter(|(intricacy, _)| *intricacy >= PROMISING));
        peak = near.into_iter().max().filter(|higher| higher.0 > height);
    }
    met.sort_by_key(|&scored: &(usize, Position)| Reverse(scored));
    met.dedup();
    met.into_iter().map(|(_, position)| position).take(MOST_TRIED).collect()
}

/// Far cheaper than a rating: the solution's sowings, and twice those from the first that is not the greedy one.
fn intricacy(puzzle: Puzzle, solver: &Solver) -> Option<usize> {
    let (rules, position) = (puzzle.kind.rules(), &puzzle.position);
    (position.sowings().any(|sowing| sowing.is_extra_move()) && rules.is_promising(position)).then_some(())?;
    let solution = Attempt::begin(puzzle, solver).ok()?.solution();
    let sowings = solution.played();
    let subtle = sowings.iter().skip_while(|&&sowing| greedy(&sowing.before()) == Some(sowing)).count();
    (sowings.len() <= MOST_SOWINGS).then_some(sowings.len() + 2 * subtle)
}

/// With one of south's seeds in another of its pits.
fn neighbours(position: Position) -> impl Iterator<Item = Position> {
    let half = move |side| -> [u8; 7] {
        std::array::from_fn(|at| *position.row(side).get(at).unwrap_or(&position.store(side)))
    };
    let pairs = (0..6).flat_map(|from| (0..6).map(move |to| (from, to))).filter(|(from, to)| from != to);
    pairs.filter_map(move |(from, to)| {
        let mut south = half(Side::South);
        south[from] = south[from].checked_sub(1)?;
        south[to] += 1;
        Some(Position::new(south, half(Side::North), Side::South).ok()?.with_rules(position.rules()))
    })
}
