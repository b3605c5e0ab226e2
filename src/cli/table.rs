use std::io::{self, Write};
use std::path::Path;

use anyhow::Context as _;
use indicatif::DecimalBytes;

use super::Context;
use super::analyze::Threads;
use crate::rules::{MAX_SEEDS, RuleSet};
use crate::solver::table::{self, Folder};

/// Build, check or remove the endgame table, which makes deep analysis quicker
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  kalah table              Check the table, and build what is missing or damaged
  kalah table --seeds 22   Make a larger one, of 548 MB
  kalah table --clear

You need never run this: analysis builds the usual table when a position calls for it.")]
pub struct Args {
    /// Cover every position with up to this many seeds in the pits; 18 by default, and 12 for avalanche
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=i64::from(MAX_SEEDS)))]
    seeds: Option<u8>,

    /// The rules that the table is for: standard, empty-capture or avalanche
    #[arg(long, value_name = "NAME", default_value_t)]
    rules: RuleSet,

    /// Remove the table; with --seeds, before building the new one
    #[arg(long)]
    clear: bool,

    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<()> {
    let cache_dir = context.cache_dir.as_deref().context("there is no cache folder: set KALAH_CACHE_DIR")?;
    let folder = Folder::inside(cache_dir, args.rules);
    let place = folder.location().display();
    let say = |text: String| writeln!(io::stdout(), "{}", context.display.canvas().clean(&text));
    let kept = folder.seeds().filter(|_| !args.clear);
    let seeds = args.seeds.map_or(kept.unwrap_or(0).max(table::usual_seeds(args.rules)), usize::from);
    let builds = args.seeds.is_some() || !args.clear;
    folder.remove_abandoned_files();
    if builds {
        say(format!("The table for up to {seeds} seeds in the pits takes {}.", DecimalBytes(table::size(seeds))))?;
        ensure_room(cache_dir, seeds, folder.seeds().map_or(0, table::size))?;
    }
    if args.clear {
        match folder.clear().with_context(|| format!("cannot remove the table in {place}"))? {
            0 => say(format!("There is no table to remove in {place}"))?,
            freed => say(format!("Removed {} from {place}", DecimalBytes(freed)))?,
        }
    }
    if builds {
        let threads = args.threads.count(context);
        context
            .with_bar("Building the endgame table", |progress| {
                table::write(args.rules, cache_dir, seeds, threads, progress)
            })
            .with_context(|| format!("cannot build the table in {place}"))?;
        say(format!("It is ready in {place}"))?;
    }
    if let Some(kept) = kept.filter(|&kept| kept > seeds) {
        say(format!("The table there covers {kept} seeds already; add --clear to make it smaller."))?;
    }
    Ok(())
}

fn ensure_room(cache_dir: &Path, seeds: usize, written: u64) -> anyhow::Result<()> {
    let needed = table::size(seeds).saturating_sub(written);
    // The cache folder may not be there yet.
    let free = std::path::absolute(cache_dir)?.ancestors().find_map(|folder| fs4::available_space(folder).ok());
    if let Some(free) = free.filter(|&free| free < needed) {
        anyhow::bail!("that does not fit on the disk, which has {} free: ask for fewer seeds", DecimalBytes(free));
    }
    anyhow::ensure!(table::fits_in_memory(seeds), "that does not fit in memory: ask for fewer seeds");
    Ok(())
}
