//! The numbers of a position, and the side that may end it.

use crate::rules::{PositionError, Side, excerpt};

pub(super) const EXAMPLE: &str = "4,4,4,4,4,4,0/4,4,4,4,4,4,0 s";

fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;[]()|".contains(character)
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
