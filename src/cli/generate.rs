use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context as _, anyhow};

use super::rule_set::Rules;
use super::{Context, tools, usage_error};
use crate::content::Source;
use crate::puzzle::generate::generate;
use crate::puzzle::{Kind, Pack, RatingRange, Wanted};
use crate::rules::RuleSet;
use crate::solver::Solver;
use crate::tools::library::{Library, Part};

/// Find new puzzles in simulated games, and print them as a pack
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  kalah generate --kind hoard --count 20 --seed 7 > hoards.toml\n  \
                        kalah generate --kind chain,capture --rating 600-1000 --count 12 > easy.toml")]
pub struct Args {
    /// chain, avoid, capture, lap, trap, hoard, finish, best, shape or big-pit; or several, with commas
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

    #[command(flatten)]
    rules: Rules,

    /// Make the built-in puzzle files of the rules in force again, in this folder
    #[arg(long, value_name = "FOLDER", conflicts_with_all = ["kind", "rating", "count", "seed"])]
    library: Option<PathBuf>,

    /// With --library: only these parts, each a kind of puzzle, daily, endgame or values
    #[arg(long, value_name = "PARTS", requires = "library", value_delimiter = ',')]
    only: Vec<Part>,
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<()> {
    let (solver, rules) = (context.solver_for_many(), args.rules.or_standard());
    args.kind.iter().try_for_each(|kind| kind.require_under(rules)).map_err(usage_error)?;
    context.prepare_table(&solver);
    if let Some(folder) = args.library {
        return write_library(&folder, rules, &args.only, &solver, context);
    }
    let (wanted, count, seed) = (Wanted { kinds: args.kind, ratings: args.rating }, args.count, args.seed);
    let puzzles = context.counting("Finding puzzles", count.into(), |bar| {
        generate(&wanted, rules, count.into(), seed, &solver, &|| bar.inc(1))
    });
    let kinds = wanted.kinds().iter().map(|kind| kind.name()).collect::<Vec<_>>().join(",");
    let ratings = wanted.ratings.map_or_else(String::new, |ratings| format!(" --rating {ratings}"));
    let flag = if rules == RuleSet::Standard { String::new() } else { format!(" --rules {rules}") };
    let origin = format!("Made by `kalah generate --kind {kinds}{ratings}{flag} --count {count} --seed {seed}`.");
    Ok(write!(io::stdout(), "{}", Pack::write(&origin, &puzzles.map_err(|why| anyhow!(why))?))?)
}

fn write_library(
    folder: &Path,
    rules: RuleSet,
    only: &[Part],
    solver: &Solver,
    context: &Context,
) -> anyhow::Result<()> {
    std::fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let parts = if only.is_empty() { &Part::all(rules) } else { only };
    let library = Library::new(rules, |name| Source::open(&folder.join(name)).ok());
    let files = context.spinning("Making the puzzles", || library.make(parts, solver));
    for (name, contents) in files.map_err(|why| anyhow!(why))? {
        tools::write(&folder.join(name), contents)?;
    }
    Ok(())
}
