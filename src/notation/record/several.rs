//! Parts a text into its games. A new one begins at its own tags, heading or start, or after one that has ended.

use std::ops::Range;

use super::error::RecordError;
use super::game::{Record, read_one};
use super::given::Notation;
use super::{line, remarks};
use crate::content::words::count;
use crate::rules::{Line, Position, Side};

/// The longest text that is read as games.
pub const MOST_BYTES: usize = 1 << 20;
const MOST_GAMES: usize = 1000;
/// A game that has not ended within so many lines or bytes is taken to run on to the next heading.
const LINES_OF_A_GAME: usize = 300;
const BYTES_OF_A_GAME: usize = 16 << 10;
/// Fewer sowings than this after the end of a game are more likely a mistake in it than another game.
const FEWEST_SOWINGS: usize = 8;

/// One of the games of a text.
#[derive(Clone, Debug)]
pub struct Listed {
    pub record: Record,
    /// Its own part of the text.
    pub text: String,
}

impl Listed {
    /// What tells it from the others: its tags or else its first turns, its length, and how it ended.
    pub fn label(&self) -> String {
        let (game, end) = (&self.record.game, self.record.game.end());
        let opening = Line::of(game.start(), game.turns().take(3).flatten().copied().collect());
        let more = if opening.sowings().len() < game.sowings().len() { " ..." } else { "" };
        let title = remarks::title(&self.text).unwrap_or_else(|| format!("{opening}{more}"));
        let ending = match self.record.resigned {
            Some(side) => format!("{side} resigned"),
            None if end.is_over() => format!("{}–{}", end.store(Side::South), end.store(Side::North)),
            None => "unfinished".to_owned(),
        };
        format!("{title} ({}, {ending})", count(game.sowings().len() as i64, "sowing"))
    }
}

/// Reads a game's main line. One that names no starting position begins at `from`, or else at the usual opening.
pub fn read(text: &str, from: Option<Position>) -> Result<Line, RecordError> {
    read_whole(text, Notation { from, ..Notation::default() }).map(|record| record.game)
}

/// Reads one game with its variations.
pub fn read_whole(text: &str, notation: Notation) -> Result<Record, RecordError> {
    match <[Listed; 1]>::try_from(read_all(text, notation)?) {
        Ok([only]) => Ok(only.record),
        Err(games) => {
            Err(RecordError::new(format!("there are {} games here; give one at a time", games.len())).doubtful())
        }
    }
}

/// Reads every game of a text, of which there is at least one.
pub fn read_all(text: &str, notation: Notation) -> Result<Vec<Listed>, RecordError> {
    if text.len() > MOST_BYTES {
        return Err(
            RecordError::new(format!("this is too long for a game: the limit is {} MiB", MOST_BYTES >> 20)).doubtful()
        );
    }
    let mut reader = Reader { text: &remarks::normalised(text), notation, games: Vec::new() };
    for section in reader.sections()? {
        reader.read_section(section)?;
    }
    Ok(reader.games)
}

struct Reader<'a> {
    text: &'a str,
    notation: Notation,
    games: Vec<Listed>,
}

fn too_many() -> RecordError {
    RecordError::new(format!("there are too many games here: the limit is {MOST_GAMES}")).doubtful()
}

/// Each line with its bytes.
fn lines(text: &str, range: Range<usize>) -> impl Iterator<Item = (Range<usize>, &str)> {
    let placed = |at: &mut usize, line| Some((std::mem::replace(at, *at + str::len(line))..*at, line));
    text[range.clone()].split_inclusive('\n').scan(range.start, placed)
}

impl Reader<'_> {
    fn read(&self, range: Range<usize>) -> Result<Record, RecordError> {
        let moved = |span: Range<usize>| span.start + range.start..span.end + range.start;
        read_one(&self.text[range.clone()], self.notation)
            .map_err(|error| RecordError { span: error.span.clone().map(moved), ..error })
    }

    /// The text, cut before each line that opens a game and has pits both before and after it.
    fn sections(&self) -> Result<Vec<Range<usize>>, RecordError> {
        let plain = remarks::blanked(self.text);
        // Words round one of our lines are a message, and only another such line opens a game.
        let is_of_lines = line::is_in(&plain);
        let (mut starts, mut opened, mut has_pits) = (vec![0], None, false);
        for (span, line) in lines(self.text, 0..self.text.len()) {
            let blanked = plain[span.clone()].trim();
            let is_start = blanked.starts_with("start") || blanked.len() > 25 && blanked.parse::<Position>().is_ok();
            let opens = if is_of_lines { line::is_in(blanked) } else { is_start || remarks::opens_a_game(line) };
            if opens && has_pits {
                opened = opened.or(Some(span.start));
            }
            let is_sown = |line: &str| line.contains(char::is_alphanumeric) && line.parse::<Position>().is_err();
            if if is_of_lines { opens } else { is_sown(blanked) } {
                // What stands before a position may be a drawing of it.
                let is_board = |at: &usize| self.text[starts[starts.len() - 1]..*at].parse::<Position>().is_ok();
                let start = opened.take().filter(|at| !is_board(at));
                starts.extend(start);
                has_pits = true;
            }
            if starts.len() > MOST_GAMES {
                return Err(too_many());
            }
        }
        let ends = starts[1..].iter().copied().chain([self.text.len()]);
        Ok(starts.iter().zip(ends).map(|(&start, end)| start..end).collect())
    }

    /// Reads a section as one game or, failing that, as games that each begin on the line after the last one's end.
    fn read_section(&mut self, section: Range<usize>) -> Result<(), RecordError> {
        let error = match self.read(section.clone()) {
            Ok(record) => return self.keep(record, section),
            Err(error) => error,
        };
        let (mut rest, mut is_set_apart) = (section.clone(), false);
        while let Some((record, end)) = self.ended_game(rest.clone()) {
            self.keep(record, rest.start..end)?;
            rest.start = end;
            if !self.text[rest.clone()].contains(char::is_alphanumeric) {
                return Ok(());
            }
            is_set_apart = self.text[rest.clone()].lines().next().is_some_and(|line| line.trim().is_empty());
        }
        if rest == section {
            return Err(error);
        }
        let is_first_cut = self.games.last().is_some_and(|last| last.text.len() == rest.start - section.start);
        match self.read(rest.clone()) {
            Ok(record) if is_set_apart || record.game.sowings().len() >= FEWEST_SOWINGS => self.keep(record, rest),
            Ok(_) if !is_first_cut => {
                let at = rest.end - self.text[rest.clone()].trim_start().len();
                Err(RecordError::at(at..rest.end, "the game is over before this; put an empty line before a new one"))
            }
            Err(later) if is_set_apart || !is_first_cut => Err(later),
            _ => Err(error),
        }
    }

    /// The game that ends on one of the first lines, with any score or result on the next, and where its text ends.
    fn ended_game(&self, range: Range<usize>) -> Option<(Record, usize)> {
        let written = lines(self.text, range.clone()).filter(|(_, line)| line.contains(char::is_alphanumeric));
        let ends = written.map(|(line, _)| line.end).take_while(|end| end - range.start <= BYTES_OF_A_GAME);
        let ended = |end| self.read(range.start..end).ok().filter(Record::has_ended).map(|record| (record, end));
        ends.take(LINES_OF_A_GAME).map(ended).skip_while(Option::is_none).map_while(|game| game).last()
    }

    fn keep(&mut self, record: Record, range: Range<usize>) -> Result<(), RecordError> {
        self.games.push(Listed { record, text: self.text[range].to_owned() });
        if self.games.len() > MOST_GAMES { Err(too_many()) } else { Ok(()) }
    }
}
