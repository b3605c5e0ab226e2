//! Graphs, as SVG. Each is named by the sentences that say the same.

use jiff::ToSpan;
use maud::{Markup, html};

use crate::ui::figure::{Calendar, Day, GameGraph};

/// The area of a graph that its data fills, within a drawing of 340 by 150.
const LEFT: f64 = 38.0;
const WIDTH: f64 = 294.0;
const TOP: f64 = 16.0;
const HEIGHT: f64 = 112.0;

fn round(length: f64) -> f64 {
    (length * 10.0).round() / 10.0
}

/// Lines across a graph at its top, middle and bottom, and words under its two ends.
fn axes(levels: [String; 3], ends: [&str; 2]) -> Markup {
    html! {
        @for (level, y) in levels.iter().zip([TOP, TOP + HEIGHT / 2.0, TOP + HEIGHT]) {
            line.grid x1=(LEFT) x2=(LEFT + WIDTH) y1=(y) y2=(y) {}
            text x=(LEFT - 6.0) y=(y + 4.0) text-anchor="end" { (level) }
        }
        text x=(LEFT) y="145" { (ends[0]) }
        text x=(LEFT + WIDTH) y="145" text-anchor="end" { (ends[1]) }
    }
}

pub fn ratings(values: &[i32], unit: &str, words: &str) -> Markup {
    let low = values.iter().min().map_or(0, |low| low.div_euclid(100) * 100);
    let high = values.iter().max().map_or(0, |high| high.div_euclid(100) * 100) + 100;
    let point = |at: usize| {
        let x = LEFT + WIDTH * at as f64 / (values.len().max(2) - 1) as f64;
        (round(x), round(TOP + HEIGHT * f64::from(high - values[at]) / f64::from(high - low)))
    };
    let last = values.len().checked_sub(1);
    let kept = (0..values.len()).step_by(1 + values.len() / WIDTH as usize).chain(last);
    let line: String = kept.map(point).map(|(x, y)| format!("{x},{y} ")).collect();
    html! {
        svg.chart viewBox="0 0 340 150" role="img" aria-label=(words) {
            (axes([high, (high + low) / 2, low].map(|it| it.to_string()), [&format!("first {unit}"), "now"]))
            polygon.area points={ (LEFT) "," (TOP + HEIGHT) " " (line) (LEFT + WIDTH) "," (TOP + HEIGHT) } {}
            polyline.trend points=(line) {}
            @if let Some((x, y)) = last.map(point) { circle.near cx=(x) cy=(y) r="4" {} }
        }
    }
}

/// `mark` is a point to name.
pub fn game(graph: &GameGraph, mark: Option<(usize, &str)>, words: &str) -> Markup {
    let (total, step) = (i32::from(graph.total_seeds), WIDTH / graph.points.len().max(1) as f64);
    // A swing of one seed should not fill the graph.
    let reach = graph.points.iter().map(|point| point.margin.abs()).fold(total.min(6 + total % 2).max(1), i32::max);
    let (middle, scale) = (TOP + HEIGHT / 2.0, HEIGHT / 2.0 / f64::from(reach));
    let levels = [((total + reach) / 2).to_string(), "draw".to_owned(), ((total - reach) / 2).to_string()];
    html! {
        svg.chart viewBox="0 0 340 150" role="img" aria-label=(words) {
            (axes(levels, ["start", "end"]))
            @for (at, point) in graph.points.iter().enumerate() {
                @let height = scale * f64::from(point.margin);
                rect.near[point.margin >= 0].far[point.margin < 0].estimate[!point.is_exact]
                    x=(round(LEFT + step * at as f64)) width=(round(step * 0.8))
                    y=(round(middle - height.max(0.5))) height=(round(height.abs().max(1.0))) {}
            }
            @if let Some((at, name)) = mark {
                @let x = round(LEFT + step * (at as f64 + 0.4));
                line.mark x1=(x) x2=(x) y1=(TOP - 2.0) y2=(TOP + HEIGHT) {}
                text x=(x.clamp(LEFT, 300.0)) y="10" text-anchor="middle" { (name) }
            }
        }
    }
}

/// A column for each week, from Monday down. The three kinds of day differ in shape as well as in colour.
pub fn calendar(calendar: &Calendar, words: &str) -> Markup {
    const CELL: usize = 19;
    let days_back = 7 * (Calendar::WEEKS as i32 - 1) + i32::from(calendar.today.weekday().to_monday_zero_offset());
    let dates = calendar.today.saturating_sub(days_back.days()).series(1.day());
    let cell = |x: usize, y: usize, day: Option<Day>| {
        html! {
            @match day {
                Some(Day::Solved) => rect.solved x=(x) y=(y) width="16" height="16" rx="4" {},
                Some(Day::Missed) => rect.missed x=(x + 1) y=(y + 1) width="14" height="14" rx="4" {},
                Some(Day::PlayedLater) => circle.later cx=(x + 8) cy=(y + 8) r="5" {},
                None => rect.blank x=(x) y=(y) width="16" height="16" rx="4" {},
            }
        }
    };
    html! {
        svg.chart viewBox="0 0 340 178" role="img" aria-label=(words) {
            @for (row, name) in [(0, "Mon"), (2, "Wed"), (4, "Fri"), (6, "Sun")] { text y=(30 + row * CELL) { (name) } }
            @for (at, date) in dates.take_while(|&date| date <= calendar.today).enumerate() {
                @let x = 34 + at / 7 * CELL;
                @if at % 7 == 0 && date.day() <= 7 { text x=(x.min(316)) y="11" { (date.strftime("%b")) } }
                (cell(x, 18 + at % 7 * CELL, calendar.days.get(&date).copied()))
            }
            @for (x, day, name) in [(34, Day::Solved, "solved"), (114, Day::Missed, "missed"), (194, Day::PlayedLater, "played later")] {
                (cell(x, 159, Some(day)))
                text x=(x + 21) y="171" { (name) }
            }
        }
    }
}

pub fn trophy([first, second]: &[String; 2]) -> Markup {
    html! {
        svg.trophy viewBox="0 0 240 220" role="img" aria-label={ "A cup: " (first) ", " (second) } {
            path.handles d="M72 34H44c0 36 12 52 40 58M168 34h28c0 36-12 52-40 58" {}
            path.cup d="M68 16h104v44c0 34-18 54-42 60v22l22 16H88l22-16v-22c-24-6-42-26-42-60z" {}
            path.shine d="M120 40l7 15 16 2-12 11 3 16-14-8-14 8 3-16-12-11 16-2z" {}
            rect.plinth x="30" y="158" width="180" height="56" rx="10" {}
            text x="120" y="182" text-anchor="middle" { (first) }
            text x="120" y="201" text-anchor="middle" { (second) }
        }
    }
}
