//! The board as text, in three shapes that draw one [`Scene`].

mod compact;
#[cfg(test)]
mod read_back;
mod score;
mod signs;
mod upright;
mod wide;

use super::Canvas;
use super::styled::{Ink, Line, Target};
use crate::rules::{Pit, Place, Side};
use crate::ui::scene::Scene;

/// How much height the board may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Room {
    Ample,
    Tight,
}

/// The board and its score bar, in the best shape for the width.
pub fn draw(scene: &Scene, canvas: Canvas, room: Room) -> Vec<Line> {
    let (mut lines, width) = match canvas.width {
        _ if scene.view.upright || is_upright(canvas) => (upright::draw(scene, canvas, room), upright::width(canvas)),
        wide::WIDTH.. if room == Room::Ample => with_results(wide::draw(scene, canvas), wide::WIDTH, scene, canvas),
        _ => with_results(compact::draw(scene, canvas), compact::WIDTH, scene, canvas),
    };
    lines.extend(score::rows(scene, canvas, width));
    lines
}

/// A level board between two rows, of which the mover's has each pit's result.
fn with_results(board: Vec<Line>, width: usize, scene: &Scene, canvas: Canvas) -> (Vec<Line>, usize) {
    let Some(results) = &scene.view.results else { return (board, width) };
    let row = |side| {
        if results.is_empty() || side != scene.view.position.mover() {
            return vec![Line::default()];
        }
        let margin = (width - ROW_WIDTH) / 2;
        let label = Some(scene.view.does(side, "end")).filter(|label| label.len() < margin).unwrap_or_default();
        let cells = across(scene, side).into_iter().enumerate().map(|(column, pit)| {
            let result = scene.result(side, pit, canvas).unwrap_or_default().centred(7, Ink::Plain, " ");
            Line::default().gap(column.min(1)).then(result.at(Target::Place(Place::Pit(side, pit))))
        });
        vec![Line::new(scene.ink(side), format!("{label:>0$} ", margin - 1)).then(cells.collect())]
    };
    ([row(scene.view.viewer.other()), board, row(scene.view.viewer)].concat(), width)
}

pub fn is_upright(canvas: Canvas) -> bool {
    canvas.width < compact::WIDTH
}

/// A side's pits from left to right.
fn across(scene: &Scene, side: Side) -> [Pit; 6] {
    if side == scene.view.viewer { Pit::ALL } else { Pit::ALL.map(Pit::opposite) }
}

/// Width of [`pit_labels`].
const ROW_WIDTH: usize = 47;

/// "pit 1 → pit 2 → ...", eight columns apart.
fn pit_labels(scene: &Scene, side: Side, canvas: Canvas) -> Line {
    let arrow = if side == scene.view.viewer { canvas.pick("→", ">") } else { canvas.pick("←", "<") };
    let mut line = Line::default();
    for (column, pit) in across(scene, side).into_iter().enumerate() {
        if column > 0 {
            line = line.with(Ink::Faint, arrow);
        }
        let label = match scene.cursor == Some(Place::Pit(side, pit)) {
            true => Line::new(Ink::Cursor, format!("[pit {pit}]")),
            false => Line::new(scene.ink(side), format!(" pit {pit} ")),
        };
        line = line.then(label.at(Target::Place(Place::Pit(side, pit))));
    }
    line
}
