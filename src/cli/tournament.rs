use std::io::{self, Write};

use jiff::ZonedDateTime;
use jiff::civil::Date;

use super::daily::parse_date;
use super::stats::{open_to_report, warn};
use super::{Context, print_json};
use crate::flow::tournament::table::{self, Table};
use crate::game::tournament::line::Claim;
use crate::game::tournament::{Run, YOU};
use crate::solver::Solver;
use crate::ui::BoardView;

/// Play the day's tournament: four short games against the robots, the same for everyone
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  kalah tournament               Play, or go on where you stopped
  kalah tournament cup1:...      Verify a friend's line, and add it to the table
  kalah tournament --table --date yesterday")]
pub struct Args {
    /// The line that a friend shared
    #[arg(conflicts_with_all = ["date", "show", "table"])]
    line: Vec<String>,

    /// Another day's tournament; also today, yesterday or tomorrow
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = |text: &str| parse_date(text, ZonedDateTime::now().date()))]
    date: Option<Date>,

    /// Print the games, and do not play them
    #[arg(long)]
    show: bool,

    /// Print the day's table
    #[arg(long, conflicts_with = "show")]
    table: bool,

    /// Print the games, the table or a line's result as JSON
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Day {
    date: Date,
    games: Vec<Pairing>,
}

#[derive(serde::Serialize)]
struct Pairing {
    robot: &'static str,
    position: String,
    you: String,
}

#[derive(serde::Serialize)]
struct Outcome<'a> {
    date: Date,
    name: &'a str,
    score: u16,
    seeds: Vec<u8>,
    perfect: u16,
}

impl<'a> Outcome<'a> {
    fn of(name: &'a str, run: &Run, perfect: &Run) -> Outcome<'a> {
        Outcome { date: run.date, name, score: run.score(), seeds: run.seeds(), perfect: perfect.score() }
    }
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<()> {
    let claim = (!args.line.is_empty()).then(|| Claim::read(&args.line.join(" "))).transpose()?;
    let date = claim.as_ref().map(|claim| claim.date).or(args.date).unwrap_or_else(|| ZonedDateTime::now().date());
    if claim.is_none() && !args.show && !args.table && !args.json {
        return context.interact(|session| crate::flow::tournament::run(session, date));
    }
    let solver = Solver::with(context.solver_options());
    let day = Run::new(date, &solver);
    match claim {
        Some(claim) if args.json => {
            print_json(&Outcome::of(&claim.name, &claim.verify(&day)?, &day.played_perfectly()))
        }
        Some(claim) => {
            let mut store = open_to_report(context)?;
            let words = table::admit(&mut store, &ZonedDateTime::now(), &claim, &day)?;
            warn(store.take_warnings())?;
            writeln!(io::stdout(), "{}", context.display.prose(&words))?;
            print_table(&Table::of(&store, &day), context)
        }
        None if args.table && args.json => {
            let Table { rows, perfect, .. } = Table::of(&open_to_report(context)?, &day);
            rows.iter().try_for_each(|row| print_json(&Outcome::of(&row.name, &row.run, &perfect)))
        }
        None if args.table => print_table(&Table::of(&open_to_report(context)?, &day), context),
        None if args.json => {
            let pairing = |(robot, game): (crate::game::Robot, &crate::game::Game)| Pairing {
                robot: robot.name(),
                position: game.start().to_string(),
                you: YOU.to_string(),
            };
            print_json(&Day { date, games: day.games().map(pairing).collect() })
        }
        None => show(&day, context),
    }
}

fn show(day: &Run, context: &Context) -> anyhow::Result<()> {
    let (display, mut out) = (&context.display, io::stdout().lock());
    write!(out, "{}", display.prose(&format!("The tournament of {}. You sow first in each game.", day.date)))?;
    for ((robot, game), number) in day.games().zip(1..) {
        let heading = display.prose(&format!("Game {number}, against the {} robot: {}", robot.name(), game.start()));
        write!(out, "\n{heading}{}", display.board(&BoardView::new(game.start(), YOU)))?;
    }
    Ok(())
}

fn print_table(table: &Table, context: &Context) -> anyhow::Result<()> {
    let (date, mut out) = (table.perfect.date, io::stdout().lock());
    write!(out, "{}", context.display.parts(&table.parts()))?;
    if !table.rows.iter().any(|row| row.is_you) {
        write!(out, "{}", context.display.prose(&format!("To join this table: kalah tournament --date {date}")))?;
    }
    Ok(())
}
