//! A sheet of puzzles and its key, as one HTML file that needs no other. All text goes through maud, which escapes it.

mod board;
mod landing;
mod problem;
mod rules;

use maud::{Markup, PreEscaped, html};

pub use self::problem::Problem;
use crate::explain::english::GLOSSARY;
use crate::lesson::uses;

const ON_A_PAGE: usize = 6;

/// Every worksheet begins with this, by which an earlier one is known.
pub const OPENING: &str = "<!DOCTYPE html><!-- kalah worksheet -->";

pub struct Worksheet {
    pub title: String,
    pub problems: Vec<Problem>,
    pub with_rules: bool,
    pub with_key: bool,
    /// Whether pits show seeds to count in place of numbers.
    pub draws_seeds: bool,
}

impl Worksheet {
    pub fn html(&self) -> String {
        let numbered: Vec<(usize, &Problem)> = (1..).zip(&self.problems).collect();
        let pages = numbered.chunks(ON_A_PAGE);
        let page_count = pages.len();
        let sheet = html! {
            (PreEscaped(OPENING))
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (self.title) }
                    style { (PreEscaped(include_str!("sheet.css"))) }
                }
                body {
                    @if self.with_rules { (rules::page(self.problems.first().map(|first| first.board.position.rules()).unwrap_or_default(), self.draws_seeds)) }
                    @for (page, number) in pages.zip(1..) { (self.page(page, number, page_count)) }
                    @if self.with_key { (self.key(&numbered)) }
                }
            }
        };
        sheet.into_string() + "\n"
    }

    fn page(&self, problems: &[(usize, &Problem)], number: usize, of: usize) -> Markup {
        html! {
            section.page.puzzles {
                header {
                    h1 dir="auto" { (self.title) }
                    p.blank { "Name" span {} }
                }
                div.cards { @for &(number, problem) in problems { (card(number, problem, self.draws_seeds)) } }
                footer {
                    span {
                        "You have the lower row, and it is your turn."
                        @if has_puzzles(problems) { " Write each pit that you sow in this turn, in order." }
                        @for (term, meaning) in words_in(problems) { " " b { (term) ": " } (meaning) }
                    }
                    @if of > 1 { span.number { (number) " of " (of) } }
                }
            }
        }
    }

    fn key(&self, problems: &[(usize, &Problem)]) -> Markup {
        html! {
            section.page.key {
                header { h1 { "Answers: " bdi { (self.title) } } }
                @if has_puzzles(problems) { p { "To watch an answer, or to see why another pit fails, type " code { "kalah puzzle" } " and the id." } }
                table {
                    thead { tr { th {} th { "Puzzle" } th { @if has_puzzles(problems) { "Pits to sow" } @else { "It lands in" } } th { "Why" } } }
                    tbody {
                        @for (number, problem) in problems {
                            tr {
                                th { (number) }
                                td.which { (problem.title) @if let Some(id) = &problem.id { br; code { (id) } } }
                                td.pits {
                                    b { (problem.answer) }
                                    @for other in &problem.other_answers { br; "or " (other) }
                                }
                                td {
                                    (problem.reason)
                                    @if let Some(sequel) = &problem.sequel { p.sequel { (sequel) } }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn has_puzzles(problems: &[(usize, &Problem)]) -> bool {
    problems.iter().any(|(_, problem)| problem.id.is_some())
}

/// The game's words that a page uses, and those that their meanings use.
fn words_in(problems: &[(usize, &Problem)]) -> Vec<(&'static str, &'static str)> {
    const OURS: [(&str, &str); 3] = [
        ("pit", "One of the six small holes in a row."),
        ("turn", "All that you sow until the other player moves."),
        ("hold", "You hold the seeds in your store and your pits together."),
    ];
    let said =
        |(_, it): &(usize, &Problem)| format!("{}. {} {} ", it.title, it.goal, it.note.as_deref().unwrap_or_default());
    let mut text: String = problems.iter().map(said).chain(["sow, store, pit, turn. ".to_owned()]).collect();
    let mut words = Vec::new();
    loop {
        let all = OURS.iter().chain(GLOSSARY).filter(|(term, _)| *term != "holding" && uses(&text, term));
        let used: Vec<(&str, &str)> = all.copied().collect();
        if used == words {
            return words;
        }
        // "Hold" has its plain sense in the meanings.
        text.extend(used.iter().map(|(_, meaning)| meaning.replace("hold", "have") + " "));
        words = used;
    }
}

fn card(number: usize, problem: &Problem, draws_seeds: bool) -> Markup {
    html! {
        article.card {
            div.heading { h2 { (number) ". " (problem.title) } }
            p { (problem.goal) }
            @if let Some(note) = &problem.note { p.note dir="auto" { (note) } }
            (board::draw(&problem.board, draws_seeds))
            @if problem.id.is_some() { p.blank { "This turn I sow" span {} } }
        }
    }
}
