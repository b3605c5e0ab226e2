//! Positions that show their own order: two halves with a `/`, and the Kalah Game Protocol's literal.

use super::seeds::{Half, Seeds};
use super::words::counts;
use crate::rules::{PositionError, Side};

fn half(text: &str, side: Side) -> Result<Half, PositionError> {
    counts(text)?.try_into().map_err(|found: Vec<u8>| {
        PositionError(format!("{side} needs 7 numbers (pits 1 to 6, then the store) but has {}", found.len()))
    })
}

pub(super) fn halves(text: &str) -> Result<Seeds, PositionError> {
    match text.split('/').collect::<Vec<_>>()[..] {
        [south, north] => Ok(Seeds::sure(half(south, Side::South)?, half(north, Side::North)?)),
        _ => Err(PositionError("a position has one '/', between south and north".into())),
    }
}

pub(super) fn protocol_literal(literal: &str) -> Result<Seeds, PositionError> {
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
