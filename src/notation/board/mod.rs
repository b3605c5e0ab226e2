//! Positions in the many ways that people and programs write them.

mod drawing;
mod layout;
mod pasted;
mod rows;
#[cfg(test)]
mod tests;

use std::str::FromStr;

pub use self::drawing::is_our_drawing;
pub use self::layout::Layout;
pub use self::pasted::{MOST_BOARD_LINES, leading_board};
use crate::rules::{Position, PositionError, RuleSet, Side, excerpt};

const EXAMPLE: &str = "4,4,4,4,4,4,0/4,4,4,4,4,4,0 s";

/// Reads the usual notation, `start`, a Kalah Game Protocol literal or a board pasted as rows.
///
/// ```
/// # use kalah_tutor::rules::Position;
/// for text in ["start", "4 4 4 4 4 4 0 / 4 4 4 4 4 4 0 South", "<6,0,0,4,4,4,4,4,4,4,4,4,4,4,4>"] {
///     assert_eq!(text.parse(), Ok(Position::start()));
/// }
/// ```
impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Position, PositionError> {
        read_position_under(text, None, RuleSet::Standard).map(|reading| reading.position)
    }
}

/// A position, and what its writer should be told if it may not be the one meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub position: Position,
    pub doubt: Option<String>,
}

/// Reads a position in any form. `layout` is the order of a plain list of numbers; other forms show their own.
/// Its rules are `rules` unless it names them.
pub fn read_position_under(text: &str, layout: Option<Layout>, rules: RuleSet) -> Result<Reading, PositionError> {
    if let Some((position, named)) = Position::read_exact(text) {
        return Ok(Reading { position: position.with_rules(named.unwrap_or(rules)), doubt: None });
    }
    let text = text.replace(['\u{feff}', '"', '\'', '`', '“', '”', '‘', '’'], "").to_lowercase();
    if let Some(reading) = drawing::read(&text, rules) {
        return reading;
    }
    let (text, named) = RuleSet::split_off(in_our_json(&text).unwrap_or(&text));
    let reading = read_seeds(text, layout)?;
    Ok(Reading { position: reading.position.with_rules(named.unwrap_or(rules)), ..reading })
}

fn read_seeds(text: &str, layout: Option<Layout>) -> Result<Reading, PositionError> {
    let (body, side) = split_side(text);
    let to_move = side.unwrap_or(Side::South);
    let trimmed = body.trim();
    if trimmed.is_empty() {
        return Err(PositionError(format!("no position was given; one looks like {EXAMPLE}")));
    }
    if trimmed == "start" {
        return Ok(Reading { position: Position::start().with_mover(to_move), doubt: None });
    }
    let is_board = trimmed.contains('\n') && !is_one_array(trimmed);
    let seeds = match trimmed.strip_prefix('<') {
        Some(literal) if !literal.starts_with(['-', '=']) => protocol_literal(literal)?,
        _ if trimmed.contains('/') => match halves(trimmed) {
            // The slashes may be part of a frame.
            Err(error) if is_board => return pasted::board(body, side, layout).map_err(|_| error),
            seeds => seeds?,
        },
        _ if is_board => return pasted::board(body, side, layout),
        _ => layout::list(trimmed, layout, to_move)?,
    };
    seeds.reading(to_move)
}

/// A side's pits 1 to 6 and its store.
pub(super) type Half = [u8; 7];

/// Both sides' counts as they were read.
pub(super) struct Seeds {
    pub south: Half,
    pub north: Half,
    pub doubt: Option<String>,
}

impl Seeds {
    pub fn sure(south: Half, north: Half) -> Seeds {
        Seeds { south, north, doubt: None }
    }

    pub fn swapped(self) -> Seeds {
        Seeds { south: self.north, north: self.south, ..self }
    }

    pub fn position(&self, to_move: Side) -> Result<Position, PositionError> {
        Position::new(self.south, self.north, to_move)
    }

    pub fn reading(self, to_move: Side) -> Result<Reading, PositionError> {
        Ok(Reading { position: self.position(to_move)?, doubt: self.doubt })
    }

