//! A board as a line drawing, with the viewer's row below.

use maud::{Markup, html};

use crate::rules::Pit;
use crate::ui::BoardView;

pub fn draw(view: &BoardView) -> Markup {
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
                    @if seeds > 0 { text.seeds x=(x) y=(y + 7) { (seeds) } }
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
