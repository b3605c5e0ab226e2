use jiff::civil::date;

use super::styled::Line;
use super::{Canvas, parts, sidebar};
use crate::rules::{Position, RuleSet, Side, Sowing};
use crate::ui::figure::{Bar, Calendar, Day, GameGraph, Point, Role, Table};
use crate::ui::{BoardView, Figure, GameView, Part};

fn text(line: &Line) -> String {
    line.spans().map(|(_, text)| text).collect()
}

fn graph(sowings: usize) -> GameGraph {
    let points = (0..=sowings as i32).map(|at| Point { margin: 2 * (at % 9) - 8, is_exact: at > 3 }).collect();
    GameGraph {
        caption: "Your best finish – after each sowing of the game:".into(),
        total_seeds: 48,
        points,
        turning_point: Some(sowings),
    }
}

#[test]
fn every_figure_is_drawn_to_suit_every_canvas_and_told_to_a_screen_reader() {
    let today = date(2027, 1, 4);
    let columns = [("", Role::Rank), ("Profile", Role::Name), ("Rating", Role::Value), ("Solved", Role::Extra)];
    let row = vec!["1".into(), "w".repeat(40), "1100?".into(), "1000".into()];
    let mut figures = vec![
        Figure::Table(Table { own_row: Some(0), ..Table::new(columns, [row]) }),
        Figure::Bars(vec![Bar { label: "The rules".into(), part: 1, whole: 3, values: vec!["1 of 3".into()] }]),
        Figure::Calendar(Calendar { today, days: [(today, Day::Missed)].into() }),
        Figure::Trophy(["FIRST WIN".into(), "25–23".into()]),
    ];
    for length in [4, 5, 60, 2000] {
        figures.push(Figure::Ratings { values: (0..length).map(|at| 900 + at % 700).collect(), unit: "puzzle" });
        figures.push(Figure::Game(graph(length as usize)));
    }
    for part in figures.into_iter().map(|figure| Part::Figure(figure, "In words.".into())) {
        for (width, ascii, plain) in (32..90).map(|width| (width, width % 2 == 0, width % 9 == 0)) {
            let lines = parts::draw(&part, Canvas { width, ascii, plain });
            assert_eq!(text(&lines[0]) == "In words.", plain, "{width}: {part:?}");
            assert!(lines.iter().all(|line| line.width() <= width && (text(line).is_ascii() || !ascii)), "{lines:?}");
        }
    }
}

#[test]
fn the_sidebar_fits_and_keeps_the_last_sowing_in_sight() {
    for rules in RuleSet::ALL {
        let start = Position::start().with_rules(rules);
        let next = |position: Position| position.sowings().rev().max_by_key(Sowing::is_extra_move);
        let sowings = Vec::from_iter(std::iter::successors(next(start), |last| next(last.after())));
        for (made, sowing) in (1..).zip(&sowings) {
            let game = GameView { sowings: sowings.clone(), made, graph: Some(graph(sowings.len())) };
            for (width, height) in [(sidebar::NARROWEST, 8), (sidebar::NARROWEST, 22), (sidebar::WIDEST, 17)] {
                let canvas = Canvas { width, ascii: false, plain: false };
                let lines = sidebar::draw(&game, &BoardView::new(start, Side::South), canvas, height);
                assert!(lines.len() <= height && lines.iter().all(|line| line.width() <= width), "{lines:?}");
                assert!(lines.iter().any(|line| text(line).contains(&format!("[{}]", sowing.pit()))));
            }
        }
    }
}
