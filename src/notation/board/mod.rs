//! Positions in the many ways that people and programs write them.

mod arrows;
mod captions;
mod drawing;
mod layout;
mod literal;
mod pasted;
mod rows;
mod seeds;
mod shapes;
mod signs;
#[cfg(test)]
mod tests;
mod turn;
mod words;

use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

pub use self::drawing::is_our_drawing;
pub use self::layout::Layout;
use self::literal::{halves, protocol_literal};
pub(super) use self::pasted::is_trimming;
pub use self::seeds::Reading;
use self::words::{EXAMPLE, split_side};
use super::json;
use crate::rules::{Position, PositionError, RuleSet, Side};

/// More than any drawing of a board takes, with its frame and captions.
pub const MOST_BOARD_LINES: usize = 40;
const MOST_BYTES: usize = 16 << 10;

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
        read_position(text, None, RuleSet::Standard).map(|reading| reading.position)
    }
}

/// Reads a position in any form. `layout` is the order of a plain list of numbers; other forms show their own.
/// Its rules are `rules` unless it names them.
pub fn read_position(text: &str, layout: Option<Layout>, rules: RuleSet) -> Result<Reading, PositionError> {
    if let Some((position, named)) = Position::read_exact(text) {
        return Ok(Reading { position: position.with_rules(named.unwrap_or(rules)), doubt: None });
    }
    if text.len() > MOST_BYTES {
        return Err(PositionError(format!("this is too long for a position: the limit is {} KiB", MOST_BYTES >> 10)));
    }
    if json::is_object(text) {
        let ours = json::our_position(text).ok_or_else(|| PositionError(json::FOREIGN.into()))?;
        return read_position(&ours, layout, rules);
    }
    let text = text.nfkc().filter(|sign| !"\u{feff}\"'`“”‘’".contains(*sign)).collect::<String>().to_lowercase();
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if let Some(reading) = drawing::read(&text, rules) {
        return reading;
    }
    let (text, named) = RuleSet::split_off(&text);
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
            Err(error) if is_board => return pasted::board(text, layout).map_err(|_| error),
            seeds => seeds?,
        },
        _ if is_board => return pasted::board(text, layout),
        _ => layout::list(trimmed, layout, to_move)?,
    };
    seeds.reading(to_move)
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
