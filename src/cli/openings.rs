use std::io::{self, Write};

use super::stats::open_to_report;
use super::{Context, print_json};
use crate::explain::english::words::score;
use crate::flow::{openings, repertoire::standing};
use crate::opening::{Entry, Seat};
use crate::ui::figure::{Role, Table};

/// Explore and drill the opening: a perfect answer to whatever they play
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  kalah openings\n  kalah openings --side second\n  kalah openings --list --json")]
pub struct Args {
    /// Who you are: the first player or the second
    #[arg(long, value_name = "first|second", value_parser = seat)]
    side: Option<Seat>,

    /// Print your repertoire, the commonest position first
    #[arg(long)]
    list: bool,

    /// Print every position of the built-in book as JSON
    #[arg(long)]
    json: bool,
}

fn seat(text: &str) -> Result<Seat, &'static str> {
    match text.trim().to_lowercase().as_str() {
        "first" | "1st" | "1" | "south" => Ok(Seat::First),
        "second" | "2nd" | "2" | "north" => Ok(Seat::Second),
        _ => Err("a side is first or second"),
    }
}

#[derive(serde::Serialize)]
struct Listing {
    side: &'static str,
    line: Vec<u8>,
    position: String,
    best: Vec<u8>,
    value: i32,
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<()> {
    let seats: Vec<Seat> = args.side.map_or(Seat::BOTH.into(), |seat| vec![seat]);
    if args.json {
        return Entry::all().iter().filter(|entry| seats.contains(&entry.seat())).try_for_each(|entry| {
            print_json(&Listing {
                side: entry.seat().name(),
                line: entry.game.sowings().iter().map(|sowing| sowing.pit().number()).collect(),
                position: entry.key(),
                best: entry.best().iter().map(|pit| pit.number()).collect(),
                value: entry.margin(),
            })
        });
    }
    if args.list { list(&seats, context) } else { context.interact(|session| openings::run(session, args.side)) }
}

fn list(seats: &[Seat], context: &Context) -> anyhow::Result<()> {
    let (store, mut out) = (open_to_report(context)?, io::stdout().lock());
    for &seat in seats {
        let progress = store.progress();
        let heading = format!("Going {}: {}", seat.name(), standing::Standing::of(progress, seat).sentences());
        write!(out, "{}{}", if seat == seats[0] { "" } else { "\n" }, context.display.prose(&heading))?;
        let (mut rows, mut sentences) = (Vec::new(), Vec::new());
        for card in standing::cards(progress, seat) {
            let (entry, turn, met) = (card.entry, standing::written(&card.turn), standing::percent(card.share));
            let way = if entry.game.sowings().is_empty() { "the start".to_owned() } else { entry.game.to_string() };
            let finish = score(&entry.position(), entry.margin());
            let known = if standing::is_known(progress, entry) { "known" } else { "" };
            sentences.push(format!("After {way}, sow {turn}, to finish {finish}. Met in {met} of games. {known}"));
            rows.push(vec![way, turn, finish, met, known.to_owned()]);
        }
        let columns = [
            ("after", Role::Text),
            ("you sow", Role::Text),
            ("finish", Role::Text),
            ("met in", Role::Value),
            ("", Role::Text),
        ];
        write!(out, "{}", context.display.parts(&[Table::new(columns, rows).with_words(sentences)]))?;
    }
    Ok(())
}
