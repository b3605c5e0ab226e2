use std::io::Write;
use std::time::Instant;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::cli::Context;
use crate::rules::{Position, RuleSet, Side};
use crate::solver::{Options, Solver};

const RANDOM_STARTS: u64 = 100;

/// Time the proof of each rule set's start, and of random avalanche starts, with no book and nothing cached
#[derive(Debug, Default, clap::Args)]
#[command(after_help = "Example:\n  kalah bench rule-sets")]
pub struct Args {}

pub fn run(_: Args, context: &Context, out: &mut dyn Write) -> anyhow::Result<()> {
    let prove = |position: Position| {
        let began = Instant::now();
        let solver = Solver::with(Options { cache_dir: None, book: false, ..context.solver_options() });
        (solver.value(&position), solver.nodes(), began.elapsed().as_secs_f64())
    };
    writeln!(out, "From nothing, the table's build included, book off")?;
    for rules in RuleSet::ALL {
        let (value, nodes, seconds) = prove(Position::start().with_rules(rules));
        writeln!(out, "{rules:<13} start {value:>+4} {seconds:>8.3} s {nodes:>11} nodes")?;
    }
    let mut times: Vec<f64> = (0..RANDOM_STARTS).map(|seed| prove(random_start(seed)).2).collect();
    times.sort_by(f64::total_cmp);
    let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
    Ok(writeln!(out, "avalanche, {RANDOM_STARTS} random starts: median {median:.3} s, slowest {slowest:.3} s")?)
}

fn random_start(seed: u64) -> Position {
    let (mut random, mut halves) = (Pcg64Mcg::seed_from_u64(seed), [[0; 7]; 2]);
    for seed in 0..48 {
        halves[seed % 2][random.next_u32() as usize % 6] += 1;
    }
    Position::new(halves[0], halves[1], Side::South).unwrap().with_rules(RuleSet::Avalanche)
}
