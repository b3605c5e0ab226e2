use std::io::{self, Write};

use super::game_input::{Written, read_game, warn, way_out};
use super::{Context, print_json};
use crate::content::Source;
use crate::explain::english::words::ordinal;
use crate::game::Game;
use crate::notation::record::{self, Notation};
use crate::rules::{Position, RuleSet, Side, parse_pits};
use crate::ui::BoardView;

/// Apply sowings to a position and show the board
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  kalah sow start 3 6
  kalah sow \"1,0,0,0,0,2,20/1,0,0,0,5,0,19 s\" 1 --json")]
pub struct Args {
    /// South's pits 1-6 and store, '/', north's, then s or n to move; or 'start', a drawn board, a file or '-'
    position: String,

    /// The pits to sow, each counted from the side that is then to move
    pits: Vec<String>,

    #[command(flatten)]
    written: Written,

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
    // Without quotes, the shell parts a position from its side to move and its rules.
    let is_side = |word: &String| ["s", "n", "south", "north"].contains(&word.to_lowercase().as_str());
    if args.pits.first().is_some_and(is_side) && format!("{} s", args.position).parse::<Position>().is_ok() {
        args.position = format!("{} {}", args.position, args.pits.remove(0));
    }
    if args.pits.first().is_some_and(|word| word.parse::<RuleSet>().is_ok()) {
        args.position = format!("{} {}", args.position, args.pits.remove(0));
    }
    let game = sown(args.written.position(&args.position, context)?, &args, context)?;
    let (position, sowings) = (game.end(), game.sowings());
    if args.json {
        return print_json(&Reached { position: position.to_string(), over: position.is_over() });
    }

    let display = &context.display;
    let view = BoardView { neutral: true, ..BoardView::new(position, Side::South) };
    let mut out = io::stdout().lock();
    for sowing in sowings {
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

fn sown(start: Position, args: &Args, context: &Context) -> anyhow::Result<Game> {
    let (text, notation) =
        (record::normalised(&args.pits.join(" ")), Notation { from: Some(start), ..args.written.notation() });
    let listed = parse_pits(&text).ok().map(|pits| {
        let mut game = Game::new(start);
        for (&pit, place) in pits.iter().zip(1..) {
            game.sow(pit).map_err(|why| {
                format!("the {} of {} sowings (pit {pit}) is illegal: {why}", ordinal(place), pits.len())
            })?;
        }
        Ok::<_, String>(game)
    });
    let is_plain = notation.numbering.is_none() && text.split([' ', ',', '-']).all(|word| word.len() <= 1);
    match (listed, record::read_whole(&text, notation)) {
        (Some(Ok(game)), _) if game.sowings().is_empty() => Ok(game),
        (Some(Err(why)), Err(_)) if is_plain => anyhow::bail!("{why}{}", way_out(&text, notation)),
        // What would be ambiguous in a record is a plain list of pits here, as scripts expect.
        (Some(Ok(game)), Err(error)) if error.is_doubt && notation.numbering.is_none() => {
            warn(&[format!("each digit was read as a pit, {game}, but {}", error.message)])?;
            Ok(game)
        }
        _ => Ok(read_game(&Source::new("the pits", text), notation, context)?.game),
    }
}
