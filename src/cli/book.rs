use std::path::PathBuf;

use anyhow::Context as _;

use super::Context;
use crate::rules::Position;
use crate::solver::{Options, Solver, book};

/// Solve the opening book again (for developers)
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  kalah table --seeds 26\n  kalah book src/solver/book.bin")]
pub struct Args {
    /// Where to write the book
    file: PathBuf,

    /// Cover every pit of every position in this many turns
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(0..=5))]
    turns: u8,

    /// The seeds in each pit at the start
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u8).range(4..=5))]
    seeds: u8,
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<()> {
    let solver = Solver::with(Options { book: false, ..context.solver_options() });
    let (start, turns) = (Position::opening(args.seeds), args.turns.into());
    let book = context.with_bar("Solving the book", |progress| book::compile(&solver, start, turns, progress));
    std::fs::write(&args.file, book).with_context(|| format!("cannot write {}", args.file.display()))
}
