//! The moves of the game on the board and, in a review, its graph.

use maud::{Markup, html};

use super::board::side_class;
use super::charts;
use crate::explain::english::words::capitalised;
use crate::rules::Sowing;
use crate::ui::{BoardView, GameView};

pub fn game(game: &GameView, view: &BoardView) -> Markup {
    let numbered: Vec<(usize, &Sowing)> = (1..).zip(&game.sowings).collect();
    html! {
        @if let Some(graph) = &game.graph {
            @let title = format!("{} best finish", capitalised(&view.owner(view.viewer)));
            figure { figcaption { (title) } (charts::game(graph, Some((game.made, "here")), &title)) }
        }
        @if !numbered.is_empty() {
            ol.moves aria-label="Moves" {
                @for turn in numbered.chunk_by(|(_, one), (_, next)| one.side() == next.side()) {
                    @let side = turn[0].1.side();
                    li class=(side_class(view, side)) {
                        span.unseen { (view.name(side)) ": " }
                        @for (number, sowing) in turn {
                            span.to-come[*number > game.made] aria-current=[(*number == game.made).then_some("step")] {
                                (sowing.pit())
                            }
                            " "
                        }
                    }
                }
            }
        }
    }
}
