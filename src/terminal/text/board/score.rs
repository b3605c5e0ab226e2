//! Both stores, or in an ending both holdings, as a race to the middle.

use super::Scene;
use crate::explain::english::words;
use crate::rules::{Pit, Place, RuleSet};
use crate::terminal::text::Canvas;
use crate::terminal::text::styled::{Ink, Line};

/// The bar, with the name of any rules but the standard ones: in its middle if there is room, and else under it.
pub fn rows(scene: &Scene, canvas: Canvas, width: usize) -> Vec<Line> {
    const ROOM_FOR_A_NAME: usize = 72;
    let (rules, name) = (scene.view.position.rules(), words::rules(scene.view.position.rules()));
    match rules {
        RuleSet::Standard => vec![bar(scene, canvas, width, "")],
        _ if width >= ROOM_FOR_A_NAME => vec![bar(scene, canvas, width, &format!(" {name}:"))],
        _ => vec![bar(scene, canvas, width, ""), Line::new(Ink::Notice, name).centred(width, Ink::Plain, " ")],
    }
}

/// Each side's bar grows from the end where its store is. Whoever passes the mark in the middle has won.
fn bar(scene: &Scene, canvas: Canvas, width: usize, rules: &str) -> Line {
    let view = &scene.view;
    let (near, far) = (view.viewer, view.viewer.other());
    let seeds_in = |place| usize::from(scene.spot(place).seeds);
    let counted = |side| {
        let home: usize = Pit::ALL.map(|pit| seeds_in(Place::Pit(side, pit))).iter().sum();
        seeds_in(Place::Store(side)) + if view.shows_holdings() { home } else { 0 }
    };
    let (left, right) = match view.shows_holdings() {
        true => (format!("{} ", view.holds(far, counted(far))), format!(" {}", view.holds(near, counted(near)))),
        false => {
            (format!("{} {:<2} ", view.name(far), counted(far)), format!(" {:>2} {}", counted(near), view.name(near)))
        }
    };
    let (left, right) = (Line::new(scene.ink(far), left), Line::new(scene.ink(near), right));
    // Counted on the scene, which differs from its position while one is set up.
    let total = scene.total_seeds();
    let goal = Line::new(Ink::Notice, rules).with(Ink::Plain, format!(" {} wins ", total / 2 + 1));
    if view.shows_holdings() && left.width() + goal.width() + right.width() > canvas.width {
        return left.then(right).centred(width, Ink::Plain, " ");
    }
    let half = (width.saturating_sub(2 * left.width().max(right.width()) + goal.width()) / 2).min(24);
    // A lead is never rounded up to the mark, nor a win down to it.
    let cells = |side| match (2 * counted(side) * half, total.max(1)) {
        (scaled, total) if 2 * counted(side) > total => scaled.div_ceil(total),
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
