//! The parts of the teacher's page that stay as they are.

use maud::{Markup, PreEscaped, html};
use qrcode::QrCode;
use qrcode::types::Color;

use crate::classroom::assign::MOST_PUZZLES;
use crate::lesson;
use crate::puzzle::Kind;
use crate::rules::RuleSet;
use crate::web::view::document;

const LEVELS: [(&str, &str); 4] = [("-900", "Easy"), ("900-1300", "Middling"), ("1300-", "Hard"), ("0-", "Any")];

/// `link` is the learners'.
pub fn page(link: Option<&str>) -> Markup {
    let head = html! {
        link rel="icon" href="icon.svg";
        link rel="stylesheet" href="style.css";
        script type="module" src="teacher.js" {}
    };
    let body = html! {
        main.class {
            h1 { "Your class" }
            p #offline role="status" {}
            noscript { p { "This page needs JavaScript." } }
            @if let Some(link) = link {
                details {
                    summary { "The link for learners" }
                    p.link { (link) }
                    (qr_code(link))
                }
            }
            section { h2 { "Set work" } (lesson_form()) (puzzle_form()) }
            #marks {}
            p { a href="marks.csv" download="marks.csv" { "Download the markbook as a spreadsheet" } }
            dialog #told aria-label="Details" { div {} button.primary #close { "Close" } }
        }
    };
    document(head, body)
}

fn lesson_form() -> Markup {
    html! {
        form {
            input type="hidden" name="action" value="set_lesson";
            label { "Lesson" select name="lesson" {
                @for chapter in lesson::built_in().chunk_by(|a, b| a.chapter == b.chapter) {
                    optgroup label=(chapter[0].chapter) { @for it in chapter { option value=(it.id) { (it.title) } } }
                }
            } }
            button.primary { "Set the lesson" }
        }
    }
}

fn puzzle_form() -> Markup {
    html! {
        form {
            input type="hidden" name="action" value="set_puzzles";
            label { "Puzzles" select name="kind" {
                @for kind in Kind::banked_under(RuleSet::Standard) { option value=(kind.name()) { (kind.title()) } }
                option value="" { "Mixed" }
            } }
            label { "Level" select name="rating" { @for (range, name) in LEVELS { option value=(range) { (name) } } } }
            label { "How many" input name="count" type="number" min="1" max=(MOST_PUZZLES) value="6" required; }
            button.primary { "Set the puzzles" }
        }
    }
}

fn qr_code(link: &str) -> Markup {
    let Ok(code) = QrCode::new(link) else { return PreEscaped(String::new()) };
    let width = code.width();
    let dark = code.to_colors().into_iter().enumerate().filter(|(_, colour)| *colour == Color::Dark);
    let squares: String = dark.map(|(at, _)| format!("M{} {}h1v1h-1z", at % width, at / width)).collect();
    html! {
        svg.qr viewBox=(format!("-4 -4 {0} {0}", width + 8)) role="img" aria-label="The link as a QR code" {
            path d=(squares) {}
        }
    }
}
