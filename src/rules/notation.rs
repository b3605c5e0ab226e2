//! Positions as text: `4,4,4,4,4,4,0/4,4,4,4,4,4,0 s` and the other ways people write one.

use std::fmt;
use std::str::FromStr;

use super::{MAX_SEEDS, Position, Side, excerpt, pasted};

/// Why some text or some seed counts are not a position. Its message names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct PositionError(pub(super) String);

impl PositionError {
    pub(super) fn too_many_seeds(total: impl fmt::Display) -> Self {
        PositionError(format!("{total} seeds are too many: a position holds at most {MAX_SEEDS}"))
    }
}

const EXAMPLE: &str = "4,4,4,4,4,4,0/4,4,4,4,4,4,0 s";

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (side, separator) in [(Side::South, "/"), (Side::North, "")] {
            for seeds in self.row(side) {
                write!(f, "{seeds},")?;
            }
            write!(f, "{}{separator}", self.store(side))?;
        }
        match self.to_move() {
            Some(Side::South) => f.write_str(" s"),
            Some(Side::North) => f.write_str(" n"),
            None => Ok(()),
        }
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}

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
        let text = text.replace(['\u{feff}', '"', '\'', '`'], "").to_lowercase();
        let (body, side) = split_side(&text);
        let to_move = side.unwrap_or(Side::South);
        let trimmed = body.trim();
        if trimmed.is_empty() {
            return Err(PositionError(format!("no position was given; one looks like {EXAMPLE}")));
        }
        if trimmed == "start" {
            return Ok(Position::start().with_mover(to_move));
        }
        let (south, north) = if let Some(literal) = trimmed.strip_prefix('<') {
            protocol_literal(literal)?
        } else if let Some((south, north)) = trimmed.split_once('/') {
            if north.contains('/') {
                return Err(PositionError("a position has one '/', between south and north".into()));
            }
            (half(south, Side::South)?, half(north, Side::North)?)
        } else if trimmed.contains('\n') {
            pasted::board(body, to_move)?
        } else {
            unbroken_line(trimmed)?
        };
        Position::new(south, north, to_move)
    }
}

/// A side's pits 1 to 6 and its store.
pub(super) type Half = [u8; 7];

pub(super) fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;[]()|".contains(character)
}

/// Takes the side to move off the end.
fn split_side(text: &str) -> (&str, Option<Side>) {
    let text = text.trim_end_matches(is_separator);
    let named = text.strip_suffix("to move").map_or(text, str::trim_end);
    let body = named.trim_end_matches(char::is_alphabetic);
    let side = match &named[body.len()..] {
        "s" | "south" => Side::South,
        "n" | "north" => Side::North,
        _ => return (text, None),
    };
    (body.trim_end_matches(|c| is_separator(c) || c == '/'), Some(side))
}

pub(super) fn counts(text: &str) -> Result<Vec<u8>, PositionError> {
    text.split(is_separator).filter(|word| !word.is_empty()).map(count).collect()
}

fn count(word: &str) -> Result<u8, PositionError> {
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

fn unbroken_line(text: &str) -> Result<(Half, Half), PositionError> {
    let numbers = counts(text)?;
    match numbers.as_chunks() {
        (&[south, north], []) => Ok((south, north)),
        _ => Err(PositionError(format!(
            "a position needs 14 numbers (each side's six pits and store, as in {EXAMPLE}) but this has {}",
            numbers.len()
        ))),
    }
}

fn protocol_literal(literal: &str) -> Result<(Half, Half), PositionError> {
    let inside = literal.strip_suffix('>').ok_or_else(|| PositionError("the '<' has no closing '>'".into()))?;
    let numbers = counts(inside)?;
    match numbers[..] {
        [6, south, north, a, b, c, d, e, f, g, h, i, j, k, l] => {
            Ok(([a, b, c, d, e, f, south], [g, h, i, j, k, l, north]))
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
