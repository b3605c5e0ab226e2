//! The parts of a report as rows.

use super::board::{self, Room};
use super::styled::{Ink, Line};
use super::{Canvas, charts, graph, menu, table};
use crate::ui::scene::Scene;
use crate::ui::{Figure, Meter, Part, Section};

pub fn draw(part: &Part, canvas: Canvas) -> Vec<Line> {
    match part {
        Part::Heading(heading) => [vec![Line::default()], canvas.wrap(Ink::Strong, &format!("{heading}:"))].concat(),
        Part::Prose(prose) => canvas.wrap(Ink::Plain, prose),
        Part::Break => vec![Line::default()],
        Part::Board(view) if canvas.plain => canvas.wrap(Ink::Plain, &view.describe_seeds()),
        Part::Board(view) => board::draw(&Scene::still(view), canvas, Room::Tight),
        Part::Figure(figure, words) => match (!canvas.plain).then(|| drawing(figure, canvas)).flatten() {
            Some(lines) => lines.iter().map(|line| Line::new(Ink::Plain, line)).collect(),
            None => canvas.paragraphs(Ink::Plain, words),
        },
        Part::Award { tone, headline, stars, detail } => {
            canvas.message(*tone, &format!("{headline} {}  {detail}", menu::meter(&Meter::Stars(*stars), canvas)))
        }
    }
}

/// Each section under its underlined title, with a blank row between them.
pub fn sections(sections: &[Section], canvas: Canvas) -> Vec<Line> {
    let rows = |section: &Section| {
        let mut rows = canvas.wrap(Ink::Plain, &section.title);
        let rule = canvas.pick("─", "-").repeat(rows.iter().map(Line::width).max().unwrap_or(0));
        rows.extend((!canvas.plain).then(|| Line::new(Ink::Plain, rule)));
        rows.extend(section.parts.iter().flat_map(|part| draw(part, canvas)));
        rows
    };
    sections.iter().map(rows).collect::<Vec<_>>().join(&Line::default())
}

/// `None` if the canvas is too narrow for it.
fn drawing(figure: &Figure, canvas: Canvas) -> Option<Vec<String>> {
    let lines = match figure {
        Figure::Table(data) => table::draw(data, canvas)?,
        Figure::Bars(bars) => charts::bars(bars, canvas)?,
        Figure::Ratings { values, unit } => charts::ratings(values, unit, canvas),
        Figure::Calendar(calendar) => charts::calendar(calendar, canvas),
        Figure::Game(game) => {
            let caption = textwrap::fill(&canvas.clean(&game.caption), canvas.width.max(1));
            let mark = game.turning_point.map(|point| (point, "turning point"));
            caption.lines().map(String::from).chain(graph::draw(game, mark, canvas)).collect()
        }
        Figure::Trophy(engraving) => trophy(engraving, canvas),
    };
    (table::width(&lines) <= canvas.width).then_some(lines)
}

fn trophy([first, second]: &[String; 2], canvas: Canvas) -> Vec<String> {
    let cup = [
        "  ●    ★    ●    ★    ●  ",
        "  ╭───────────────────╮  ",
        &format!("╭─┤{first:^19.19}├─╮"),
        &format!("╰─┤{second:^19.19}├─╯"),
        "  ╰──────╮     ╭──────╯  ",
        "         │     │         ",
        "     ╭───┴─────┴───╮     ",
        "     ╰─────────────╯     ",
        "",
    ];
    let row = |row: &&str| {
        let drawn =
            if canvas.ascii { &row.replace(['╭', '╮', '╰', '╯', '┤', '├', '┴'], "+") } else { *row };
        canvas.clean(format!("{drawn:^0$}", canvas.width.min(76)).trim_end())
    };
    cup.iter().map(row).collect()
}
