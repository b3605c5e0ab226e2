//! The full board: every seed drawn, and the counts of facing pits side by side.

use super::{ROW_WIDTH, across, pit_labels};
use crate::explain::english::words::capitalised;
use crate::rules::{Place, Side};
use crate::terminal::text::Canvas;
use crate::terminal::text::styled::{Ink, Line, Target};
use crate::ui::scene::{Outline, Scene};

const PIT_INSIDE: usize = 5;
const STORE_INSIDE: usize = 11;
const STORE_WIDTH: usize = STORE_INSIDE + 2;
pub const WIDTH: usize = ROW_WIDTH + 2 * (STORE_WIDTH + 1);

pub fn draw(scene: &Scene, canvas: Canvas) -> Vec<Line> {
    let (near, far) = (scene.view.viewer, scene.view.viewer.other());
    let pits = row(scene, far, canvas).into_iter().chain(row(scene, near, canvas));
    let middle = store(scene, far, canvas).into_iter().zip(pits).zip(store(scene, near, canvas));
    let mut lines = vec![labels(scene, far, canvas)];
    lines.extend(middle.map(|((left, pits), right)| left.then(pits).gap(1).then(right)));
    lines.push(labels(scene, near, canvas));
    lines
}

/// The pits' numbers, from the side's name to an arrow that turns into its store.
fn labels(scene: &Scene, side: Side, canvas: Canvas) -> Line {
    let name = Line::new(scene.ink(side), format!("{} side", capitalised(&scene.view.owner(side))));
    let numbers = pit_labels(scene, side, canvas);
    if side == scene.view.viewer {
        let turn = Line::new(Ink::Faint, canvas.pick("→ ─────╯", "> -----'"));
        Line::default().gap(STORE_WIDTH - name.width()).then(name).gap(1).then(numbers).then(turn)
    } else {
        let turn = Line::new(Ink::Faint, canvas.pick("╭───── ←", ".----- <"));
        Line::default().gap(STORE_WIDTH + 1 - turn.width()).then(turn).then(numbers).gap(1).then(name)
    }
}

/// A side's six pits: four rows, each with a space before it.
fn row(scene: &Scene, side: Side, canvas: Canvas) -> Vec<Line> {
    let pits = across(scene, side).map(|pit| {
        let place = Place::Pit(side, pit);
        let count = Line::new(Ink::Strong, " ").then(scene.count(place, " "));
        let (top, bottom) =
            if side == scene.view.viewer { (count, scene.tag(place)) } else { (scene.tag(place), count) };
        boxed(scene, place, canvas, PIT_INSIDE, [top, bottom], heap(scene, place, canvas, PIT_INSIDE, 2))
    });
    (0..4).map(|row| pits.iter().map(|pit| Line::default().gap(1).then(pit[row].clone())).collect()).collect()
}

fn store(scene: &Scene, side: Side, canvas: Canvas) -> Vec<Line> {
    let place = Place::Store(side);
    let owner = capitalised(&scene.view.owner(side));
    let mut inside = vec![
        Line::new(scene.ink(side), owner),
        Line::new(scene.ink(side), "store"),
        Line::new(Ink::Strong, scene.spot(place).seeds.to_string()),
    ];
    inside.extend(heap(scene, place, canvas, STORE_INSIDE - 2, 3));
    let mut edges = [scene.tag(place), Line::default()];
    if side == scene.view.viewer {
        edges.reverse();
    }
    boxed(scene, place, canvas, STORE_INSIDE, edges, inside)
}

/// The seeds of a place in even rows, spaced out while there is room.
fn heap(scene: &Scene, place: Place, canvas: Canvas, width: usize, rows: usize) -> Vec<Line> {
    let seeds = scene.seeds(place, width * rows, canvas);
    let each = seeds.len().div_ceil(rows).max(2);
    let space = usize::from(2 * each - 1 <= width);
    let spaced = |row: &[Line]| {
        row.iter().enumerate().map(|(at, seed)| Line::default().gap(space * at.min(1)).then(seed.clone())).collect()
    };
    let mut lines: Vec<Line> = seeds.chunks(each).map(spaced).collect();
    lines.resize(rows, Line::default());
    lines
}

/// Rows in an outline, with something written into its top and bottom edges.
fn boxed(scene: &Scene, place: Place, canvas: Canvas, width: usize, edges: [Line; 2], rows: Vec<Line>) -> Vec<Line> {
    let [top_left, top_right, bottom_left, bottom_right, level, upright] = match scene.outline(place) {
        Outline::Usual => canvas.pick(["╭", "╮", "╰", "╯", "─", "│"], [".", ".", "'", "'", "-", "|"]),
        Outline::Marked => canvas.pick(["╔", "╗", "╚", "╝", "═", "║"], ["*"; 6]),
        Outline::Cursor => canvas.pick(["┏", "┓", "┗", "┛", "━", "┃"], ["#"; 6]),
    };
    let ink = scene.outline_ink(place);
    let between =
        |left, line: Line, fill, right| Line::new(ink, left).then(line.centred(width, ink, fill)).with(ink, right);
    // An ASCII edge would run into a minus sign.
    let [top, bottom] = edges.map(|edge| match edge.width() {
        taken @ 2..=3 if canvas.ascii && edge.spans().all(|(_, text)| !text.contains(' ')) => {
            edge.centred(taken + 2, ink, " ")
        }
        _ => edge,
    });
    let mut lines = vec![between(top_left, top, level, top_right)];
    lines.extend(rows.into_iter().map(|row| between(upright, row, " ", upright)));
    lines.push(between(bottom_left, bottom, level, bottom_right));
    lines.into_iter().map(|line| line.at(Target::Place(place))).collect()
}
