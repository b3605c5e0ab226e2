mod games;
mod matches;
mod progress;
mod puzzles;
mod rule_sets;
mod solver;
mod strength;

use std::io::{self, Write};

use super::Context;

/// Measure the solver, puzzles, storage and robots on fixed, seeded work
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  kalah bench\n  kalah bench puzzles")]
pub struct Args {
    /// One part alone; all of them by default
    #[command(subcommand)]
    part: Option<Part>,
}

#[derive(Debug, clap::Subcommand)]
enum Part {
    Solver(solver::Args),
    RuleSets(rule_sets::Args),
    Puzzles(puzzles::Args),
    Progress(progress::Args),
    Games(games::Args),
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<()> {
    let parts = match args.part {
        Some(part) => vec![part],
        None => vec![
            Part::Solver(Default::default()),
            Part::RuleSets(Default::default()),
            Part::Puzzles(Default::default()),
            Part::Progress(Default::default()),
            Part::Games(Default::default()),
        ],
    };
    let out = &mut io::stdout();
    for (index, part) in parts.into_iter().enumerate() {
        if index > 0 {
            writeln!(out)?;
        }
        match part {
            Part::Solver(args) => solver::run(args, context, out),
            Part::RuleSets(args) => rule_sets::run(args, context, out),
            Part::Puzzles(args) => puzzles::run(args, context, out),
            Part::Progress(args) => progress::run(args, context, out),
            Part::Games(args) => games::run(args, context, out),
        }?;
    }
    Ok(())
}
