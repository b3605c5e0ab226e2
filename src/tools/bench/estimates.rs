//! What is lost by following the estimate, where a six-seed game is beyond both the book and a short search.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use super::Scale;
use super::solver::played_positions;
use crate::game::estimate;
use crate::rules::{Position, Sowing};
use crate::solver::{Options, Solver};

const SEEDS: RangeInclusive<u8> = 50..=62;

pub fn run(scale: Scale, options: &Options, progress: &mut dyn FnMut(f64), out: &mut dyn Write) -> io::Result<()> {
    let (seeds, count) = scale.pick((26..=28, 4), (SEEDS, 200));
    let (solver, mut losses) = (Solver::with(options.clone()), Vec::new());
    for position in played_positions(Position::opening(6), &seeds).take(count) {
        let value = solver.value(&position);
        let loss = |it: Sowing| if solver.achieves(&it, value) { 0 } else { (value - solver.value_of(&it)) / 2 };
        let by_the_usual_net = position.sowings().max_by_key(|sowing| estimate::SIGHT.score(sowing));
        let by_the_big_net = estimate::best_sowing(&position).map(|(sowing, _)| sowing);
        losses.push([by_the_usual_net, by_the_big_net].map(|choice| choice.map_or(0, loss)));
        progress(losses.len() as f64 / count as f64);
    }
    writeln!(out, "Estimates: {count} positions of six-seed games, with {seeds:?} seeds in the pits")?;
    writeln!(out, "{:<24} {:>8} {:>22}", "choosing by", "perfect", "seeds lost a decision")?;
    for (at, name) in ["the four-seed net", "the net for big boards"].into_iter().enumerate() {
        let perfect = losses.iter().filter(|loss| loss[at] == 0).count();
        let mean = f64::from(losses.iter().map(|loss| loss[at]).sum::<i32>()) / count as f64;
        writeln!(out, "{name:<24} {perfect:>8} {mean:>22.3}")?;
    }
    Ok(())
}
