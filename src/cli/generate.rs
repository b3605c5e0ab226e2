use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context as _, anyhow};

use super::Context;
use crate::puzzle::generate::{generate, library};
use crate::puzzle::{Kind, Pack};
use crate::solver::Solver;

/// Find new puzzles in simulated games, and print them as a pack
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  kalah generate --kind hoard --count 20 --seed 7 > hoards.toml")]
pub struct Args {
    /// chain, avoid, capture, lap, trap, hoard, finish or best
    #[arg(long, required_unless_present = "library")]
    kind: Option<Kind>,

    /// How many puzzles
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u16).range(1..=10_000))]
    count: u16,

    /// The same seed gives the same puzzles on every machine
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,

    /// Make all the built-in puzzle files again, in this folder
    #[arg(long, value_name = "FOLDER", conflicts_with_all = ["kind", "count", "seed"])]
    library: Option<PathBuf>,
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<()> {
    let solver = context.solver_for_many();
    context.prepare_table(&solver);
    if let Some(folder) = args.library {
        return write_library(&folder, &solver, context);
    }
    let (Some(kind), count, seed) = (args.kind, args.count, args.seed) else { return Ok(()) };
    let puzzles = context
        .counting("Finding puzzles", count.into(), |bar| generate(kind, count.into(), seed, &solver, &|| bar.inc(1)));
    let origin = format!("Made by `kalah generate --kind {kind} --count {count} --seed {seed}`.");
    Ok(write!(io::stdout(), "{}", Pack::write(&origin, &puzzles.map_err(|why| anyhow!(why))?))?)
}

fn write_library(folder: &Path, solver: &Solver, context: &Context) -> anyhow::Result<()> {
    std::fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let files = context.counting("Making the puzzles", library::STEPS, |bar| library::build(solver, &|| bar.inc(1)));
    for (name, contents) in files.map_err(|why| anyhow!(why))? {
        let path = folder.join(name);
        std::fs::write(&path, contents).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}
