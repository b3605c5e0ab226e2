//! How every command is given a position or a game.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::Context;
use super::rule_set::Rules;
use crate::content::{Diagnostics, Source, printable};
use crate::flow::review::elsewhere_whole;
use crate::notation::record::{self, Listed, Notation, Numbering, Otherwise, Record, RecordError};
use crate::notation::{Layout, Reading, read_position};
use crate::puzzle::Puzzle;
use crate::rules::{Position, Side};
use crate::ui::BoardView;

/// Where a game begins.
#[derive(Debug, clap::Args)]
pub struct Start {
    /// The position that the game starts from, or a file that holds it
    #[arg(long, value_name = "POSITION", conflicts_with = "seeds")]
    from: Option<String>,

    #[command(flatten)]
    pub written: Written,
}

impl Start {
    pub fn rules(&self) -> Rules {
        self.written.rules
    }

    /// Whether a position was written out, which then has rules of its own.
    pub fn is_given(&self) -> bool {
        self.from.is_some()
    }

    pub fn position(&self, context: &Context) -> anyhow::Result<Option<Position>> {
        let from = self.from.as_deref().map(|from| self.written.position(from, context)).transpose()?;
        Ok(from.or(self.written.notation().from))
    }
}

/// What the text of a position or a game does not say for itself.
#[derive(Debug, clap::Args)]
pub struct Written {
    /// Seeds in each pit at the start, 3 to 6 [default: 4]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(3..=6))]
    seeds: Option<u8>,

    /// How a game from elsewhere numbers the pits
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(&Numbering::ALL, |it| (it.name(), it.meaning())))]
    numbering: Option<Numbering>,

    /// The order of a position that is a plain list of 14 numbers
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(&Layout::ALL, |it| (it.name(), it.order())))]
    layout: Option<Layout>,

    #[command(flatten)]
    pub rules: Rules,
}

fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    words: fn(T) -> (&'static str, &'static str),
) -> impl TypedValueParser<Value = T> {
    let values = all.iter().map(|&it| PossibleValue::new(words(it).0).help(words(it).1));
    PossibleValuesParser::new(values)
        .map(move |name| *all.iter().find(|&&it| words(it).0.eq_ignore_ascii_case(&name)).expect("clap checked it"))
}

impl Written {
    pub fn notation(&self) -> Notation {
        let (rules, &Written { numbering, layout, .. }) = (self.rules.or_standard(), self);
        Notation { from: self.seeds.map(|seeds| Position::opening(seeds).with_rules(rules)), numbering, layout, rules }
    }

    /// The position that an argument gives: written out, or in a file, or on standard input for `-`.
    pub fn position(&self, argument: &str, context: &Context) -> anyhow::Result<Position> {
        let source = match argument.trim() {
            "-" => Source::read("standard input", io::stdin())?,
            _ if is_file(argument) => Source::open(Path::new(argument))?,
            _ => Source::new("the position", argument.to_owned()),
        };
        let (position, warnings) = self.read(&source, context)?;
        warn(&warnings)?;
        Ok(position)
    }

    /// A position, a puzzle's by its id, or the end of a game that says where it starts, with any warnings.
    pub fn read(&self, source: &Source, context: &Context) -> anyhow::Result<(Position, Vec<String>)> {
        let of_a_puzzle = |error| Puzzle::from_id(source.text()).map(|it| (it.position, Vec::new())).map_err(|_| error);
        let (position, warnings) = self.read_any_rules(source, context).or_else(of_a_puzzle)?;
        self.rules.agree("this position", position.rules()).map(|()| (position, warnings))
    }

    fn read_any_rules(&self, source: &Source, context: &Context) -> anyhow::Result<(Position, Vec<String>)> {
        let (text, notation) = (&*record::normalised(source.text()), self.notation());
        let is_from_start = text.trim_start().to_lowercase().starts_with("start");
        let error = match read_position(text, self.layout, notation.rules) {
            Ok(reading) if !is_from_start => return Ok((reading.position, reading.doubt.into_iter().collect())),
            Ok(Reading { position, .. }) => {
                let opening = notation.from.unwrap_or(position).with_rules(position.rules());
                return Ok((opening.with_mover(position.mover()), vec![]));
            }
            Err(error) => error,
        };
        // Bare numbers could as well be a position with some left out, so they are a game only if something says so.
        let is_bare = text.chars().all(|c| c.is_ascii_digit() || c.is_whitespace() || ",;/|[]".contains(c));
        match record::read_whole(text, notation) {
            Ok(record) if record.names_start || !is_bare || self.numbering.is_some() => {
                Ok((record.game.end(), record.warnings))
            }
            Ok(_) => anyhow::bail!("{error}. If these are the pits of a game, put 'start' before them"),
            Err(fault) if is_from_start || record::line::is_in(text) || fault.board.is_some() && !is_bare => {
                Err(refusal(source, fault, notation, context))
            }
            Err(_) => Err(error.into()),
        }
    }
}

