//! A net of the solver's shape, in floating point, that can learn.

use rand::{Rng, RngExt};

use crate::rules::RuleSet;
use crate::solver::training::{Board, Row, UNIT};

/// The nets learn the standard game, and serve for the empty capture too.
pub(super) const RULES: RuleSet = RuleSet::Standard;

pub(super) fn opening(seeds_a_pit: u8) -> Board {
    Board { mine: Row::new([seeds_a_pit; 6]), theirs: Row::new([seeds_a_pit; 6]) }
}

/// The games that one net learns from.
#[derive(Clone, Copy, Debug)]
pub struct Games {
    pub count: u64,
    /// They begin with each of these in turn.
    pub seeds_a_pit: &'static [u8],
    /// The size of the table that gives the truth.
    pub table_seeds: usize,
}

impl Games {
    pub(super) fn seeds_a_pit_in(self, game: u64) -> u8 {
        self.seeds_a_pit[game as usize % self.seeds_a_pit.len()]
    }
}

pub(super) struct Model<const WIDTH: usize>(Vec<[f32; WIDTH]>);

/// A model's output for some inputs, and the sum of vectors that it came from.
pub(super) struct Reading<const WIDTH: usize> {
    sum: [f32; WIDTH],
    pub output: f32,
}

impl<const WIDTH: usize> Model<WIDTH> {
    pub fn new(vectors: usize, random: &mut impl Rng) -> Self {
        Model((0..vectors).map(|_| std::array::from_fn(|_| random.random_range(-0.05..0.05))).collect())
    }

    pub fn read(&self, inputs: &[usize]) -> Reading<WIDTH> {
        let mut sum = [0.0; WIDTH];
        for &input in inputs {
            sum.iter_mut().zip(&self.0[input]).for_each(|(sum, weight)| *sum += weight);
        }
        let (gates, values) = sum.split_at(WIDTH / 2);
        let mut lanes = [0.0; 16];
        for (gates, values) in gates.as_chunks::<16>().0.iter().zip(values.as_chunks::<16>().0) {
            (0..16).for_each(|lane| lanes[lane] += if gates[lane] > 0.0 { gates[lane] * values[lane] } else { 0.0 });
        }
        Reading { sum, output: lanes.iter().sum() }
    }

    /// One step of gradient descent, which raises the output if `step` is positive.
    pub fn learn(&mut self, inputs: &[usize], reading: &Reading<WIDTH>, step: f32) {
        let mut change = [0.0; WIDTH];
        for at in 0..WIDTH / 2 {
            let (gate, value) = (reading.sum[at], reading.sum[at + WIDTH / 2]);
            let step = if gate > 0.0 { step } else { 0.0 };
            (change[at], change[at + WIDTH / 2]) = (step * value, step * gate);
        }
        for &input in inputs {
            self.0[input].iter_mut().zip(&change).for_each(|(weight, change)| *weight += change);
        }
    }

    pub fn bytes(&self) -> impl Iterator<Item = u8> {
        self.0.iter().flatten().flat_map(|weight| ((weight * UNIT as f32).round() as i16).to_le_bytes())
    }
}
