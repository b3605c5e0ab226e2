//! The one document, whose empty parts the script fills.

use maud::{DOCTYPE, Markup, html};

use super::dock::sheet;
use super::signs::{Icon, icon};
use crate::explain::english::GLOSSARY;
use crate::explain::english::words::capitalised;

pub fn document(head: Markup, body: Markup) -> Markup {
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover, interactive-widget=resizes-content";
                meta name="color-scheme" content="light dark";
                title { "Kalah" }
                (head)
            }
            body { (body) }
        }
    }
}

/// It has no style, since the style sheet needs the key too.
pub fn refusal(words: &str) -> Markup {
    document(html! {}, html! { h1 { "Kalah" } p { (words) } })
}

pub fn shell() -> Markup {
    let head = html! {
        link rel="icon" href="icon.svg";
        link rel="stylesheet" href="style.css";
        script type="module" src="main.js" {}
    };
    let body = html! {
        header {
            button #menu data-do="menu" data-key="m" aria-label="Main menu" title="Main menu" hidden { (icon(Icon::Menu)) }
            img #logo src="icon.svg" alt="" width="32" height="32";
            .heading { h1 #title { "Kalah" } p #status {} }
            button data-opens="help" data-key="?" aria-label="Help" title="Help" { (icon(Icon::Help)) }
        }
        main {
            p #offline role="status" {}
            noscript { p { "The tutor needs JavaScript." } }
            #sitting hidden {
                #table tabindex="0" role="region" aria-label="Board and moves" { #board {} .game {} }
                #panel {
                    #words tabindex="0" role="region" aria-label="Task and feedback" {
                        #task {} #notes {} #prompt {} .game {}
                    }
                    #fold { button #read-on data-do="read-on" aria-label="Read on" hidden { (icon(Icon::Forward)) } }
                    #working {}
                    #dock {}
                }
            }
            (door())
            #spoken.unseen aria-live="polite" {}
            #sheets {}
            (sheet("help", "Help", help()))
            (sheet("leave", "Leave this page?", html! {
                p { "What you have finished is saved." }
                .row { button data-do="menu" { "Main menu" } button.primary data-do="close" { "Stay" } }
            }))
        }
    };
    document(head, body)
}

/// What is shown outside a sitting: the question of a name, and the server's last words.
fn door() -> Markup {
    html! {
        #join.door hidden {
            img src="icon.svg" alt="" width="96" height="96";
            h2 { "Learn Mancala" }
            p { "Lessons, puzzles and games, with a tutor that has solved the game." }
            #known.choices {}
            #doubt.choices role="alert" hidden {}
            form {
                label.ask for="name" { "What is your name?" }
                .field {
                    input #name name="name" maxlength="40" required autocomplete="off" autocapitalize="words";
                    button.primary { "Start" }
                }
                p #trouble role="alert" {}
            }
            small { "Your progress is kept under this name, and this device remembers you." }
        }
        #closed.door hidden {
            img src="icon.svg" alt="" width="96" height="96";
            h2 {}
            p {}
            .row { button data-do="switch" { "Someone else" } button.primary data-do="return" { "Go on" } }
        }
    }
}

fn help() -> Markup {
    html! {
        p { "Tap one of your pits to sow it. Tap while seeds travel to skip to the end." }
        p {
            "In a game, press and hold a pit to see where its seeds would go. Let go to sow it, or slide off to put "
            "them back. On the analysis board, holding a pit gives its reason."
        }
        p { "A yellow pit is one that the words speak of. An orange count marks a pit whose seeds would go past its store." }
        p.for-keyboards {
            "With a keyboard, a digit sows that pit or takes that choice. Arrows move, and Enter or Space chooses. H asks "
            "for a hint, U undoes, W asks why, and M opens the menu."
        }
        h3 { "The game's words" }
        dl { @for (term, meaning) in GLOSSARY { dt { (capitalised(term)) } dd { (meaning) } } }
    }
}