/// A file named `start` does not hide the opening.
pub fn is_file(argument: &str) -> bool {
    argument.parse::<Position>().is_err() && Path::new(argument).is_file()
}

/// Keeps a board that is drawn with dashes, or a row of one, from being taken for a flag.
pub fn not_a_flag(argument: OsString) -> OsString {
    let is_drawn = |text: &&str| {
        let first_line = text.lines().next().unwrap_or_default();
        let is_row = first_line.matches('-').count() > 6 && !first_line.contains(char::is_alphabetic);
        let is_flag = text.strip_prefix("--").is_some_and(|name| name.starts_with(char::is_alphabetic));
        is_row && text.ends_with('-') && text.starts_with('-')
            || text.starts_with('-') && text.contains('\n') && !is_flag
    };
    argument.to_str().filter(is_drawn).map(|text| format!("\n{text}\n").into()).unwrap_or(argument)
}

pub fn warn(warnings: &[String]) -> io::Result<()> {
    warnings.iter().try_for_each(|warning| writeln!(io::stderr(), "warning: {}", printable(warning)))
}

/// The same for doubts that have a place in a file. Work goes on even if they cannot be shown.
pub fn warn_of(doubts: &Diagnostics) {
    if !doubts.0.is_empty() {
        let _ = writeln!(io::stderr(), "{}", doubts.as_warnings());
    }
}

/// Reads a game, and warns of whatever is doubtful in it.
pub fn read_game(source: &Source, notation: Notation, context: &Context) -> anyhow::Result<Record> {
    let record =
        record::read_whole(source.text(), notation).map_err(|error| refusal(source, error, notation, context))?;
    warn(&record.warnings)?;
    Ok(record)
}

/// Reads every game of a file. Their warnings are left to be given with each.
pub fn read_games(source: &Source, notation: Notation, context: &Context) -> anyhow::Result<Vec<Listed>> {
    record::read_all(source.text(), notation).map_err(|error| refusal(source, error, notation, context))
}

/// The end of a message about a game that fails: any flag that would make it legal, or nothing.
pub fn way_out(text: &str, notation: Notation) -> String {
    if let Some(whole) = elsewhere_whole(&record::whole_under_other_rules(text, notation)) {
        return format!(". It is {whole}");
    }
    let way = |way| match way {
        Otherwise::Seeds(seeds) => format!("with {seeds} seeds a pit: try --seeds {seeds}"),
        Otherwise::Numbering(it) => format!("if {}: try --numbering {}", it.meaning(), it.name()),
    };
    let ways: Vec<String> = record::otherwise(text, notation).into_iter().map(way).collect();
    if ways.is_empty() { String::new() } else { format!(". It is a legal game {}", ways.join("; or ")) }
}

/// A fault is reported at its place in the text, and an illegal move with the board at that point.
fn refusal(source: &Source, error: RecordError, notation: Notation, context: &Context) -> anyhow::Error {
    let way_out = if error.is_doubt { String::new() } else { way_out(source.text(), notation) };
    let source = Source::new(source.name(), record::normalised(source.text()));
    let fault = match error.span {
        Some(span) => source.fault(span, error.message + &way_out),
        None => source.whole_file_fault(error.message + &way_out),
    };
    let Some(board) = error.board else { return Diagnostics::from(fault).into() };
    let view = BoardView { neutral: true, ..BoardView::new(board, Side::South) };
    let report = fault.to_string();
    let report = report.strip_prefix("error: ").unwrap_or(&report);
    let drawing = console::strip_ansi_codes(&context.display.board(&view)).into_owned();
    anyhow::anyhow!("{report}\n\nThe board at that point, {board}:\n{}", drawing.trim_end())
}
