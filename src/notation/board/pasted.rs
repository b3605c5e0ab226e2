//! A board pasted as it is drawn: the far row on top and running right to left, its store on the left. Or upright, as
//! on a phone, with the far store on top and the near pits running down the left.

use super::arrows::clockwise;
use super::captions::Captions;
use super::drawing::is_score_bar;
use super::layout::{self, Layout};
use super::rows::{Row, is_name};
use super::seeds::{Reading, Seeds};
use super::shapes::{drawn, level_rows};
use super::signs::{Kind, signs};
use super::turn::tells_the_turn;
use super::words::split_side;
use crate::rules::{PositionError, Side};

pub(super) fn board(text: &str, layout: Option<Layout>) -> Result<Reading, PositionError> {
    let (body, Some(side)) = split_side(text) else { return read(text, None, layout) };
    let last_line = |text| str::rsplit(text, '\n').next().unwrap_or_default();
    let closing = text[body.len()..].trim_matches(|c: char| !c.is_alphabetic());
    // The side may end a longer remark, "last move: north", or answer a name above the board.
    let is_in_remark =
        closing.len() > 1 && !text[body.len()..].trim_end().contains('\n') && tells_the_turn(last_line(body));
    let is_label = || Drawing::of(text).is_ok_and(|it| Captions::of(&it.lines, &it.rows, None).pairs_with(closing));
    if is_in_remark || is_label() { read(text, None, layout) } else { read(body, Some(side), layout) }
}

fn read(text: &str, mover: Option<Side>, layout: Option<Layout>) -> Result<Reading, PositionError> {
    let Drawing { lines, mut rows, has_clockwise_labels } = Drawing::of(text)?;
    if rows.len() == 14 {
        let to_move = mover.unwrap_or(Side::South);
        return layout::list(text, layout, to_move)?.reading(to_move);
    }
    let mut captions = Captions::of(&lines, &rows, mover.or_else(|| open_spiels_mover(text)));
    let to_move = captions.mover.unwrap_or(Side::South);
    let is_turned = captions.has_south_on_top || rows.first().is_some_and(|row| row.owner() == Some(Side::South));
    let facing = |seeds: Seeds| if is_turned { seeds.swapped() } else { seeds };
    if captions.is_clockwise {
        rows.iter_mut().for_each(|row| row.counts.reverse());
        return Err(clockwise(drawn(&rows).and_then(|seeds| facing(seeds).position(to_move)).ok()));
    }
    let seeds = match &rows[..] {
        [upper, lower] if upper.counts.len() == 7 && lower.counts.len() == 7 => {
            level_rows(upper, lower, is_turned, to_move)?
        }
        _ => facing(drawn(&rows)?),
    };
    captions.passed_over.extend(has_clockwise_labels.then(|| "the order of the pit numbers".to_owned()));
    let reading = seeds.reading(to_move)?;
    let doubt = captions.doubt(&reading.position);
    Ok(reading.also_doubting(doubt))
}

struct Drawing<'a> {
    /// Without remarks after `#`, or the marks of a quoted message.
    lines: Vec<&'a str>,
    /// The lines that hold seeds.
    rows: Vec<Row<'a>>,
    has_clockwise_labels: bool,
}

impl Drawing<'_> {
    fn of(text: &str) -> Result<Drawing<'_>, PositionError> {
        let is_quoted = text.lines().all(|line| line.trim().is_empty() || line.starts_with('>'));
        let unquoted = text.lines().map(|line| if is_quoted { line.trim_start_matches('>') } else { line });
        let lines: Vec<&str> = unquoted.map(without_remark).collect();
        let counted = lines.iter().enumerate().filter(|(_, line)| !tells_the_turn(line));
        let rows = counted.filter_map(|(at, line)| Row::of(at, line, |before| !is_name(before)).transpose());
        let mut rows = rows.collect::<Result<Vec<_>, _>>()?;
        // Pits' numbers stand outside the rows that they label, so they are taken from the ends while there are too many.
        let has_spare = |rows: &[Row]| rows.iter().map(|row| row.counts.len()).sum::<usize>() >= 20;
        let above = (has_spare(&rows) && rows[0].could_be_labels()).then(|| rows.remove(0));
        let below = if has_spare(&rows) { rows.pop_if(|row| row.could_be_labels()) } else { None };
        let rises = |labels: Option<Row>| labels.map(|row| row.counts[0] < row.counts[1]);
        Ok(Drawing { lines, rows, has_clockwise_labels: (rises(above), rises(below)) == (Some(true), Some(false)) })
    }
}

/// A lone `#` with words after it begins a remark. Otherwise it is a mark or part of a frame.
fn without_remark(line: &str) -> &str {
    let is_remark = |words: &str| !words.contains('#') && words.trim_start().starts_with(char::is_alphabetic);
    line.split_once('#').filter(|(_, words)| is_remark(words) && !tells_the_turn(words)).map_or(line, |(kept, _)| kept)
}

/// OpenSpiel draws with dashes, and counts its players from 0.
fn open_spiels_mover(text: &str) -> Option<Side> {
    let (board, rest) = text.split_once("current player: ")?;
    let is_dashed = board.trim().chars().all(|c| c.is_ascii_digit() || c.is_whitespace() || c == '-');
    let player: usize = rest.lines().next()?.trim().parse().ok()?;
    Side::BOTH.get(player).copied().filter(|_| is_dashed && board.contains('-'))
}

/// Whether a line under a board belongs to it though it holds no seeds: a frame, labels, names, or whose turn it is.
pub fn is_trimming(line: &str) -> bool {
    let line = &line.to_lowercase().replace(['\'', '’'], "");
    let is_caption = match Row::of(0, line, |before| !is_name(before)) {
        Ok(Some(row)) => row.could_be_labels() && !row.before.is_empty(),
        Ok(None) => signs(line).iter().all(|sign| sign.kind != Kind::Word),
        Err(_) => false,
    };
    is_caption || tells_the_turn(line) || is_score_bar(line)
}
