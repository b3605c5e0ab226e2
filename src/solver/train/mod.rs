//! Trains the weights in `net.bin` from nothing but the rules and a seed.

mod ease;
mod gain;
mod model;

use std::io;

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use super::Solver;
use super::board::{Board, Row};
use super::net::{EASE_VECTORS, EASE_WIDTH, Nets};
use crate::rules::RuleSet;

/// The nets learn the standard game, and serve for the empty capture too.
const RULES: RuleSet = RuleSet::Standard;

/// How much training to do.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Course {
    pub seed: u64,
    pub table_seeds: usize,
    pub gain_games: u64,
    pub ease_games: u64,
}

impl Course {
    /// What made the built-in weights.
    pub const FULL: Course = Course { seed: 1, table_seeds: 20, gain_games: 3_000_000, ease_games: 300_000 };
}

/// The contents of `net.bin`. Reports the share done.
pub(crate) fn train(course: Course, threads: usize, progress: &mut dyn FnMut(f64)) -> io::Result<Vec<u8>> {
    let solver = Solver::with_fixed_table(RULES, course.table_seeds, threads)?;
    let (table, mut random) = (solver.knowledge(RULES).table.view(), Pcg64Mcg::seed_from_u64(course.seed));
    let gain = gain::train(&table, course.gain_games, &mut random, &mut |done| progress(done / 2.0));
    let untaught = std::iter::repeat_n(0, size_of::<i16>() * EASE_WIDTH * EASE_VECTORS);
    let nets = Nets::from_bytes(&gain.bytes().chain(untaught).collect::<Vec<u8>>());
    let ease = ease::train(&table, &nets, course.ease_games, &mut random, &mut |done| progress(0.5 + done / 2.0));
    Ok(gain.bytes().chain(ease.bytes()).collect())
}

fn opening(seeds_a_pit: u8) -> Board {
    Board { mine: Row::new([seeds_a_pit; 6]), theirs: Row::new([seeds_a_pit; 6]) }
}
