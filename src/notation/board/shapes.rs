//! Where the pits and stores are, among the rows of a drawing.

use super::rows::Row;
use super::seeds::{Half, Seeds};
use crate::rules::{PositionError, Side};

/// The counts of a board whose shape shows where its stores are. The near side is south.
pub(super) fn drawn(rows: &[Row]) -> Result<Seeds, PositionError> {
    let rows: Vec<&[u8]> = rows.iter().map(|row| row.counts.as_slice()).collect();
    let seeds = match rows[..] {
        [top, &[left, right], bottom] | [&[left], top, bottom, &[right]] => across(left, top, bottom, right),
        [&[left, ref top @ .., right], bottom] if bottom.len() == 6 => across(left, top, bottom, right),
        [top, &[left, ref bottom @ .., right]] if top.len() == 6 => across(left, top, bottom, right),
        [&[left, ref top @ ..], &[ref bottom @ .., right]] => across(left, top, bottom, right),
        [&[far], ref pairs @ .., &[near]] if pairs.iter().all(|pair| pair.len() == 2) => {
            let column = |at: usize| pairs.iter().map(|pair| pair[at]).collect::<Vec<_>>();
            across(far, &column(1), &column(0), near)
        }
        _ => None,
    };
    seeds.ok_or_else(|| {
        PositionError(format!(
            "a pasted board needs two rows of six pits with a store at each end, but this has {} numbers on {} lines",
            rows.iter().map(|row| row.len()).sum::<usize>(),
            rows.len()
        ))
    })
}

fn across(left: u8, top: &[u8], bottom: &[u8], right: u8) -> Option<Seeds> {
    Some(Seeds::sure(half(bottom.iter(), right)?, half(top.iter().rev(), left)?))
}

fn half<'a>(pits: impl Iterator<Item = &'a u8>, store: u8) -> Option<Half> {
    pits.copied().chain([store]).collect::<Vec<_>>().try_into().ok()
}

/// Two rows of seven may be a drawing with a store on each row, either way round, or one side listed on each line.
pub(super) fn level_rows(upper: &Row, lower: &Row, is_turned: bool, to_move: Side) -> Result<Seeds, PositionError> {
    let [top, bottom] = [upper, lower].map(|row| std::array::from_fn::<u8, 7, _>(|at| row.counts[at]));
    let facing = |seeds: Option<Seeds>| {
        let seeds = seeds.expect("each row has six pits");
        if is_turned { seeds.swapped() } else { seeds }
    };
    let drawn = facing(across(top[0], &top[1..], &bottom[..6], bottom[6]));
    let crossed = facing(across(bottom[0], &top[..6], &bottom[1..], top[6]));
    let listed = if upper.owner() == Some(Side::North) { Seeds::sure(bottom, top) } else { Seeds::sure(top, bottom) };
    let (as_drawn, as_listed) = (drawn.position(to_move)?, listed.position(to_move)?);
    let is_likeliest = crossed.unevenness() < drawn.unevenness().min(listed.unevenness());
    if opens_with_empty_cell(upper) && !opens_with_empty_cell(lower) || is_indented(upper, lower) && is_likeliest {
        return Ok(crossed);
    }
    if as_drawn == as_listed || looks_drawn(upper, lower) {
        let doubt = (2 * listed.unevenness() < drawn.unevenness()).then(|| {
            format!("these rows were read as a drawn board, {as_drawn}. If each lists a side, give {as_listed}")
        });
        return Ok(Seeds { doubt, ..drawn });
    }
    if (upper.owner(), lower.owner()) == (Some(Side::South), Some(Side::North)) {
        return Ok(listed);
    }
    Err(PositionError(format!(
        "these two rows can be read two ways: as a drawn board, {as_drawn}, or as {}, {as_listed}. Give the one you \
         mean, or indent the lower row of a drawn board",
        if upper.owner() == Some(Side::North) { "north then south" } else { "south then north" }
    )))
}

const BARS: [char; 4] = ['|', '│', '┃', '║'];

fn opens_with_empty_cell(row: &Row) -> bool {
    row.before
        .split(BARS)
        .skip(1)
        .collect::<Vec<_>>()
        .split_last()
        .is_some_and(|(_, cells)| cells.iter().any(|cell| !cell.is_empty() && cell.trim().is_empty()))
}

fn has_caption(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

/// Whether `row` begins further in than `other`, and not just because its caption is longer.
fn is_indented(row: &Row, other: &Row) -> bool {
    row.before.chars().count() > other.before.chars().count() && !has_caption(row.before)
}

/// Whether the far store is set apart: it sticks out to the left, or has a bracket, a bar or a caption of its own.
fn looks_drawn(upper: &Row, lower: &Row) -> bool {
    let after_store = upper.after_first.trim_start();
    is_indented(lower, upper)
        || after_store.starts_with([']', ')'])
        || after_store.starts_with(BARS)
        || has_caption(upper.before) && !has_caption(lower.before) && has_caption(lower.after_first)
}
