use std::io::Write;
use std::time::Instant;

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use super::Scale;
use crate::game::Deal;
use crate::rules::{Position, RuleSet};
use crate::solver::{Options, Solver};

pub fn run(scale: Scale, options: &Options, out: &mut dyn Write) -> anyhow::Result<()> {
    let (start, random_starts) = scale.pick((Position::opening(2), 3), (Position::start(), 100));
    let prove = |position: Position| {
        let began = Instant::now();
        let solver = Solver::with(Options { cache_dir: None, book: false, ..options.clone() });
        (solver.value(&position), solver.nodes(), began.elapsed().as_secs_f64())
    };
    writeln!(out, "From nothing, the table's build included, book off")?;
    for rules in RuleSet::ALL {
        let (value, nodes, seconds) = prove(start.with_rules(rules));
        writeln!(out, "{rules:<13} start {value:>+4} {seconds:>8.3} s {nodes:>11} nodes")?;
    }
    let dealt = |seed| Deal::Free.of(start.with_rules(RuleSet::Avalanche), &mut Pcg64Mcg::seed_from_u64(seed));
    let mut times: Vec<f64> = (0..random_starts).map(|seed| prove(dealt(seed)).2).collect();
    times.sort_by(f64::total_cmp);
    let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
    Ok(writeln!(out, "avalanche, {random_starts} random starts: median {median:.3} s, slowest {slowest:.3} s")?)
}
