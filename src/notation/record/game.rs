//! Reads the record of one game: its start, its pits, and how it ended.

use std::ops::Range;

use super::ending::Ending;
use super::error::RecordError;
use super::given::Notation;
use super::numbering::Numbering;
use super::replay::Played;
use super::{brackets, heading, line, pairs, remarks, tokens};
use crate::notation::board::Reading;
use crate::notation::json;
use crate::rules::{Line, Position, Side};
use crate::variation::Tree;

/// A record as it was read.
#[derive(Clone, Debug)]
pub struct Record {
    /// The main line.
    pub game: Line,
    /// The main line and its variations, standing at the end of the former.
    pub tree: Tree,
    /// Whether the text gave its own starting position.
    pub names_start: bool,
    /// The side that gave up, if the record ends so.
    pub resigned: Option<Side>,
    /// Where the writer may have meant something else.
    pub warnings: Vec<String>,
}

impl Record {
    /// Whether the game was played out or resigned.
    pub fn has_ended(&self) -> bool {
        self.game.end().is_over() || self.resigned.is_some()
    }
}

pub(super) fn read_one(text: &str, notation: Notation) -> Result<Record, RecordError> {
    let plain = remarks::blanked(text);
    if let Some((position, pits)) = line::find(&plain)? {
        let notation = Notation { numbering: Some(Numbering::Own), ..notation };
        return read_from(text, &plain, Some(Reading { position, doubt: None }), pits, notation);
    }
    if json::is_object(text) {
        return Err(RecordError::new(json::FOREIGN).doubtful());
    }
    let headed = heading::split(&plain, notation);
    headed.and_then(|(start, pits)| read_from(text, &plain, start, pits, notation)).or_else(|error| {
        // Rows of pits can look like a board, so a board is looked for only in what is no game without one.
        let is_drawn = |&(_, end): &(Reading, usize)| text[..end].trim().contains('\n') && !is_pits(&plain[..end]);
        let board = text.lines().next().filter(|first| first.parse::<Position>().is_err());
        let board = board.and_then(|_| {
            [text, &plain].iter().find_map(|text| heading::leading_board(text, notation.layout, notation.rules()))
        });
        let (start, end) = board.filter(is_drawn).ok_or(error)?;
        read_from(text, &plain, Some(start), end..text.len(), notation)
    })
}

/// Whether every number could be a pit, as in a game with a slip in it.
fn is_pits(text: &str) -> bool {
    let mut numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|word| !word.is_empty());
    numbers.all(|word| word.parse::<u8>().is_ok_and(|number| (1..=13).contains(&number)))
}

/// `plain` is `text` with its remarks blanked, and `named` is the start that it gives before its `pits`.
fn read_from(
    text: &str,
    plain: &str,
    named: Option<Reading>,
    pits: Range<usize>,
    notation: Notation,
) -> Result<Record, RecordError> {
    let (named, doubt) = named.map(|reading| (reading.position, reading.doubt)).unzip();
    if let (Some(named), Some(from)) = (named, notation.from)
        && named != from
    {
        return Err(RecordError::new(format!("this game starts from {named}, not from {from}")));
    }
    let given = named.or(notation.from);
    let start = given.unwrap_or_else(|| Position::start().with_rules(notation.rules));
    let play = |pits, numbering| play(text, plain, pits, (start, given.is_some()), numbering);
    let ending = Ending::of(plain, pits.clone(), notation.numbering);
    let played = play(pits.start..ending.as_ref().map_or(pits.end, Ending::start), notation.numbering)?;
    if played.game.sowings().is_empty() && named.is_none() {
        return Err(RecordError::new("there are no pits here; a game looks like 3-6 2-1 5"));
    }
    let tree = played.tree();
    let mut warnings: Vec<String> = doubt.flatten().into_iter().chain(played.warnings).collect();
    let end = played.game.end();
    if let Some(ending) = &ending {
        let is_legal = |numbering| notation.numbering.is_none() && play(pits.clone(), Some(numbering)).is_ok();
        warnings.extend(ending.doubt(plain, &end, is_legal));
    }
    let resigned = ending.and_then(|ending| ending.resigned(&end));
    Ok(Record { game: played.game, tree, names_start: named.is_some(), resigned, warnings })
}

fn play(
    text: &str,
    plain: &str,
    pits: Range<usize>,
    (start, is_midway): (Position, bool),
    numbering: Option<Numbering>,
) -> Result<Played, RecordError> {
    let in_order = || {
        let mut plain = plain.to_owned();
        let numbered = remarks::blank_row_numbers(&mut plain, pits.clone(), is_midway);
        let mut played = brackets::play(text, start, &tokens::items(&plain, pits.clone(), is_midway)?, numbering)?;
        played.warnings.splice(..0, numbered);
        Ok(played)
    };
    pairs::play(plain, pits.clone(), start, numbering, in_order)
}
