//! Games as text: records as people write them, and the one line that the program writes.

mod brackets;
mod heading;
pub mod line;
mod numbering;
mod otherwise;
mod remarks;
mod replay;
mod score;
#[cfg(test)]
mod tests;
mod tokens;
#[cfg(test)]
mod tree_tests;
mod write;

use std::ops::Range;

pub use self::numbering::Numbering;
pub use self::otherwise::{Otherwise, otherwise, whole_under_other_rules};
pub use self::write::write_tree;
use crate::content::words::capitalised;
use crate::notation::{Layout, Reading};
use crate::rules::Line;
use crate::rules::{Position, RuleSet};
use crate::variation::Tree;

/// Why some text is not a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordError {
    pub message: String,
    /// The bytes of the text at fault.
    pub span: Option<Range<usize>>,
    /// For an illegal move, the board at that point.
    pub board: Option<Position>,
    /// Whether the text can be read in two ways, rather than in none.
    pub is_doubt: bool,
}

impl RecordError {
    pub fn sentence(&self) -> String {
        format!("{}.", capitalised(&self.message))
    }

    fn new(message: impl Into<String>) -> RecordError {
        RecordError { message: message.into(), span: None, board: None, is_doubt: false }
    }

    fn at(span: Range<usize>, message: impl Into<String>) -> RecordError {
        RecordError { span: Some(span), ..RecordError::new(message) }
    }

    fn doubtful(self) -> RecordError {
        RecordError { is_doubt: true, ..self }
    }
}

/// What is known of a record beyond its text.
#[derive(Clone, Copy, Debug, Default)]
pub struct Notation {
    /// Where it begins if it does not say; otherwise that is the usual opening.
    pub from: Option<Position>,
    /// With none, pits are 1 to 6, north's may be 8 to 13, and letters go round the board.
    pub numbering: Option<Numbering>,
    pub layout: Option<Layout>,
    /// Its rules if neither it nor `from` says.
    pub rules: RuleSet,
}

impl Notation {
    pub fn under(rules: RuleSet) -> Notation {
        Notation { rules, ..Notation::default() }
    }

    fn rules(self) -> RuleSet {
        self.from.map_or(self.rules, |from| from.rules())
    }

    /// `from`, if it is an opening of some number of seeds a pit.
    fn opening(self) -> Option<Position> {
        self.from.filter(|&from| SEEDS_A_PIT.map(Position::opening).contains(&from.with_rules(RuleSet::Standard)))
    }
}

const SEEDS_A_PIT: [u8; 4] = [3, 4, 5, 6];

/// A record as it was read.
#[derive(Clone, Debug)]
pub struct Record {
    /// The main line.
    pub game: Line,
    /// The main line and its variations, standing at the end of the former.
    pub tree: Tree,
    /// Whether the text gave its own starting position.
    pub names_start: bool,
    /// Where the writer may have meant something else.
    pub warnings: Vec<String>,
}

/// Reads a game's main line. One that names no starting position begins at `from`, or else at the usual opening.
pub fn read(text: &str, from: Option<Position>) -> Result<Line, RecordError> {
    read_whole(text, Notation { from, ..Notation::default() }).map(|record| record.game)
}

/// Reads a game with its variations.
pub fn read_whole(text: &str, notation: Notation) -> Result<Record, RecordError> {
    let plain = remarks::blanked(text);
    if let Some((position, pits)) = line::find(&plain)? {
        let notation = Notation { numbering: Some(Numbering::Own), ..notation };
        return read_pits(text, plain, Some(Reading { position, doubt: None }), pits, notation);
    }
    let headed = heading::split(&plain, notation);
    headed.and_then(|(start, pits)| read_pits(text, plain.clone(), start, pits, notation)).or_else(|error| {
        // Rows of pits can look like a board, so a board is looked for only in what is no game without one.
        let is_drawn = |&(_, end): &(Reading, usize)| text[..end].trim().contains('\n') && !is_pits(&plain[..end]);
        let board = text.lines().next().filter(|first| first.parse::<Position>().is_err());
        let board = board.and_then(|_| {
            [text, &plain].iter().find_map(|text| heading::leading_board(text, notation.layout, notation.rules()))
        });
        let (start, end) = board.filter(is_drawn).ok_or(error)?;
        read_pits(text, plain, Some(start), end..text.len(), notation)
    })
}

/// Whether every number could be a pit, as in a game with a slip in it.
fn is_pits(text: &str) -> bool {
    let mut numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|word| !word.is_empty());
    numbers.all(|word| word.parse::<u8>().is_ok_and(|number| (1..=13).contains(&number)))
}

fn read_pits(
    text: &str,
    mut plain: String,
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
    let start = named.or(notation.from);
    let numbered = remarks::blank_row_numbers(&mut plain, pits.clone(), start.is_some());
    let items = tokens::items(&plain, pits, start.is_some())?;
    if tokens::entries(&items).next().is_none() && named.is_none() {
        return Err(RecordError::new("there are no pits here; a game looks like 3-6 2-1 5"));
    }
    let start = start.unwrap_or_else(|| Position::start().with_rules(notation.rules));
    let played = brackets::play(text, start, &items, notation.numbering)?;
    let tree = played.tree();
    let warnings = doubt.flatten().into_iter().chain(numbered).chain(played.warnings).collect();
    Ok(Record { game: played.game, tree, names_start: named.is_some(), warnings })
}
