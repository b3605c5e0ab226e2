//! Games almost never give a hard puzzle of one turn. Its difficulty lies in the learner's row, and few rows have it,
//! so those rows are listed and set against the other side of a played position.

use rayon::prelude::*;

use super::quota::HARDEST;
use crate::explain::fact::turn::most;
use crate::puzzle::{Kind, Puzzle, rating};
use crate::rules::{Position, Side};
use crate::solver::Solver;

/// Their goals ask nothing of the solver, so every row can be tried.
pub const KINDS: [Kind; 3] = [Kind::Chain, Kind::Capture, Kind::Lap];
/// The most games that are played for their other side.
pub const GAMES: u64 = 200_000;
const MOST_SEEDS_IN_A_ROW: u8 = 24;
/// Fuller boards are slow to prove.
const MOST_SEEDS: u8 = 34;
/// The stronger simulated players see through a shorter turn.
const FEWEST_EXTRA_MOVES: u8 = 4;
/// For one played position, only so many rows are looked at.
const MOST_TRIED: usize = 24;

/// The rows from which a kind of puzzle can be hard.
pub struct HardRows {
    kind: Kind,
    rows: Vec<[u8; 6]>,
}

impl HardRows {
    pub fn of(kind: Kind, solver: &Solver) -> HardRows {
        let mut rows = vec![[0; 6]];
        for pit in 0..6 {
            let grown = |row: [u8; 6]| (0..=MOST_SEEDS_IN_A_ROW - total(row)).map(move |seeds| with(row, pit, seeds));
            rows = rows.into_iter().flat_map(grown).collect();
        }
        // Of the other side, what matters most is which pit is the one worth capturing.
        let can_be_hard = |&[a, b, c, d, e, f]: &[u8; 6]| {
            let facing = |prey| Position::new([a, b, c, d, e, f, 0], with([1; 7], prey, 6), Side::South).ok();
            let has_a_long_turn =
                |it: Position| most(&it, |sowing| sowing.is_extra_move().into()) >= FEWEST_EXTRA_MOVES;
            facing(0).is_some_and(has_a_long_turn)
                && (0..6).filter_map(facing).any(|position| is_hard(Puzzle { kind, position }, solver))
        };
        HardRows { kind, rows: rows.into_par_iter().filter(can_be_hard).collect() }
    }

    /// The hard positions that have one of these rows in place of south's, the most like it first.
    pub fn put_in(&self, played: Position, is_wanted: impl Fn(&Position) -> bool, solver: &Solver) -> Vec<Position> {
        let own = played.row(Side::South);
        let mut rows = self.rows.clone();
        rows.sort_by_cached_key(|row| row.iter().zip(own).map(|(new, old)| new.abs_diff(old)).sum::<u8>());
        let replaced = |row @ [a, b, c, d, e, f]: [u8; 6]| {
            let store = (played.store(Side::South) + total(own)).checked_sub(total(row))?;
            Position::new([a, b, c, d, e, f, store], played.half(Side::North), Side::South).ok()
        };
        let fitting =
            rows.into_iter().filter_map(replaced).filter(|it| it.seeds_in_play() <= MOST_SEEDS && is_wanted(it));
        fitting.take(MOST_TRIED).filter(|&position| is_hard(Puzzle { kind: self.kind, position }, solver)).collect()
    }
}

/// The cheapest tests first.
fn is_hard(puzzle: Puzzle, solver: &Solver) -> bool {
    let rules = puzzle.kind.rules();
    rules.is_promising(&puzzle.position)
        && puzzle.begin(solver).is_ok_and(|start| {
            !rating::greedy_solves(&start)
                && rules.is_worth_keeping(&start)
                && HARDEST.contains(&rating::rating(&start))
        })
}

fn total(row: [u8; 6]) -> u8 {
    row.iter().sum()
}

fn with<const N: usize>(mut places: [u8; N], at: usize, seeds: u8) -> [u8; N] {
    places[at] = seeds;
    places
}
