use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context as _, anyhow};

use super::Context;
use crate::puzzle::generate::{generate, library};
use crate::puzzle::{Kind, Pack, RatingRange, Wanted};
use crate::solver::Solver;

/// Find new puzzles in simulated games, and print them as a pack
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  kalah generate --kind hoard --count 20 --seed 7 > hoards.toml\n  \
                        kalah generate --kind chain,capture --rating 600-1000 --count 12 > easy.toml")]
pub struct Args {
    /// chain, avoid, capture, lap, trap, hoard, finish or best; or several, with commas
    #[arg(long, required_unless_present = "library", value_delimiter = ',', num_args = 1..)]
    kind: Vec<Kind>,

    /// Only puzzles rated in this range, such as 600-1000
    #[arg(long, value_name = "LOW-HIGH", allow_hyphen_values = true)]
    rating: Option<RatingRange>,

    /// How many puzzles in all
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u16).range(1..=10_000))]
    count: u16,

    /// The same seed gives the same puzzles on every machine
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,

    /// Make all the built-in puzzle files again, in this folder
    #[arg(long, value_name = "FOLDER", conflicts_with_all = ["kind", "rating", "count", "seed"])]
    library: Option<PathBuf>,
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<()> {
    let solver = context.solver_for_many();
    context.prepare_table(&solver);
    if let Some(folder) = args.library {
        return write_library(&folder, &solver, context);
    }
    let (wanted, count, seed) = (Wanted { kinds: args.kind, ratings: args.rating }, args.count, args.seed);
    let puzzles = context.counting("Finding puzzles", count.into(), |bar| {
        generate(&wanted, count.into(), seed, &solver, &|| bar.inc(1))
    });
    let kinds = wanted.kinds().iter().map(|kind| kind.name()).collect::<Vec<_>>().join(",");
    let ratings = wanted.ratings.map_or_else(String::new, |ratings| format!(" --rating {ratings}"));
    let origin = format!("Made by `kalah generate --kind {kinds}{ratings} --count {count} --seed {seed}`.");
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