    /// The variance of the pits, scaled. A store taken for a pit stands out, so the likelier reading has less.
    pub fn unevenness(&self) -> u32 {
        let pits = || self.south[..6].iter().chain(&self.north[..6]).map(|&seeds| u32::from(seeds));
        12 * pits().map(|seeds| seeds * seeds).sum::<u32>() - pits().sum::<u32>().pow(2)
    }
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;[]()|".contains(character)
}

/// The position in an object that `--json` printed, once its quotes are gone.
fn in_our_json(text: &str) -> Option<&str> {
    let (_, rest) = text.trim().strip_prefix('{')?.split_once("position:")?;
    let end = rest.find([':', '}'])?;
    Some(if rest[end..].starts_with(':') { rest[..end].rsplit_once(',')?.0 } else { &rest[..end] })
}

/// Whether the first bracket closes only at the end, as in an array printed over several lines.
fn is_one_array(text: &str) -> bool {
    let mut depth = 0;
    let is_inside = |character| {
        depth += i32::from(character == '[') - i32::from(character == ']');
        depth > 0
    };
    // The closing brackets have gone already, with the separators at the end.
    text.contains(',') && text.chars().all(is_inside)
}

/// Takes the side to move off the end.
pub(super) fn split_side(text: &str) -> (&str, Option<Side>) {
    let bare = text.trim_end_matches(is_separator);
    let named = bare.strip_suffix("to move").map_or(bare, str::trim_end);
    let body = named.trim_end_matches(char::is_alphabetic);
    let side = match &named[body.len()..] {
        "s" | "south" => Side::South,
        "n" | "north" => Side::North,
        _ => return (bare, None),
    };
    (body.trim_end_matches(|c| is_separator(c) || c == '/'), Some(side))
}

pub(super) fn counts(text: &str) -> Result<Vec<u8>, PositionError> {
    text.split(is_separator).filter(|word| !word.is_empty()).map(count).collect()
}

pub(super) fn count(word: &str) -> Result<u8, PositionError> {
    let shown = excerpt(word);
    if word.bytes().all(|byte| byte.is_ascii_digit()) {
        return word.parse().map_err(|_| PositionError::too_many_seeds(shown));
    }
    Err(PositionError(if ["start", "s", "n", "south", "north"].contains(&word) {
        format!("'{shown}' ends a position, so nothing can come after it here")
    } else if word.chars().all(char::is_alphabetic) {
        format!("'{shown}' is not a number of seeds, 'start', or a last 's' or 'n' for the side to move")
    } else {
        format!("'{shown}' is not a number of seeds: use whole numbers from 0 up, as in {EXAMPLE}")
    }))
}

fn half(text: &str, side: Side) -> Result<Half, PositionError> {
    counts(text)?.try_into().map_err(|found: Vec<u8>| {
        PositionError(format!("{side} needs 7 numbers (pits 1 to 6, then the store) but has {}", found.len()))
    })
}

fn halves(text: &str) -> Result<Seeds, PositionError> {
    match text.split('/').collect::<Vec<_>>()[..] {
        [south, north] => Ok(Seeds::sure(half(south, Side::South)?, half(north, Side::North)?)),
        _ => Err(PositionError("a position has one '/', between south and north".into())),
    }
}

fn protocol_literal(literal: &str) -> Result<Seeds, PositionError> {
    let inside = literal.strip_suffix('>').ok_or_else(|| PositionError("the '<' has no closing '>'".into()))?;
    let numbers = counts(inside)?;
    match numbers[..] {
        [6, south, north, a, b, c, d, e, f, g, h, i, j, k, l] => {
            Ok(Seeds::sure([a, b, c, d, e, f, south], [g, h, i, j, k, l, north]))
        }
        [pits, ..] if pits != 6 => {
            Err(PositionError(format!("this board has {pits} pits a side; standard Kalah has 6")))
        }
        _ => Err(PositionError(format!(
            "a <...> board needs 15 numbers (6, both stores, then twelve pits) but this has {}",
            numbers.len()
        ))),
    }
}
