use std::io::{self, Write};

use anyhow::Context as _;

use super::{Context, print_json};
use crate::rules::{Position, Side, Sowing, parse_pits};
use crate::ui::BoardView;

/// Apply sowings to a position and show the board
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  kalah sow start 3 6
  kalah sow \"1,0,0,0,0,2,20/1,0,0,0,5,0,19 s\" 1 --json")]
pub struct Args {
    /// South's pits 1-6 and store, '/', north's, then s or n to move; or 'start'
    position: String,

    /// The pits to sow, each counted from the side that is then to move
    pits: Vec<String>,

    /// Print the position reached, and whether the game is over, as JSON
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Reached {
    position: String,
    over: bool,
}

pub fn run(mut args: Args, context: &Context) -> anyhow::Result<()> {
    // Without quotes, the shell parts a position from its side to move.
    if args.pits.first().is_some_and(|word| ["s", "n", "south", "north"].contains(&word.to_lowercase().as_str())) {
        args.position = format!("{} {}", args.position, args.pits.remove(0));
    }
    let mut position: Position = args.position.parse()?;
    let pits = parse_pits(&args.pits.join(" "))?;
    let mut sowings: Vec<Sowing> = Vec::new();
    for (&pit, place) in pits.iter().zip(1..) {
        let sowing =
            position.sow(pit).with_context(|| format!("sowing {place} of {} (pit {pit}) is illegal", pits.len()))?;
        position = sowing.after();
        sowings.push(sowing);
    }
    if args.json {
        return print_json(&Reached { position: position.to_string(), over: position.is_over() });
    }

    let display = &context.display;
    let view = BoardView { neutral: true, ..BoardView::new(position, Side::South) };
    let mut out = io::stdout().lock();
    for sowing in &sowings {
        for sentence in view.tell(sowing, display.canvas()) {
            write!(out, "{}", display.prose(&sentence))?;
        }
    }
    match sowings.last() {
        Some(last) => write!(out, "\n{}", display.board_after(&view, last))?,
        None => write!(out, "{}", display.board(&view))?,
    }
    Ok(writeln!(out, "\n{position}")?)
}
