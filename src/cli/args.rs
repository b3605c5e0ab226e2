//! The commands. Each one's flags and help are in its own file.

use super::*;

/// Learn Mancala (standard Kalah): lessons, puzzles and games, judged by an exact solver.
///
/// With no command, opens the menu.
#[derive(Debug, clap::Parser)]
#[command(name = "kalah", version, max_term_width = 100, after_help = AFTER_HELP)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// Keep progress under this name, for several learners on one machine
    #[arg(long, global = true, value_name = "NAME", help_heading = "Options for every command")]
    pub profile: Option<String>,

    /// Let the solver use this much memory; about 320 by default. More is quicker on deep positions
    #[arg(long, global = true, value_name = "MB", value_parser = memory::megabytes, help_heading = "Options for every command")]
    pub memory: Option<u32>,

    #[command(flatten, next_help_heading = "Options for every command")]
    pub display: display::Args,
}

const AFTER_HELP: &str = "\
Examples:
  kalah                 Open the menu; start here
  kalah daily           Solve today's puzzle
  kalah analyze start   See the exact worth of each first move

Progress is kept in KALAH_DATA_DIR and tables in KALAH_CACHE_DIR, by default the usual folders.";

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    Learn(learn::Args),
    Puzzle(puzzle::Args),
    Daily(daily::Args),
    Today(today::Args),
    Endgame(endgame::Args),
    Drill(drill::Args),
    Openings(openings::Args),
    Play(play::Args),
    Tournament(tournament::Args),
    Review(review::Args),
    Stats(stats::Args),
    Serve(serve::Args),
    Profile(profile::Args),
    Settings(settings::Args),
    Sow(sow::Args),
    #[command(alias = "analyse")]
    Analyze(analyze::Args),
    New(new::Args),
    Check(check::Args),
    Generate(generate::Args),
    Worksheet(worksheet::Args),
    Assign(assign::Args),
    Report(report::Args),
    Table(table::Args),
    Bench(bench::Args),
    Completions(completions::Args),
    Man(man::Args),
    #[command(hide = true)]
    Book(tools::Book),
    #[command(hide = true)]
    Train(tools::Train),
    #[command(hide = true)]
    Repertoire(tools::Repertoire),
}

impl Command {
    pub fn run(self, context: &Context) -> anyhow::Result<()> {
        match self {
            Command::Learn(args) => learn::run(args, context),
            Command::Puzzle(args) => puzzle::run(args, context),
            Command::Daily(args) => daily::run(args, context),
            Command::Today(args) => today::run(args, context),
            Command::Endgame(args) => endgame::run(args, context),
            Command::Drill(args) => drill::run(args, context),
            Command::Openings(args) => openings::run(args, context),
            Command::Play(args) => play::run(args, context),
            Command::Tournament(args) => tournament::run(args, context),
            Command::Review(args) => review::run(args, context),
            Command::Stats(args) => stats::run(args, context),
            Command::Serve(args) => serve::run(args, context),
            Command::Profile(args) => profile::run(args, context),
            Command::Settings(args) => settings::run(args, context),
            Command::Sow(args) => sow::run(args, context),
            Command::Analyze(args) => analyze::run(args, context),
            Command::New(args) => new::run(args, context),
            Command::Check(args) => check::run(args, context),
            Command::Generate(args) => generate::run(args, context),
            Command::Worksheet(args) => worksheet::run(args, context),
            Command::Assign(args) => assign::run(args, context),
            Command::Report(args) => report::run(args, context),
            Command::Table(args) => table::run(args, context),
            Command::Bench(args) => bench::run(args, context),
            Command::Completions(args) => completions::run(args, context),
            Command::Man(args) => man::run(args, context),
            Command::Book(args) => tools::book(args, context),
            Command::Train(args) => tools::train(args, context),
            Command::Repertoire(args) => tools::repertoire(args, context),
        }
    }
}
