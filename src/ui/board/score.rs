//! Both stores as a race to the middle.

use super::Scene;
use crate::rules::Place;
use crate::ui::Canvas;
use crate::ui::styled::{Ink, Line};

/// Each side's bar grows from the end where its store is. Whoever passes the mark in the middle has won.
pub fn bar(scene: &Scene, canvas: Canvas, width: usize) -> Line {
    let (near, far) = (scene.view.viewer, scene.view.viewer.other());
    let stored = |side| usize::from(scene.spot(Place::Store(side)).seeds);
    let total = usize::from(scene.view.position.total_seeds());
    let left = Line::new(scene.ink(far), format!("{} {:<2} ", scene.view.name(far), stored(far)));
    let right = Line::new(scene.ink(near), format!(" {:>2} {}", stored(near), scene.view.name(near)));
    let goal = Line::new(Ink::Plain, format!(" {} wins ", total / 2 + 1));
    let half = (width.saturating_sub(2 * left.width().max(right.width()) + goal.width()) / 2).min(24);
    // A lead is never rounded up to the mark, nor a win down to it.
    let cells = |side| match (2 * stored(side) * half, total.max(1)) {
        (scaled, total) if 2 * stored(side) > total => scaled.div_ceil(total),
        (scaled, total) => scaled / total,
    };
    let cell = |at: usize| match at {
        _ if at < cells(far) => Line::new(Ink::Far, canvas.pick("▒", "=")),
        _ if 2 * half - at <= cells(near) => Line::new(Ink::Near, canvas.pick("█", "#")),
        _ => Line::new(Ink::Faint, canvas.pick("·", ".")),
    };
    let line = left.then((0..half).map(cell).collect()).then(goal).then((half..2 * half).map(cell).collect());
    line.then(right).centred(width, Ink::Plain, " ")
}
