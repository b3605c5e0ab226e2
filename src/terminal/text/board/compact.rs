//! The board in four rows, for when words need the room: counts without seeds.

use super::{ROW_WIDTH, across, pit_labels};
use crate::explain::english::words::capitalised;
use crate::rules::{Place, Side};
use crate::terminal::text::Canvas;
use crate::terminal::text::styled::{Ink, Line, Target};
use crate::ui::scene::{Scene, Tag};

const CELL_WIDTH: usize = 7;
pub const WIDTH: usize = ROW_WIDTH + 2 * (CELL_WIDTH + 1);

pub fn draw(scene: &Scene, canvas: Canvas) -> Vec<Line> {
    let (near, far) = (scene.view.viewer, scene.view.viewer.other());
    let middle = [
        pit_labels(scene, far, canvas).gap(1),
        row(scene, far, canvas),
        row(scene, near, canvas),
        pit_labels(scene, near, canvas).gap(1),
    ];
    let (left, mut right) = (store(scene, far, canvas), store(scene, near, canvas));
    // Each store's count is level with its own side's pits.
    right.rotate_right(1);
    left.into_iter().zip(middle).zip(right).map(|((left, pits), right)| left.gap(1).then(pits).then(right)).collect()
}

fn row(scene: &Scene, side: Side, canvas: Canvas) -> Line {
    across(scene, side).into_iter().map(|pit| cell(scene, Place::Pit(side, pit), canvas).gap(1)).collect()
}

fn store(scene: &Scene, side: Side, canvas: Canvas) -> [Line; 4] {
    let name = |word: &str| Line::new(scene.ink(side), word);
    let owner = capitalised(&scene.view.owner(side));
    [name(&owner), cell(scene, Place::Store(side), canvas), name("store"), Line::default()]
        .map(|line| line.centred(CELL_WIDTH, Ink::Plain, " "))
}

/// A count with one sign beside it. A figure there, as in "5 +1", would read as a sum.
fn cell(scene: &Scene, place: Place, canvas: Canvas) -> Line {
    let spot = scene.spot(place);
    let (ink, sign) = match spot.tag {
        Some(Tag::Last) => (Ink::Strong, canvas.pick("◎", "@")),
        _ if spot.coming > 0 => (Ink::Strong, canvas.pick("○", ".")),
        Some(Tag::Gained(_)) => (scene.movers_ink(), "+"),
        Some(Tag::Lost(_) | Tag::Took) => (scene.movers_ink(), "x"),
        Some(Tag::Sown | Tag::Lifted) => (scene.movers_ink(), "^"),
        Some(Tag::Picked) => (Ink::Strong, canvas.pick("✓", "!")),
        None => (Ink::Plain, " "),
    };
    let [open, close] = scene.brackets(place);
    let count = scene.count(place, " ");
    open.gap(4 - count.width()).then(count).with(ink, sign).then(close).at(Target::Place(place))
}
