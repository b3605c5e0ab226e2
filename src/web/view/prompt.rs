//! A question: its words, its choices, and the sheets that go with it.

use maud::{Markup, html};

use super::dock::{self, sheet};
use super::signs::{Icon, icon, meter, paragraphs};
use crate::rules::Place;
use crate::ui::{BoardView, Finding, Findings, Menu, Pointing};
use crate::web::message::{Asked, Seat, seat};
use crate::web::question::{Form, Question, word};

/// A list of labels no longer than this may stand in two columns.
const SHORT_LABEL: usize = 20;
/// A longer status goes under its label, and not beside it.
const SHORT_STATUS: usize = 14;

/// `detail` is what `why` gives.
pub fn asked(id: u64, question: &Question, view: &BoardView, detail: &str) -> Asked {
    let study = match question.form {
        Form::Study(study) => {
            let findings = (study.findings)();
            Some((study.cursor.or(findings.favourite), findings))
        }
        _ => None,
    };
    let seat_of = |pit| seat(view.viewer, Place::Pit(view.position.mover(), pit));
    // What the script shows of one pit at a time.
    let by_pit = |words: fn(&Finding) -> &str| {
        html! {
            @if let Some((cursor, Findings { pits, .. })) = &study {
                @for finding in pits {
                    @let seat: Seat = seat_of(finding.result.pit);
                    @let marks = finding.marks.iter().map(|&place| self::seat(view.viewer, place).to_string());
                    div data-about=(seat) data-marks=(Vec::from_iter(marks).join(" ")) data-first[*cursor == Some(finding.result.pit)] hidden {
                        (paragraphs(words(finding)))
                    }
                }
            }
        }
    };
    // The button is there before the findings are, so that the others do not move under a finger when those come.
    let has_why = if study.is_some() { !view.position.is_over() } else { !detail.is_empty() };
    let prompt = html! {
        @match (question.form, &study) {
            (_, Some((_, findings))) => { p.ask { (findings.verdict) } (by_pit(|finding| &finding.reason)) }
            (Form::Pause | Form::Position, _) => {}
            (Form::Choice(menu), _) => (choices(menu)),
            (Form::Pointing(Pointing::Place), _) => p.ask { "Choose the pit or store on the board." },
            (Form::Pointing(Pointing::Pits(_)), _) => p.ask { "Choose all such pits on the board, if there are any." },
            _ => .ask #asked { (paragraphs(question.prompt)) },
        }
    };
    let why = match &study {
        Some((_, findings)) if findings.pits.is_empty() => paragraphs(&findings.verdict),
        Some(_) => by_pit(|finding| &finding.detail),
        None => paragraphs(detail),
    };
    let sheets = html! { @if has_why { (sheet("why", "Why", why)) } (dock::sheets(question)) };
    Asked {
        id,
        kind: question.kind(),
        prompt: prompt.into(),
        dock: dock::dock(question, view, has_why).into(),
        sheets: sheets.into(),
        seats: question.seats(view),
        choices: if let Form::Choice(menu) = question.form { menu.choices.len() } else { 0 },
        commands: question.commands.iter().map(|&command| word(command).to_owned()).collect(),
    }
}

fn choices(menu: Menu) -> Markup {
    let is_short = menu.choices.iter().all(|choice| choice.words().chars().count() <= SHORT_LABEL);
    html! {
        .ask #asked { (paragraphs(menu.prompt)) }
        .choices.main[menu.is_main].short[is_short] role="group" aria-labelledby="asked" {
            @for (index, choice) in menu.choices.iter().enumerate() {
                button.choice data-choice=(index) {
                    @let aside = choice.status.as_ref().filter(|it| it.len() <= SHORT_STATUS && choice.meter.is_none());
                    span.label {
                        span { (choice.label) }
                        @for line in choice.about.iter().chain(choice.status.iter().filter(|_| aside.is_none())) {
                            " " small { (line) }
                        }
                    }
                    @if let Some(status) = aside { " " span.status { (status) } }
                    @if let Some(progress) = &choice.meter { (meter(progress)) }
                    (icon(Icon::Forward))
                }
            }
        }
    }
}

pub fn working(label: &str, done: Option<f64>) -> Markup {
    html! { label { (label) progress value=[done.map(|done| format!("{:.2}", done.clamp(0.0, 1.0)))] {} } }
}
