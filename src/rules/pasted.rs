//! A board pasted as it is drawn: north's row on top and running right to left, its store on the left.

use super::notation::{Half, counts, is_separator};
use super::{Position, PositionError, Side};

pub(super) fn board(text: &str, to_move: Side) -> Result<(Half, Half), PositionError> {
    // Lines without a digit are blank or part of a frame.
    let lines: Vec<&str> = text.lines().filter(|line| line.contains(char::is_alphanumeric)).collect();
    let rows = lines.iter().map(|line| counts(&line.replace(['│', '┃', '║'], "|"))).collect::<Result<Vec<_>, _>>()?;
    let rows: Vec<&[u8]> = rows.iter().map(Vec::as_slice).collect();
    let (north_store, top, bottom, south_store) = match rows[..] {
        [top, &[left, right], bottom] => (left, top, bottom, right),
        [&[left, ref top @ .., right], bottom] if bottom.len() == 6 => (left, top, bottom, right),
        [top, &[left, ref bottom @ .., right]] if top.len() == 6 => (left, top, bottom, right),
        [&[left, ref top @ ..], &[ref bottom @ .., right]] => (left, top, bottom, right),
        _ => return Err(misshapen(&rows)),
    };
    let (Some(south), Some(north)) = (half(bottom.iter(), south_store), half(top.iter().rev(), north_store)) else {
        return Err(misshapen(&rows));
    };
    // Two level rows of seven could as well be the usual notation with a line break for its '/'.
    if let (&[first, second], &[upper, lower]) = (&rows[..], &lines[..])
        && let (Ok(first), Ok(second)) = (first.try_into(), second.try_into())
        && !looks_drawn(upper, lower)
    {
        let drawn = Position::new(south, north, to_move)?;
        let listed = Position::new(first, second, to_move)?;
        if drawn != listed {
            return Err(PositionError(format!(
                "these two rows can be read two ways: as a drawn board, {drawn}, or as south then north, {listed}. \
                 Give the one you mean, or indent the lower row of a drawn board"
            )));
        }
    }
    Ok((south, north))
}

/// Whether north's store is set apart: it sticks out to the left, or has a bracket or bar of its own.
fn looks_drawn(upper: &str, lower: &str) -> bool {
    let indent = |line: &str| line.chars().take_while(|&c| !c.is_ascii_digit()).count();
    let after_store = upper.trim_start_matches(is_separator).trim_start_matches(|c: char| c.is_ascii_digit());
    indent(lower) > indent(upper) || after_store.trim_start().starts_with([']', ')', '|'])
}

fn half<'a>(pits: impl Iterator<Item = &'a u8>, store: u8) -> Option<Half> {
    pits.copied().chain([store]).collect::<Vec<_>>().try_into().ok()
}

fn misshapen(rows: &[&[u8]]) -> PositionError {
    PositionError(format!(
        "a pasted board needs two rows of six pits with a store at each end, but this has {} numbers on {} lines",
        rows.iter().map(|row| row.len()).sum::<usize>(),
        rows.len()
    ))
}
