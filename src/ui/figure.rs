//! Reports, tables and charts, as data that each front end draws in its own way.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::{BoardView, Tone};
use crate::rules::Sowing;

#[derive(Clone, Debug)]
pub struct Section {
    pub title: String,
    pub parts: Vec<Part>,
}

/// One piece of a report.
#[derive(Clone, Debug)]
pub enum Part {
    Heading(String),
    /// Unwrapped, with `\n` between paragraphs.
    Prose(String),
    /// A change of subject.
    Break,
    /// A board that illustrates the words, and is not played on.
    Board(BoardView),
    /// A figure, and sentences that say the same for a reader who cannot see it or a screen that cannot hold it.
    Figure(Figure, String),
    /// A result with its stars: "Passed!", two stars, "5 of 6 right".
    Award {
        tone: Tone,
        headline: String,
        stars: u8,
        detail: String,
    },
}

#[derive(Clone, Debug)]
pub enum Figure {
    Table(Table),
    Bars(Vec<Bar>),
    /// A rating after each puzzle or game, the earliest first. `unit` is "puzzle" or "game".
    Ratings {
        values: Vec<i32>,
        unit: &'static str,
    },
    Calendar(Calendar),
    Game(GameGraph),
    /// A cup with two short lines engraved on it.
    Trophy([String; 2]),
}

#[derive(Clone, Debug, Default)]
pub struct Table {
    /// Each column's heading, which may be empty, and its role. Labels come first.
    pub columns: Vec<(String, Role)>,
    /// Each with a cell for every column.
    pub rows: Vec<Vec<String>>,
    /// The row that is the reader's own.
    pub own_row: Option<usize>,
    /// Whether the rows are one long sequence, which may run on in a second table beside the first.
    pub is_sequence: bool,
}

/// What a column holds, which decides its alignment and what becomes of it on a narrow screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The row's number or place.
    Rank,
    /// The row's name, which may be cut short.
    Name,
    Text,
    /// A number or a short result.
    Value,
    /// A value that may be left out.
    Extra,
}

impl Table {
    pub fn new(
        columns: impl IntoIterator<Item = (impl Into<String>, Role)>,
        rows: impl IntoIterator<Item = Vec<String>>,
    ) -> Table {
        let columns = columns.into_iter().map(|(heading, role)| (heading.into(), role)).collect();
        Table { columns, rows: rows.into_iter().collect(), ..Table::default() }
    }

    /// The table as a part of a report, with a sentence for each row.
    pub fn with_words(self, sentences: impl IntoIterator<Item = String>) -> Part {
        Part::Figure(Figure::Table(self), Vec::from_iter(sentences).join("\n"))
    }
}

/// A bar that is filled to `part` of `whole`.
#[derive(Clone, Debug)]
pub struct Bar {
    pub label: String,
    pub part: usize,
    pub whole: usize,
    /// What stands after it: "3 of 5".
    pub values: Vec<String>,
}

/// The daily puzzles of the last [`Calendar::WEEKS`] weeks.
#[derive(Clone, Debug)]
pub struct Calendar {
    pub today: Date,
    /// Only the days that were played.
    pub days: BTreeMap<Date, Day>,
}

impl Calendar {
    pub const WEEKS: usize = 16;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Day {
    Solved,
    Missed,
    PlayedLater,
}

/// One side's best finish at the start of a game, and after each sowing.
#[derive(Clone, Debug)]
pub struct GameGraph {
    pub caption: String,
    pub total_seeds: u8,
    pub points: Vec<Point>,
    /// The point that follows the sowing on which the game turned.
    pub turning_point: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
pub struct Point {
    /// The side's final score less the other's.
    pub margin: i32,
    pub is_exact: bool,
}

/// The game that a board belongs to.
#[derive(Clone, Debug)]
pub struct GameView {
    pub sowings: Vec<Sowing>,
    /// How many of them have been made on the board.
    pub made: usize,
    pub graph: Option<GameGraph>,
}
