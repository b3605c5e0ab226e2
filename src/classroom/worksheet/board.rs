//! A board as a line drawing, with the viewer's row below.

use maud::{Markup, html};

use crate::rules::{Pit, Place};
use crate::ui::BoardView;

/// More than this do not fit in a pit, and are written as a number.
const MOST_DRAWN: u8 = 12;

pub fn draw(view: &BoardView, draws_seeds: bool) -> Markup {
    let (position, you, they) = (&view.position, view.viewer, view.viewer.other());
    let column = |index: usize| 72 + 40 * index;
    let told = |side| format!("{:?}, store {}", position.row(side), position.store(side));
    let label = format!("Your pits 1 to 6: {}. Their pits 1 to 6: {}.", told(you), told(they));
    html! {
        svg.board viewBox="0 0 344 150" role="img" aria-label=(label) {
            rect.rim x="2" y="27" width="340" height="96" rx="22" {}
            @for (side, x, owner) in [(they, 10, "their"), (you, 296, "your")] {
                rect.yours[side == you] x=(x) y="36" width="38" height="78" rx="17" {}
                text.seeds x=(x + 19) y="74" { (position.store(side)) }
                text.label x=(x + 19) y="89" { (owner) }
                text.label x=(x + 19) y="100" { "store" }
            }
            @for (index, pit) in Pit::ALL.into_iter().enumerate() {
                @for (side, x, y, label_y) in [(they, column(5 - index), 54, 23), (you, column(index), 96, 136)] {
                    @let seeds = position.row(side)[index];
                    circle.yours[side == you] cx=(x) cy=(y) r="17.5" {}
                    @if view.marks.contains(&Place::Pit(side, pit)) { circle.start cx=(x) cy=(y) r="20" {} }
                    @if draws_seeds && seeds <= MOST_DRAWN { (dots(seeds, x as f32, y as f32)) }
                    @else if seeds > 0 { text.seeds x=(x) y=(y + 7) { (seeds) } }
                    text.label x=(x) y=(label_y) { (pit) }
                }
            }
            text.label x="172" y="10" { "their pits" }
            text.label x="172" y="148" { "your pits" }
            // The way that seeds go round.
            path d="M140 7h-40m6 -3l-6 3l6 3M204 145h40m-6 -3l6 3l-6 3" {}
        }
    }
}

/// In even rows around a middle, which are easier to count than a heap.
fn dots(seeds: u8, x: f32, y: f32) -> Markup {
    let (across, gap) = match seeds {
        0..=4 => (2, 10.0),
        5..=9 => (3, 8.6),
        _ => (4, 7.2),
    };
    let offset = |index: u8, of: u8| (f32::from(index) - f32::from(of - 1) / 2.0) * gap;
    html! {
        @for seed in 0..seeds {
            @let (row, rows) = (seed / across, seeds.div_ceil(across));
            @let (dx, dy) = (offset(seed % across, across.min(seeds - row * across)), offset(row, rows));
            circle.seed cx=(format!("{:.1}", x + dx)) cy=(format!("{:.1}", y + dy)) r=(format!("{:.1}", gap * 0.36)) {}
        }
    }
}
