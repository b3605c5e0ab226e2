//! The rules on one page, for a table with a board and no computer.

use maud::{Markup, html};

use super::board::draw;
use crate::explain::english::words::titled;
use crate::rules::{Pit, Position, RuleSet, Side};
use crate::ui::BoardView;

pub fn page(rules: RuleSet, draws_seeds: bool) -> Markup {
    let (start, pit) = (Position::start(), Pit::ALL[2]);
    let sown = start.sow(pit).expect("every pit has seeds at the start").after();
    let board = |position| draw(&BoardView::new(position, Side::South), draws_seeds);
    html! {
        section.page.rules {
            header { h1 { (titled("How to play Mancala (Kalah)", rules)) } }
            p {
                "You have the six pits nearest to you, and the store on your right. Each player numbers their pits 1 to \
                 6 from their own left. Whoever has more seeds in their store at the end wins."
            }
            div.example {
                figure { (board(start)) figcaption { "The start: four seeds in every pit." } }
                figure { (board(sown)) figcaption { "After you sow pit " (pit) ". The last seed fell in your store." } }
            }
            ol {
                li {
                    b { "Sow. " }
                    "Lift all the seeds from one of your pits. Drop them one at a time, following the arrows: along \
                     your pits, into your store, along their pits, and round to yours again. Skip their store."
                }
                li { b { "Extra move. " } "If the last seed lands in your store, sow again." }
                li { (landing(rules)) }
                li {
                    b { "Going right round. " }
                    "A sowing that comes all the way round drops a seed in the pit that it left, like any other."
                }
                li {
                    b { "The end. " }
                    "The game ends as soon as either player's six pits are empty. Any seeds still in the other \
                     player's pits go to that player's store."
                }
                li { b { "The score. " } "There are 48 seeds, so 25 win, and 24 each is a tie." }
            }
            h2 { "Words in the puzzles" }
            dl {
                dt { "turn" } dd { "All your sowings until the other player moves." }
                dt { "chain" } dd { "A turn of several sowings, joined by extra moves." }
                dt { "bank" } dd { "Put seeds in your store, by sowing or by capturing." }
                @if rules.has_captures() { dt { "capture 6" } dd { "Take five seeds, along with your own last seed." } }
                dt { "hold" } dd { "You hold the seeds in your store and your pits: your score if the game ended now." }
            }
        }
    }
}

/// The one rule in which the rule sets differ.
fn landing(rules: RuleSet) -> Markup {
    let alone =
        if rules == RuleSet::EmptyCapture { "your last seed still goes to your store" } else { "the seed stays" };
    html! {
        @if rules.has_relays() {
            b { "Relay. " }
            "If the last seed lands in a pit that already holds seeds, on either side, lift them all and sow on. Your \
             turn ends when a last seed lands in an empty pit. Nothing is ever captured."
        } @else {
            b { "Capture. " }
            "If the last seed lands in an empty pit of yours, and the pit opposite has seeds, put those seeds and your \
             last seed in your store. Your turn ends. With nothing opposite, " (alone) "."
        }
    }
}
