use std::path::PathBuf;

use anyhow::Context as _;

use super::Context;
use crate::game::repertoire::make;
use crate::solver::Solver;

/// Solve the opening repertoire again (for developers)
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  kalah table --seeds 26\n  kalah repertoire src/game/repertoire/book.txt")]
pub struct Args {
    /// Where to write the repertoire
    file: PathBuf,
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<()> {
    let solver = Solver::with(context.solver_options());
    context.prepare_table(&solver);
    let bar = context.display.progress_bar("Solving the repertoire", None);
    let text = make::book(&solver, make::TURNS, &|| bar.inc(1));
    bar.finish_and_clear();
    std::fs::write(&args.file, text).with_context(|| format!("cannot write {}", args.file.display()))
}
