//! A graph, bars and a calendar as lines of text. Nothing in them is told by colour.

use std::ops::RangeInclusive;

use jiff::ToSpan;

use super::{Canvas, table};
use crate::ui::figure::{Bar, Calendar, Day, Role};

/// Wider drawings are no easier to read.
const WIDEST: usize = 64;

const GRAPH_ROWS: i32 = 6;
const BAR_WIDTHS: RangeInclusive<usize> = 3..=24;

/// A row for each bar, with the bars as long as the canvas allows. `None` if it leaves them too little room.
pub fn bars(bars: &[Bar], canvas: Canvas) -> Option<Vec<String>> {
    let lines = |width| {
        let cells = |it: &Bar| [&[it.label.clone(), bar(it.part, it.whole, width, canvas)], &it.values[..]].concat();
        table::aligned(&[Role::Text; 4], &Vec::from_iter(bars.iter().map(cells)), canvas)
    };
    BAR_WIDTHS.rev().map(lines).find(|lines| table::width(lines) <= canvas.width.min(WIDEST))
}

/// A bar of `width` cells, filled to `part` of `whole`. It is empty or full only when the figures are.
fn bar(part: usize, whole: usize, width: usize, canvas: Canvas) -> String {
    let (full, empty) = if canvas.ascii { ("#", ".") } else { ("■", "·") };
    let filled = (part.min(whole) * width / whole.max(1)).max(usize::from(part > 0)).min(width);
    full.repeat(filled) + &empty.repeat(width - filled)
}

/// Ratings from the first to the latest, as a filled graph with a scale.
pub fn ratings(ratings: &[i32], unit: &str, canvas: Canvas) -> Vec<String> {
    let (axis, tick, corner, rule) = if canvas.ascii { ('|', '+', '+', "-") } else { ('│', '┤', '└', "─") };
    let fills: Vec<char> = if canvas.ascii { " ..::::##" } else { " ▁▂▃▄▅▆▇█" }.chars().collect();
    let room = canvas.width.min(WIDEST).saturating_sub(6).max(2);
    let width = room.min(ratings.len() * 4);
    // Each column shows the rating at the end of its share of the puzzles or games.
    let columns: Vec<i32> = (1..=width).map(|column| ratings[(column * ratings.len()).div_ceil(width) - 1]).collect();
    let (Some(&lowest), Some(&highest)) = (columns.iter().min(), columns.iter().max()) else { return Vec::new() };
    let floor = |step: i32| (lowest - 1).div_euclid(step) * step;
    let fits = |&step: &i32| floor(step) + step * GRAPH_ROWS >= highest;
    let step = [10, 25, 50, 100, 150, 200, 300, 500].into_iter().find(fits).unwrap_or(1000);
    let rows = (highest - floor(step) + step - 1) / step;
    let mut lines: Vec<String> = (0..rows)
        .rev()
        .map(|row| {
            let base = floor(step) + row * step;
            let cell = |rating: &i32| fills[(((rating - base) * 8 + step - 1) / step).clamp(0, 8) as usize];
            let cells: String = columns.iter().map(cell).collect();
            let labelled = (rows - row) % 2 == 1;
            let scale = if labelled { format!("{:>4} {tick}", base + step) } else { format!("     {axis}") };
            format!("{scale}{}", cells.trim_end())
        })
        .collect();
    lines.push(format!("{:>4} {corner}{}", floor(step), rule.repeat(width)));
    let last = ratings.len().to_string();
    lines.push(format!("      {unit} 1 {last:>rest$}", rest = width.saturating_sub(unit.len() + 3)));
    lines
}

/// The weeks up to today, a column each, and a key.
pub fn calendar(calendar: &Calendar, canvas: Canvas) -> Vec<String> {
    let today = calendar.today;
    let [solved, missed, late, unplayed] = if canvas.ascii { ['#', 'x', '+', '.'] } else { ['■', '×', '+', '·'] };
    let weeks = (canvas.width.saturating_sub(5) / 2).clamp(1, Calendar::WEEKS) as i32;
    let monday = today.saturating_sub((i32::from(today.weekday().to_monday_zero_offset()) + 7 * (weeks - 1)).days());
    let day = |week: i32, weekday: i32| monday.saturating_add((7 * week + weekday).days());
    let mut months = String::new();
    for week in 0..weeks {
        let sunday = day(week, 6).min(today);
        let column = 4 + 2 * week as usize;
        let starts_month = week > 0 && sunday.month() != day(week - 1, 6).month();
        if starts_month || (week == 0 && sunday.month() == day(1, 6).month()) {
            months = format!("{months:column$}{}", sunday.strftime("%b"));
        }
    }
    let mark = |date| match calendar.days.get(&date) {
        None => unplayed,
        Some(Day::PlayedLater) => late,
        Some(Day::Solved) => solved,
        Some(Day::Missed) => missed,
    };
    let row = |weekday| {
        let dates = (0..weeks).map(|week| day(week, weekday)).filter(|&date| date <= today);
        dates.fold(day(0, weekday).strftime("%a").to_string(), |row, date| format!("{row} {}", mark(date)))
    };
    let key = [format!("{solved} solved  {missed} missed"), format!("{late} played later  {unplayed} not played")];
    let key = if canvas.width >= 50 { vec![key.join("  ")] } else { key.to_vec() };
    [months].into_iter().chain((0..7).map(row)).chain(key).collect()
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    const NARROW: Canvas = Canvas { width: 32, ascii: true, plain: false };

    #[test]
    fn a_bar_is_never_empty_or_full_by_rounding() {
        let bars = [0, 1, 99, 100].map(|part| bar(part, 100, 4, NARROW));
        assert_eq!(bars, ["....", "#...", "###.", "####"]);
    }

    #[test]
    fn the_graph_stands_on_its_scale() {
        let expected = [
            "1400 +            ####",
            "     |    ####    ####",
            "1200 +    ############",
            "     |################",
            "1000 +----------------",
            "      game 1         4",
        ];
        assert_eq!(ratings(&[1100, 1300, 1200, 1400], "game", NARROW), expected);
    }

    #[test]
    fn the_calendar_puts_each_day_on_its_weekday_and_ends_today() {
        let days = [(1, Day::PlayedLater), (3, Day::Solved), (4, Day::Missed), (5, Day::Solved)];
        let days = days.map(|(day, result)| (date(2027, 1, day), result)).into();
        let expected = [
            "    Oct Nov       Dec     Jan",
            "Mon . . . . . . . . . . . . x",
            "Tue . . . . . . . . . . . . #",
            "Wed . . . . . . . . . . . .",
            "Thu . . . . . . . . . . . .",
            "Fri . . . . . . . . . . . +",
            "Sat . . . . . . . . . . . .",
            "Sun . . . . . . . . . . . #",
        ];
        assert_eq!(calendar(&Calendar { today: date(2027, 1, 5), days }, NARROW)[..8], expected);
    }
}
