use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context as _, ensure};
use rayon::prelude::*;

use super::answer::unplayable;
use super::puzzle::open_pack;
use super::rule_set::Rules;
use super::stats::warn;
use super::{Context, usage_error};
use crate::classroom::worksheet::{OPENING, Problem, Worksheet};
use crate::content::printable;
use crate::explain::english::words::count;
use crate::puzzle::{Kind, MAX_TITLE_CHARS, Noted, PuzzleSet, RatingRange, Wanted, bank};

/// Write puzzles and their answers as an HTML file to print
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  kalah worksheet --kind chain,capture --rating 600-900 --with-rules -o first.html
  kalah worksheet --landing -o youngest.html
  kalah worksheet --pack week3.toml -o week3.html")]
pub struct Args {
    /// The file to write, or `-` for standard output; only an earlier worksheet is replaced
    #[arg(long, short, value_name = "FILE.html")]
    output: PathBuf,

    /// Take the puzzles from this file, in its order, and not from the bank
    #[arg(long, value_name = "FILE")]
    pack: Option<PathBuf>,

    /// Only these kinds: chain, avoid, capture, lap, trap, hoard, finish, best; several with commas
    #[arg(long, value_delimiter = ',', num_args = 1..)]
    kind: Vec<Kind>,

    /// Only puzzles rated in this range, such as 600-1000
    #[arg(long, value_name = "LOW-HIGH", allow_hyphen_values = true)]
    rating: Option<RatingRange>,

    /// How many puzzles [default: 6 from the bank, or all of a pack]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    count: Option<u16>,

    /// Another seed draws other puzzles [default: 1 from the bank, or a pack's first puzzles]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// The heading of each page [default: the pack's title]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    #[command(flatten)]
    rules: Rules,

    /// Draw the seeds in each pit, for children to count
    #[arg(long)]
    draw_seeds: bool,

    /// Ask where a sowing's last seed lands, in place of puzzles; the seeds are drawn
    #[arg(long, conflicts_with_all = ["pack", "kind", "rating", "rules"])]
    landing: bool,

    /// Begin with the rules of the game on one page
    #[arg(long)]
    with_rules: bool,

    /// Leave out the answers, for a file that pupils will see
    #[arg(long)]
    no_key: bool,
}

/// One page.
const USUAL_COUNT: u16 = 6;

pub fn run(args: Args, context: &Context) -> anyhow::Result<()> {
    if args.title.as_ref().is_some_and(|title| title.chars().count() > MAX_TITLE_CHARS) {
        return Err(usage_error(format!("a title has at most {MAX_TITLE_CHARS} characters")));
    }
    let (own_title, problems) = match args.landing {
        true => (None, Problem::landings(args.count.unwrap_or(USUAL_COUNT).into(), args.seed.unwrap_or(1))),
        false => work_out(&args, context)?,
    };
    let (how_many, draws_seeds) = (problems.len(), args.draw_seeds || args.landing);
    let title = printable(&args.title.or(own_title).unwrap_or_else(|| "Mancala puzzles".to_owned()));
    let html = Worksheet { title, problems, with_rules: args.with_rules, with_key: !args.no_key, draws_seeds }.html();
    if args.output == Path::new("-") {
        return Ok(io::stdout().write_all(html.as_bytes())?);
    }
    let name = args.output.display();
    write(&args.output, &html).with_context(|| format!("cannot write {name}"))?;
    let (puzzles, key) = (count(how_many as i64, "puzzle"), if args.no_key { "" } else { " and the key" });
    let told = printable(&format!("Wrote {puzzles}{key} to {name}. Open it in a browser to print it."));
    Ok(write!(io::stdout(), "{}", context.display.prose(&told))?)
}

/// The puzzles with their answers, and the title of their pack.
fn work_out(args: &Args, context: &Context) -> anyhow::Result<(Option<String>, Vec<Problem>)> {
    let wanted = Wanted { kinds: args.kind.clone(), ratings: args.rating };
    let set = choose(args, &wanted, context)?;
    let solver = context.solver_for_many();
    let problems = context.counting("Working out the answers", set.puzzles.len(), |bar| {
        let work_out = |noted: &Noted| {
            bar.inc(1);
            Problem::of(noted, wanted.names_the_plan(), &solver).map_err(|unfit| unplayable(noted.rated.puzzle, unfit))
        };
        set.puzzles.par_iter().map(work_out).collect::<anyhow::Result<Vec<_>>>()
    })?;
    Ok((set.title, problems))
}

fn choose(args: &Args, wanted: &Wanted, context: &Context) -> anyhow::Result<PuzzleSet> {
    let (all, whence, asked, seed) = match &args.pack {
        Some(path) => (open_pack(path, args.rules, context)?, "this pack", args.count, args.seed),
        None => (
            PuzzleSet::of(bank(args.rules.or_standard())),
            "the bank",
            args.count.or(Some(USUAL_COUNT)),
            args.seed.or(Some(1)),
        ),
    };
    let mut set = all.only(wanted);
    let found = set.puzzles.len();
    if found == 0 {
        let of_kind = all.only(&Wanted { ratings: None, ..wanted.clone() });
        let ratings = of_kind.puzzles.iter().map(|noted| noted.rated.rating);
        anyhow::bail!(match ratings.clone().min().zip(ratings.max()) {
            Some((low, high)) => format!("{whence} has no such puzzle in that range: they are rated {low} to {high}"),
            None => format!("{whence} has no puzzle of that kind"),
        });
    }
    let asked = asked.map_or(found, usize::from);
    warn((asked > found).then(|| format!("{whence} has only {}", count(found as i64, "such puzzle"))))?;
    match seed {
        Some(seed) => set.draw(asked, seed),
        None => set.puzzles.truncate(asked),
    }
    if args.pack.is_none() {
        set.puzzles.sort_by_key(|noted| noted.rated.rating);
    }
    Ok(set)
}

fn write(path: &Path, html: &str) -> anyhow::Result<()> {
    if path.is_file() {
        let mut start = Vec::new();
        File::open(path)?.take(OPENING.len() as u64).read_to_end(&mut start)?;
        ensure!(OPENING.as_bytes().starts_with(&start), "it exists and is not a worksheet, so it is left as it was");
    }
    Ok(fs::write(path, html)?)
}
