//! The commands that make the built-in data again.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context as _;

use super::Context;
use super::rule_set::Rules;
use crate::opening::TURNS;
use crate::progress::write_whole;
use crate::rules::Position;
use crate::solver::{Options, Solver, book};
use crate::tools;
use crate::tools::book::{Maker, Scope};
use crate::tools::nets::{self, Course};

/// Train the solver's two nets again (for developers)
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  kalah train src/solver/net.bin")]
pub struct Train {
    /// Where to write the weights
    file: PathBuf,

    /// The seed of every random choice
    #[arg(long, default_value_t = Course::USUAL.seed)]
    seed: u64,

    /// Learn from games of five and six seeds a pit
    #[arg(long)]
    big_boards: bool,
}

pub fn train(args: Train, context: &Context) -> anyhow::Result<()> {
    let course = if args.big_boards { Course::BIG_BOARDS } else { Course::USUAL };
    let (course, threads) = (Course { seed: args.seed, ..course }, context.solver_options().threads);
    write(&args.file, context.with_bar("Training", |progress| nets::train(course, threads, progress))?)
}

/// Solve an opening book, or go on with one that was begun (for developers)
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  kalah table --seeds 26\n  kalah book src/solver/books/standard-4.bin")]
pub struct Book {
    /// Where to write the book. The entries that it already holds are kept
    file: PathBuf,

    /// Cover every pit of every position in this many turns
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(0..=5))]
    turns: u8,

    /// After the best first turn, cover a perfect answer to this many replies in a row
    #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u8).range(0..=5))]
    replies: u8,

    /// The seeds in each pit at the start
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u8).range(2..=6))]
    seeds: u8,

    #[command(flatten)]
    rules: Rules,
}

pub fn book(args: Book, context: &Context) -> anyhow::Result<()> {
    let (file, name) = (&args.file, args.file.display());
    let saved = if file.exists() { fs::read(file).with_context(|| format!("cannot read {name}"))? } else { Vec::new() };
    let book = book::Book::from_bytes(&saved).with_context(|| format!("{name} is not a book"))?;
    let solver = Solver::with(Options { book: false, ..context.solver_options() });
    let start = Position::opening(args.seeds).with_rules(args.rules.or_standard());
    let save = &mut |book: &book::Book, position: &Position, value: i32| {
        write_whole(file, &book.to_bytes(), file)?;
        writeln!(io::stderr(), "{position} is worth {value:+}")
    };
    let scope = Scope { start, turns: args.turns.into(), replies: args.replies.into() };
    Maker { solver: &solver, book, save }.fill(scope).with_context(|| format!("cannot write {name}"))
}

/// Solve the opening repertoire again (for developers)
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  kalah table --seeds 26\n  kalah repertoire src/opening/book.txt")]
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
    fs::write(file, contents).with_context(|| format!("cannot write {}", file.display()))
}
