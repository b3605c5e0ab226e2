//! A board pasted as it is drawn: the far row on top and running right to left, its store on the left. Or upright, as
//! on a phone, with the far store on top and the near pits running down the left.

use super::rows::{Row, is_name, tells_the_turn, turn_told};
use super::{Half, Layout, Reading, Seeds, drawing, layout, read_position_under};
use crate::rules::{Position, PositionError, RuleSet, Side, excerpt};

/// More than any drawing of a board takes, with its frame and captions.
pub const MOST_BOARD_LINES: usize = 40;

pub(super) fn board(text: &str, side: Option<Side>, layout: Option<Layout>) -> Result<Reading, PositionError> {
    let (remarks, lines): (Vec<&str>, Vec<&str>) = text.lines().partition(|line| tells_the_turn(line));
    let side = side.or_else(|| remarks.iter().find_map(|line| turn_told(line))).or_else(|| open_spiels_mover(text));
    let to_move = side.unwrap_or(Side::South);
    let rows = lines.iter().filter_map(|line| Row::of(line, |before| !is_name(before)).transpose());
    let mut rows = rows.collect::<Result<Vec<_>, _>>()?;
    drop_labels(&mut rows);
    let mut seeds = match &rows[..] {
        _ if rows.len() == 14 => layout::list(text, layout, to_move)?,
        [upper, lower] if upper.counts.len() == 7 && lower.counts.len() == 7 => level_rows(upper, lower, to_move)?,
        [first, ..] if first.owner() == Some(Side::South) => drawn(&rows)?.swapped(),
        _ => drawn(&rows)?,
    };
    if let (None, None, Some(remark)) = (side, &seeds.doubt, remarks.first()) {
        let remark = excerpt(remark.trim());
        seeds.doubt = Some(format!("'{remark}' names no side, so south is to move; end the board with 'n' for north"));
    }
    seeds.reading(to_move)
}

/// OpenSpiel draws with dashes, and counts its players from 0.
fn open_spiels_mover(text: &str) -> Option<Side> {
    let (board, rest) = text.split_once("current player: ")?;
    let is_dashed = board.trim().chars().all(|c| c.is_ascii_digit() || c.is_whitespace() || c == '-');
    let player: usize = rest.lines().next()?.trim().parse().ok()?;
    Side::BOTH.get(player).copied().filter(|_| is_dashed && board.contains('-'))
}

/// The board that a longer text opens with, and how many bytes it takes.
pub fn leading_board(text: &str, layout: Option<Layout>, rules: RuleSet) -> Option<(Reading, usize)> {
    let (mut found, mut end): (Option<(Reading, usize)>, _) = (None, 0);
    for line in text.split_inclusive('\n').take(MOST_BOARD_LINES) {
        end += line.len();
        let is_labels = Row::of(line, |_| true)
            .is_ok_and(|row| row.is_some_and(|row| row.could_be_labels() && !row.before.is_empty()));
        let is_trimming = is_labels
            || !line.contains(char::is_alphanumeric)
            || tells_the_turn(line)
            || drawing::is_score_bar(line)
            || line.parse::<Position>().is_ok();
        match (read_position_under(&text[..end], layout, rules), &found) {
            (Ok(reading), Some((before, _))) if reading.position == before.position && !is_trimming => break,
            (Ok(reading), _) => found = Some((reading, end)),
            (Err(_), Some(_)) => break,
            (Err(_), None) => {}
        }
    }
    found
}

/// Pits' numbers stand outside the rows that they label, so they are taken from the ends while there are too many.
fn drop_labels(rows: &mut Vec<Row>) {
    let has_spare = |rows: &[Row]| rows.iter().map(|row| row.counts.len()).sum::<usize>() >= 20;
    if has_spare(rows) && rows[0].could_be_labels() {
        rows.remove(0);
    }
    if has_spare(rows) {
        rows.pop_if(|row| row.could_be_labels());
    }
}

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
fn level_rows(upper: &Row, lower: &Row, to_move: Side) -> Result<Seeds, PositionError> {
    let [top, bottom] = [upper, lower].map(|row| std::array::from_fn::<u8, 7, _>(|at| row.counts[at]));
    let facing = |seeds: Option<Seeds>| {
        let seeds = seeds.expect("each row has six pits");
        if upper.owner() == Some(Side::South) { seeds.swapped() } else { seeds }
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
