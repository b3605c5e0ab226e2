//! Trains the weights in `net.bin` from nothing but the rules and a seed.

mod ease;
mod gain;
mod model;

use std::io;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use rayon::prelude::*;

use self::model::Model;
use super::board::{Board, Row};
use super::cache::{self, Cache};
use super::knowledge::Tools;
use super::net::{EASE_VECTORS, Nets};
use super::{Solver, table};
use crate::rules::RuleSet;

/// The nets learn the standard game, and serve for the empty capture too.
const RULES: RuleSet = RuleSet::Standard;

/// How much training to do.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Course {
    pub seed: u64,
    pub table_seeds: usize,
    /// Games for the gain net.
    pub games: u64,
    /// Nodes of search for the ease net.
    pub nodes: u64,
}

impl Course {
    /// What made the built-in weights.
    pub const FULL: Course = Course { seed: 1, table_seeds: 20, games: 3_000_000, nodes: 640_000_000 };
}

/// Each round's share of the search, in 64ths. It searches with what the rounds before it have taught.
const ROUNDS: [u64; 5] = [1, 2, 5, 16, 40];
/// A round is split into this many jobs whatever the number of threads, so that the result is the same.
const JOBS: u64 = 16;

/// The contents of `net.bin`. Reports the share done.
pub(crate) fn train(course: Course, threads: usize, progress: &mut dyn FnMut(f64)) -> io::Result<Vec<u8>> {
    let solver = Solver::with_fixed_table(RULES, course.table_seeds, threads)?;
    let (table, mut random) = (solver.knowledge(RULES).table.view(), Pcg64Mcg::seed_from_u64(course.seed));
    let gain = gain::train(&table, course.games, &mut random, &mut |done| progress(done / 2.0));
    let mut ease = Model::new(EASE_VECTORS, &mut random);
    let (mut samples, mut done) = (Vec::new(), 0);
    for share in ROUNDS {
        let nets = Nets::from_bytes(&gain.bytes().chain(ease.bytes()).collect::<Vec<u8>>());
        let gather = |seed: u64| {
            let cache = Cache::new(cache::FEWEST_BYTES)?;
            let tools = Tools { rules: RULES, table, cache: cache.view(), nets: &nets };
            Ok(ease::gather(tools, course.nodes * share / 64 / JOBS, &mut Pcg64Mcg::seed_from_u64(seed)))
        };
        let seeds: Vec<u64> = (0..JOBS).map(|_| random.random()).collect();
        samples.extend(seeds.into_par_iter().map(gather).collect::<io::Result<Vec<_>>>()?.into_iter().flatten());
        ease::fit(&mut ease, &samples, &mut random);
        done += share;
        progress(0.5 + done as f64 / 128.0);
    }
    Ok(gain.bytes().chain(ease.bytes()).collect())
}

fn opening(seeds_a_pit: u8) -> Board {
    Board { mine: Row::new([seeds_a_pit; 6]), theirs: Row::new([seeds_a_pit; 6]) }
}

/// The mover's gain, if the game is over or the table has it.
fn exact_gain(table: &table::View, board: Board) -> Option<i32> {
    match board.seeds() {
        _ if board.is_over() => Some(board.mine.seeds() as i32),
        seeds => table.covers(seeds).then(|| table.gain(board, seeds)),
    }
}
