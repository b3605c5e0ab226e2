//! The buttons at the foot of the page, and the sheets that they open.

use maud::{Markup, html};

use super::signs::{Icon, icon};
use crate::explain::english::words::capitalised;
use crate::rules::MAX_SEEDS;
use crate::ui::typed::Request;
use crate::ui::{BoardView, Command, Expected, Pointing};
use crate::web::question::{Form, Question, word};

/// How many worded buttons a phone has room for in a row. A pair of arrows takes the room of one.
const ROOM: usize = 5;

pub fn dock(question: &Question, view: &BoardView, has_why: bool) -> Markup {
    let primary = match question.form {
        Form::Pause => Some(html! { button.primary data-do="go" { (capitalised(question.prompt)) } }),
        Form::Pointing(Pointing::Pits(_)) => Some(html! { button.primary data-do="check" { "None of them" } }),
        Form::Position => Some(html! { button.primary data-do="set-up" data-most=(MAX_SEEDS) { "Done" } }),
        _ => None,
    };
    let (arrows, mut worded): (Vec<Command>, Vec<Command>) = offered(question).partition(|&it| arrow(it).is_some());
    if let Form::Study(study) = question.form {
        worded.retain(|command| study.footer.contains(command));
        // The way out matters more than any one tool.
        worded.sort_by_key(|&command| word(command) != "done");
    }
    let taken = 2 * usize::from(primary.is_some()) + usize::from(!arrows.is_empty()) + usize::from(has_why);
    let is_all_here = !takes_pasted_text(question) && worded.len() + taken <= ROOM;
    let shown = if is_all_here { worded.len() } else { (ROOM - 1).saturating_sub(taken) };
    html! {
        (entry(question.form, view))
        @if taken + worded.len() > 0 {
            .row {
                @for command in arrows {
                    @let (sign, request) = (arrow(command).unwrap_or(Icon::Forward), Request::Command(command));
                    button.arrow data-command=(word(command)) data-key=(request.key())
                        aria-label=(capitalised(request.meaning())) title=(capitalised(request.meaning())) { (icon(sign)) }
                }
                @if has_why { button data-opens="why" data-key=(Request::Command(Command::Why).key()) { "Why" } }
                @for (at, command) in worded.into_iter().enumerate() {
                    @let request = Request::Command(command);
                    button.spare[at >= shown] data-command=(word(command)) data-key=(request.key())
                        title=(capitalised(request.meaning())) { (capitalised(request.label())) }
                }
                @if !is_all_here {
                    button.arrow.overflow[!takes_pasted_text(question)] data-opens="more" aria-label="More" title="More" {
                        (icon(Icon::More))
                    }
                }
                @if let Some(primary) = primary { (primary) }
            }
        }
    }
}

fn offered<'a>(question: &Question<'a>) -> impl Iterator<Item = Command> + use<'a> {
    // `other` leads a terminal to the commands that it has no room for, which are all in the sheet here.
    question.commands.iter().copied().filter(|&command| command != Command::Why && word(command) != "other")
}

fn arrow(command: Command) -> Option<Icon> {
    match command {
        Command::Previous | Command::Rewind => Some(Icon::Back),
        Command::Next | Command::Forward => Some(Icon::Forward),
        _ => None,
    }
}

fn takes_pasted_text(question: &Question) -> bool {
    matches!(question.form, Form::Study(_) | Form::Position)
}

/// The keys or the field for an answer that is not one tap.
fn entry(form: Form, view: &BoardView) -> Markup {
    let key = |sign: char| html! { button type="button" data-types=(sign) { (sign) } };
    html! {
        @match form {
            Form::Typed(expected @ (Expected::Number | Expected::Score)) => form.keypad {
                @for digit in '1'..='5' { (key(digit)) }
                input name="text" inputmode="none" autocomplete="off" maxlength="7" aria-labelledby="asked" required
                    placeholder=(if expected == Expected::Score { "? – ?" } else { "?" });
                button type="button" data-do="erase" aria-label="Erase" { (icon(Icon::Erase)) }
                @for digit in ('6'..='9').chain(['0']) { (key(digit)) }
                button type="button" data-types="-" aria-label=(if expected == Expected::Score { "Dash" } else { "Minus" }) { "–" }
                button.primary { "OK" }
            },
            Form::Typed(Expected::YesOrNo) => .row.answers {
                button data-text="yes" data-key="y" { "Yes" }
                button data-text="no" data-key="n" { "No" }
            },
            Form::Typed(Expected::Text) => (field("asked")),
            Form::Position => .row {
                button.arrow data-adds="-1" data-key="-" aria-label="One seed fewer" { "−" }
                button.arrow data-adds="1" data-key="+" aria-label="One seed more" { "+" }
                button data-do="empty" { "Clear" }
                @for side in [view.viewer, view.viewer.other()] {
                    button data-do="turn" data-far[side != view.viewer] hidden[side != view.position.mover()] {
                        (view.name(side)) " to sow"
                    }
                }
            },
            _ => {}
        }
    }
}

fn field(label: &str) -> Markup {
    html! {
        form.field {
            textarea name="text" rows="1" maxlength="15000" required aria-labelledby=(label) enterkeyhint="send"
                autocapitalize="off" autocomplete="off" spellcheck="false" {}
            button.primary { "Send" }
        }
    }
}

/// Every command with what it does.
pub fn sheets(question: &Question) -> Markup {
    let list = html! {
        .choices {
            @for command in offered(question).filter(|&command| arrow(command).is_none()) {
                @let request = Request::Command(command);
                button.choice data-command=(word(command)) data-key=(request.key()) {
                    span.label { span { (capitalised(request.label())) } " " small { (request.meaning()) } }
                }
            }
        }
        @if takes_pasted_text(question) { p.ask #paste { "Or paste a position or a game" } (field("paste")) }
    };
    sheet("more", "More", list)
}

pub fn sheet(id: &str, title: &str, body: Markup) -> Markup {
    html! {
        dialog id=(id) aria-label=(title) {
            .sheet-head { h2 { (title) } button.arrow data-do="close" aria-label="Close" { (icon(Icon::Cross)) } }
            .sheet-body tabindex="0" { (body) }
        }
    }
}
