//! Feedback, and the parts of a report.

use maud::{Markup, html};

use super::board::{board, side_class};
use super::charts;
use super::signs::{Icon, icon, meter, paragraphs, percent};
use crate::explain::english::words::capitalised;
use crate::ui::figure::{Bar, Role, Table};
use crate::ui::page::Entry;
use crate::ui::scene::Scene;
use crate::ui::{Figure, Meter, Part, Tone};

pub fn note(entry: &Entry) -> Markup {
    match entry {
        Entry::Note(tone, text) => toned(*tone, text),
        Entry::Ending(text) => html! { .note.ending { (paragraphs(text)) } },
        Entry::Part(part) => self::part(part),
        Entry::Term(term, meaning) => html! { p { b { (term) } " " (meaning) } },
        Entry::ToCopy(text) => html! { .copy { pre { (text.trim_end()) } button data-do="copy" { "Copy" } } },
        Entry::Sown(view, sower, chain) => {
            let side = chain.first().map_or(view.viewer, |sowing| sowing.side());
            html! { p class={ "sown " (side_class(view, side)) } { (view.announce(*sower, chain)) } }
        }
    }
}

fn toned(tone: Tone, text: &str) -> Markup {
    let (name, sign) = match tone {
        Tone::Plain => return html! { .plain { (paragraphs(text)) } },
        Tone::Right => ("right", Icon::Tick),
        Tone::Wrong => ("wrong", Icon::Cross),
        Tone::Hint => ("hint", Icon::Bulb),
        Tone::Warning => ("warning", Icon::Warning),
    };
    html! { div class={ "note " (name) } { (icon(sign)) span.unseen { (name) ": " } div { (paragraphs(text)) } } }
}

pub fn part(part: &Part) -> Markup {
    html! {
        @match part {
            Part::Heading(text) => h2 { (text) },
            Part::Prose(text) => .plain { (paragraphs(text)) },
            Part::Break => hr;,
            Part::Board(view) => .picture { (board(&Scene::still(view), None, None)) },
            Part::Figure(figure, words) => figure { (self::figure(figure, words)) },
            Part::Award { headline, stars, detail, .. } => .award {
                (meter(&Meter::Stars(*stars)))
                h2 { (headline) }
                (paragraphs(detail))
            },
        }
    }
}

fn figure(figure: &Figure, words: &str) -> Markup {
    match figure {
        Figure::Table(data) => table(data),
        Figure::Bars(data) => bars(data),
        Figure::Ratings { values, unit } => charts::ratings(values, unit, words),
        Figure::Calendar(calendar) => charts::calendar(calendar, words),
        Figure::Game(graph) => html! {
            figcaption { (graph.caption) }
            (charts::game(graph, graph.turning_point.map(|point| (point, "turning point")), words))
        },
        Figure::Trophy(engraving) => html! { (charts::trophy(engraving)) (paragraphs(words)) },
    }
}

fn table(table: &Table) -> Markup {
    let class = |role| match role {
        Role::Rank | Role::Value => "value",
        Role::Extra => "value extra",
        Role::Name | Role::Text => "text",
    };
    html! {
        table {
            @if table.columns.iter().any(|(heading, _)| !heading.is_empty()) {
                thead { tr {
                    @for (heading, role) in &table.columns {
                        @if heading.is_empty() { td class=(class(*role)) {} }
                        @else { th class=(class(*role)) scope="col" { (heading) } }
                    }
                } }
            }
            tbody {
                @for (at, row) in table.rows.iter().enumerate() {
                    tr.own[table.own_row == Some(at)] {
                        @for (cell, (_, role)) in row.iter().zip(&table.columns) { td class=(class(*role)) { (cell) } }
                    }
                }
            }
        }
    }
}

fn bars(bars: &[Bar]) -> Markup {
    html! {
        ul.bars {
            @for bar in bars {
                li {
                    span { (capitalised(&bar.label)) } " "
                    small { (bar.values.join(" · ")) }
                    svg aria-hidden="true" { rect width=(percent(bar.part, bar.whole)) height="100%" rx="4" {} }
                }
            }
        }
    }
}
