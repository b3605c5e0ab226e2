//! The commands that make the built-in data again.

use std::path::{Path, PathBuf};

use anyhow::Context as _;

use super::Context;
use crate::game::repertoire::TURNS;
use crate::solver::Solver;
use crate::solver::train::{self, Course};
use crate::tools;

/// Train the solver's two nets again (for developers)
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  kalah train src/solver/net.bin")]
pub struct Train {
    /// Where to write the weights
    file: PathBuf,

    /// The seed of every random choice
    #[arg(long, default_value_t = Course::FULL.seed)]
    seed: u64,
}

pub fn train(args: Train, context: &Context) -> anyhow::Result<()> {
    let (course, threads) = (Course { seed: args.seed, ..Course::FULL }, context.solver_options().threads);
    write(&args.file, context.with_bar("Training", |progress| train::train(course, threads, progress))?)
}

/// Solve the opening repertoire again (for developers)
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  kalah table --seeds 26\n  kalah repertoire src/game/repertoire/book.txt")]
pub struct Repertoire {
    /// Where to write the repertoire
    file: PathBuf,
}

pub fn repertoire(args: Repertoire, context: &Context) -> anyhow::Result<()> {
    let solver = Solver::with(context.solver_options());
    context.prepare_table(&solver);
    write(&args.file, context.spinning("Solving the repertoire", || tools::repertoire::book(&solver, TURNS)))
}

pub fn write(file: &Path, contents: impl AsRef<[u8]>) -> anyhow::Result<()> {
    std::fs::write(file, contents).with_context(|| format!("cannot write {}", file.display()))
}
