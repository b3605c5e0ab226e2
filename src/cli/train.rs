use std::path::PathBuf;

use anyhow::Context as _;

use super::Context;
use crate::solver::train::{Course, train};

/// Train the solver's two nets again (for developers)
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  kalah train src/solver/net.bin")]
pub struct Args {
    /// Where to write the weights
    file: PathBuf,

    /// The seed of every random choice
    #[arg(long, default_value_t = Course::FULL.seed)]
    seed: u64,
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<()> {
    let (course, threads) = (Course { seed: args.seed, ..Course::FULL }, context.solver_options().threads);
    let weights = context.with_bar("Training", |progress| train(course, threads, progress))?;
    std::fs::write(&args.file, weights).with_context(|| format!("cannot write {}", args.file.display()))
}
