use std::io::{self, Write};

use super::Context;
use super::analyze::Threads;
use crate::tools::bench::{Scale, estimates, games, middle, progress, puzzles, rule_sets, serve, solver};

/// Measure the solver, puzzles, storage and robots on fixed, seeded work
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  kalah bench\n  kalah bench puzzles")]
pub struct Args {
    /// One part alone; by default, all but `estimates`
    #[command(subcommand)]
    part: Option<Part>,

    /// Do only enough to show that it runs; the figures then mean little
    #[arg(long, global = true)]
    quick: bool,
}

#[derive(Debug, clap::Subcommand)]
enum Part {
    /// Time the endgame table's build, and exact values in each phase of the game with the book off
    #[command(after_help = "Examples:\n  kalah bench solver\n  kalah bench solver --seeds 18 --threads 1")]
    Solver {
        /// The size of the table, which is built in memory; 20 by default
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(12..=26))]
        seeds: Option<u8>,

        #[command(flatten)]
        threads: Threads,
    },
    /// Time the proof of each rule set's start, and of random avalanche starts, with no book and nothing cached
    #[command(after_help = "Example:\n  kalah bench rule-sets")]
    RuleSets,
    /// Time the first puzzle and the verdicts, and count the bank
    #[command(after_help = "Example:\n  kalah bench puzzles --all")]
    Puzzles {
        /// Time every built-in puzzle, not one in ten
        #[arg(long)]
        all: bool,
    },
    /// Opening the menu and saving an answer, with one attempt stored and with 50,000
    #[command(after_help = "Example:\n  kalah bench progress")]
    Progress,
    /// Time the verdicts of 40 and of 400 visitors who solve puzzles at once, and weigh the first page
    #[command(after_help = "Example:\n  kalah bench serve")]
    Serve,
    Games(Games),
    /// Measure the advice on six-seed boards against exact values, which takes a large table and many minutes
    #[command(after_help = "Example:\n  kalah table --seeds 28\n  kalah bench estimates --memory 8GB")]
    Estimates,
}

/// Play each robot against the one below it, measure the opening repertoire and the middle game, and time reviews
#[derive(Debug, Default, clap::Args)]
#[command(after_help = "\
Examples:
  kalah bench games
  kalah bench games --games 200 --perfect-games 0 --coached-games 0 --reviews 0")]
struct Games {
    /// Games for each pair of robots [default: 1000]
    #[arg(long, value_name = "N")]
    games: Option<u32>,

    /// Games for the perfect robot, which is slower [default: 100]
    #[arg(long, value_name = "N")]
    perfect_games: Option<u32>,

    /// Games for each figure on the opening repertoire and the robots' ratings [default: as --games]
    #[arg(long, value_name = "N")]
    opening_games: Option<u32>,

    /// Games for each count of the middle game; a fifth as many are solved [default: twice --games; 0 with no reviews]
    #[arg(long, value_name = "N")]
    middle_games: Option<u32>,

    /// Games of a novice, against each of the two weakest robots, in which to count the coach's stops [default: 40]
    #[arg(long, value_name = "N")]
    coached_games: Option<u32>,

    /// Games to review [default: 60]
    #[arg(long, value_name = "N")]
    reviews: Option<u32>,

    /// Games in whose middle to count the mistakes that get a reason [default: twice --reviews]
    #[arg(long, value_name = "N")]
    reasoned_games: Option<u32>,
}

impl Games {
    fn counts(&self, scale: Scale) -> games::Counts {
        let games = self.games.unwrap_or(scale.pick(2, 1000));
        let reviews = self.reviews.unwrap_or(scale.pick(1, 60));
        games::Counts {
            games,
            perfect_games: self.perfect_games.unwrap_or(scale.pick(1, 100)),
            opening_games: self.opening_games.unwrap_or(games),
            coached_games: self.coached_games.unwrap_or(scale.pick(1, 40)),
            reviews,
            reasoned_games: self.reasoned_games.unwrap_or(reviews.saturating_mul(2)),
        }
    }
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<()> {
    let parts = match args.part {
        Some(part) => vec![part],
        None => vec![
            // It reads the memory in use, so it goes before anything else has taken some.
            Part::Serve,
            Part::Solver { seeds: None, threads: Threads::default() },
            Part::RuleSets,
            Part::Puzzles { all: false },
            Part::Progress,
            Part::Games(Games::default()),
        ],
    };
    let scale = if args.quick { Scale::Quick } else { Scale::Full };
    let (options, out) = (context.solver_options(), &mut io::stdout());
    for (index, part) in parts.into_iter().enumerate() {
        if index > 0 {
            writeln!(out)?;
        }
        match part {
            Part::Solver { seeds, threads } => {
                solver::run(scale, seeds.unwrap_or(scale.pick(12, 20)).into(), threads.count(context), out)
            }
            Part::RuleSets => rule_sets::run(scale, &options, out),
            Part::Puzzles { all } => {
                let one_in = if all { 1 } else { scale.pick(2000, 10) };
                // The lines are kept back, or the bar would be drawn among them.
                let mut lines = Vec::new();
                context.with_bar("Timing verdicts", |progress| puzzles::run(scale, one_in, progress, &mut lines))?;
                Ok(out.write_all(&lines)?)
            }
            Part::Estimates => {
                let mut lines = Vec::new();
                context.with_bar("Solving", |progress| estimates::run(scale, &options, progress, &mut lines))?;
                Ok(out.write_all(&lines)?)
            }
            Part::Serve => serve::run(scale, &options, out),
            Part::Progress => progress::run(scale, out),
            Part::Games(games) => {
                let counts = games.counts(scale);
                // Someone who turns the reviews off does not want to wait for the solver.
                let usual = if counts.reviews == 0 { 0 } else { counts.games.saturating_mul(2) };
                let middle_games = games.middle_games.unwrap_or(usual);
                games::run(counts, &options, out)?;
                Ok(middle::run(middle_games, &options, out)?)
            }
        }?;
    }
    Ok(())
}
