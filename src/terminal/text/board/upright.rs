//! The board stood on end for a narrow terminal. Seeds still go counter-clockwise: down the viewer's side, on the
//! left, to the viewer's store at the bottom.

use super::Room;
use crate::explain::english::words::capitalised;
use crate::rules::{Pit, Place, Side};
use crate::terminal::text::Canvas;
use crate::terminal::text::styled::{Ink, Line, Target};
use crate::ui::scene::{Outline, Scene};

/// The columns of half a row that are not seeds: tag, pit number, brackets and count.
const TRIMMINGS: usize = 12;
const TAG_WIDTH: usize = 4;

fn seed_room(canvas: Canvas) -> usize {
    (canvas.width / 2).saturating_sub(TRIMMINGS).clamp(2, 13)
}

pub fn width(canvas: Canvas) -> usize {
    2 * (TRIMMINGS + seed_room(canvas))
}

pub fn draw(scene: &Scene, canvas: Canvas, room: Room) -> Vec<Line> {
    let (near, far) = (scene.view.viewer, scene.view.viewer.other());
    let mut lines = vec![store(scene, far, canvas)];
    if room == Room::Ample {
        let heading =
            |side, arrow| Line::new(scene.ink(side), format!("{arrow} {} pits", capitalised(&scene.view.owner(side))));
        let (left, right) = (heading(near, canvas.pick("↓", "v")), heading(far, canvas.pick("↑", "^")));
        let spare = width(canvas).saturating_sub(left.width() + right.width());
        let margin = (spare / 3).min(TAG_WIDTH + 1);
        lines.push(Line::default().gap(margin).then(left).gap(spare - 2 * margin).then(right));
    }
    for pit in Pit::ALL {
        lines.push(half(scene, near, pit, canvas).then(half(scene, far, pit.opposite(), canvas)));
    }
    lines.push(store(scene, near, canvas));
    lines
}

/// One pit: its tag outermost, and its count beside the count of the pit it faces.
fn half(scene: &Scene, side: Side, pit: Pit, canvas: Canvas) -> Line {
    let place = Place::Pit(side, pit);
    let is_near = side == scene.view.viewer;
    let space = |columns| Line::default().gap(columns);
    let (tag, number) = match scene.outline(place) {
        Outline::Cursor if is_near => (Line::new(Ink::Strong, canvas.pick("▶", ">")), Ink::Cursor),
        Outline::Cursor => (Line::new(Ink::Strong, canvas.pick("◀", "<")), Ink::Cursor),
        _ => (scene.tag(place), scene.ink(side)),
    };
    let result = scene.result(side, pit, canvas).filter(|result| result.width() <= seed_room(canvas));
    let seeds = result.unwrap_or_else(|| scene.seeds(place, seed_room(canvas), canvas).into_iter().collect());
    let count = scene.count(place, "");
    let [open, close] = scene.brackets(place);
    let (outer, inner) = if is_near { (open, close) } else { (close, open) };
    let inside = space(seed_room(canvas) + 3 - seeds.width() - count.width());
    let number = Line::new(number, pit.to_string());
    let mut parts =
        [space(TAG_WIDTH - tag.width()), tag, space(1), number, space(1), outer, seeds, inside, count, inner];
    if !is_near {
        parts.reverse();
    }
    Line::from_iter(parts).at(Target::Place(place))
}

fn store(scene: &Scene, side: Side, canvas: Canvas) -> Line {
    let place = Place::Store(side);
    let is_near = side == scene.view.viewer;
    let [left, level, right] = match (scene.outline(place), is_near) {
        (Outline::Marked, true) => canvas.pick(["╚", "═", "╝"], ["*"; 3]),
        (Outline::Marked, false) => canvas.pick(["╔", "═", "╗"], ["*"; 3]),
        (Outline::Cursor, true) => canvas.pick(["┗", "━", "┛"], ["#"; 3]),
        (Outline::Cursor, false) => canvas.pick(["┏", "━", "┓"], ["#"; 3]),
        (_, true) => canvas.pick(["╰", "─", "╯"], ["'", "-", "'"]),
        (_, false) => canvas.pick(["╭", "─", "╮"], [".", "-", "."]),
    };
    let spot = scene.spot(place);
    let ink = scene.outline_ink(place);
    let label = Line::new(scene.ink(side), format!(" {} store ", capitalised(&scene.view.owner(side))))
        .with(Ink::Strong, format!("{} ", spot.seeds))
        .with(Ink::Strong, canvas.pick("○ ", ". ").repeat(spot.coming.min(1).into()));
    let edge = Line::new(ink, left).then(label.centred(width(canvas) - 2 * TAG_WIDTH - 4, ink, level)).with(ink, right);
    let tag = scene.tag(place);
    let margin = (width(canvas).saturating_sub(edge.width()) / 2).saturating_sub(tag.width() + 1);
    Line::default().gap(margin).then(tag).gap(1).then(edge.at(Target::Place(place)))
}
