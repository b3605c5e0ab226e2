//! A sheet of puzzles and its key, as one HTML file that needs no other. All text goes through maud, which escapes it.

mod board;
mod problem;
mod rules;

use maud::{Markup, PreEscaped, html};

pub use self::problem::Problem;
use crate::explain::english::words::titled;
use crate::flow::puzzle::view;

const ON_A_PAGE: usize = 6;

/// Every worksheet begins with this, by which an earlier one is known.
pub const OPENING: &str = "<!DOCTYPE html><!-- kalah worksheet -->";

pub struct Worksheet {
    pub title: String,
    pub problems: Vec<Problem>,
    pub with_rules: bool,
    pub with_key: bool,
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
                    @if self.with_rules { (rules::page(self.problems.first().map(|first| first.puzzle.rules()).unwrap_or_default())) }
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
                div.cards { @for &(number, problem) in problems { (card(number, problem)) } }
                footer {
                    span {
                        "You have the lower row, and it is your turn. Write each pit that you sow in this turn, in order."
                        @if problems.iter().any(|(_, problem)| problem.puzzle.kind.is_ending()) {
                            " You " i { "hold" } " the seeds in your store and your pits together."
                        }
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
                p { "To watch an answer, or to see why another pit fails, type " code { "kalah puzzle" } " and the id." }
                table {
                    thead { tr { th {} th { "Puzzle" } th { "Pits to sow" } th { "Why" } } }
                    tbody {
                        @for (number, problem) in problems {
                            tr {
                                th { (number) }
                                td.which { (problem.title) br; code { (problem.puzzle.id()) } }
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

fn card(number: usize, problem: &Problem) -> Markup {
    html! {
        article.card {
            div.heading { h2 { (number) ". " (titled(problem.title, problem.puzzle.rules())) } code { (problem.puzzle.id()) } }
            p { (problem.goal) }
            @if let Some(note) = &problem.note { p.note dir="auto" { (note) } }
            (board::draw(&view(problem.puzzle)))
            p.blank { "This turn I sow" span {} }
        }
    }
}
