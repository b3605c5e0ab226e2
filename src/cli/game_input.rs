//! How `play` and `review` are given a game.

use super::Context;
use crate::content::{Faults, Source};
use crate::game::{Game, record};
use crate::rules::{Position, Side};
use crate::ui::BoardView;

/// Where a game begins.
#[derive(Debug, clap::Args)]
pub struct Start {
    /// The position that the game starts from
    #[arg(long, value_name = "POSITION")]
    from: Option<String>,

    /// Seeds in each pit at the start, 3 to 6 [default: 4]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(3..=6), conflicts_with = "from")]
    seeds: Option<u8>,
}

impl Start {
    pub fn position(&self) -> anyhow::Result<Option<Position>> {
        Ok(self.from.as_deref().map(str::parse).transpose()?.or(self.seeds.map(Position::opening)))
    }
}

/// A fault is reported at its place in the text, and an illegal move with the board at that point.
pub fn read_game(source: &Source, from: Option<Position>, context: &Context) -> Result<Game, anyhow::Error> {
    record::read(source.text(), from).map_err(|error| {
        let fault = match error.span {
            Some(span) => source.fault(span, error.message),
            None => source.whole_file_fault(error.message),
        };
        let Some(board) = error.board else { return Faults::from(fault).into() };
        let view = BoardView { neutral: true, ..BoardView::new(board, Side::South) };
        let report = fault.to_string();
        let report = report.strip_prefix("error: ").unwrap_or(&report);
        let drawing = console::strip_ansi_codes(&context.display.board(&view)).into_owned();
        anyhow::anyhow!("{report}\n\nThe board at that point, {board}:\n{}", drawing.trim_end())
    })
}
