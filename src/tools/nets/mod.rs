//! Trains the weights of the solver's nets from nothing but the rules and a seed.

mod ease;
mod gain;
mod model;

use std::io;

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use self::model::{Games, RULES};
use crate::solver::Solver;
use crate::solver::training::{self, EASE_VECTORS, EASE_WIDTH, Nets};

/// How much training to do.
#[derive(Clone, Copy, Debug)]
pub struct Course {
    pub seed: u64,
    pub gain: Games,
    pub ease: Games,
    /// Searches have tables of many sizes, so each lesson of the ease net goes without so many levels, drawn at random.
    pub levels_left_out: &'static [usize],
}

impl Course {
    /// What made `net.bin`.
    pub const USUAL: Course = Course {
        seed: 1,
        gain: Games { count: 3_000_000, seeds_a_pit: &[4], table_seeds: 20 },
        ease: Games { count: 300_000, seeds_a_pit: &[4, 4, 4, 5], table_seeds: 22 },
        levels_left_out: &[0, 2, 2, 2, 4, 4, 6, 10],
    };
    /// What made `big-net.bin`.
    pub const BIG_BOARDS: Course = Course {
        gain: Games { count: 3_000_000, seeds_a_pit: &[6, 6, 5], table_seeds: 20 },
        ease: Games { count: 250_000, seeds_a_pit: &[6, 6, 5], table_seeds: 28 },
        levels_left_out: &[0, 0, 2, 4, 6, 8, 8, 10],
        ..Course::USUAL
    };
}

/// The contents of a file of weights. Reports the share done.
pub fn train(course: Course, threads: usize, progress: &mut dyn FnMut(f64)) -> io::Result<Vec<u8>> {
    let solver = Solver::with_fixed_table(RULES, course.gain.table_seeds.max(course.ease.table_seeds), threads)?;
    let (table, mut random) = (training::table(&solver, RULES), Pcg64Mcg::seed_from_u64(course.seed));
    let gain =
        gain::train(&table.up_to(course.gain.table_seeds), course.gain, &mut random, &mut |done| progress(done / 2.0));
    let untaught = std::iter::repeat_n(0, size_of::<i16>() * EASE_WIDTH * EASE_VECTORS);
    let nets = Nets::from_bytes(&gain.bytes().chain(untaught).collect::<Vec<u8>>());
    let tables: Vec<_> = course.levels_left_out.iter().map(|out| table.up_to(course.ease.table_seeds - out)).collect();
    let ease = ease::train(&tables, &nets, course.ease, &mut random, &mut |done| progress(0.5 + done / 2.0));
    Ok(gain.bytes().chain(ease.bytes()).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::training::nodes_of_a_proof;

    #[test]
    fn training_is_repeatable_and_makes_proofs_smaller() {
        let of = |gain, ease| {
            let games = |count| Games { count, seeds_a_pit: &[4], table_seeds: 10 };
            Course { seed: 3, gain: games(gain), ease: games(ease), levels_left_out: &[0, 0, 2, 4] }
        };
        let course = of(2000, 4000);
        let trained = train(course, 1, &mut |_| {}).unwrap();
        assert!(trained == train(course, 2, &mut |_| {}).unwrap());
        let untrained = train(of(0, 0), 1, &mut |_| {}).unwrap();
        let nodes = nodes_of_a_proof(&trained, u64::MAX).expect("it has no limit");
        assert_eq!(nodes_of_a_proof(&untrained, 2 * nodes), None);
    }
}
