//! The part of the teacher's page that follows the class: what is set, who has done it, and who is here.

use maud::{Markup, html};

use super::action::tag;
use crate::classroom::assign::size;
use crate::classroom::report::{Learner, Mark, Report, SetLesson, SetPack};
use crate::lesson;
use crate::progress::{Class, Slip};
use crate::puzzle::Puzzle;

pub fn markbook(class: &Class, report: &Report, unread: &[String]) -> Markup {
    let (lessons, missed) = (report.lessons_shown(), report.ideas_missed());
    html! {
        section {
            h2 { "Assignments" }
            @if class.assignments.is_empty() { p { "Nothing is set, so the markbook shows the course." } }
            @for it in &class.assignments {
                .line { span { bdi { (it.title) } " " small { (size(it)) } } (button("Remove", "remove", "assignment", &tag(it))) }
            }
        }
        @for name in unread { p.note.warning { "The progress of " bdi { (name) } " cannot be read, and is left out." } }
        @if let Some(trouble) = report.trouble() { p.note.warning { (trouble) } }
        @if report.learners.is_empty() { p { "Nobody has joined yet." } } @else {
            @for pack in &report.packs { (puzzles(pack, &report.learners)) }
            @if !report.packs.is_empty() {
                p.key {
                    @for mark in Mark::ALL { span { b class={ "mark " (mark.word()) } { (mark.sign()) } " " (mark.meaning()) } " " }
                    span { "Choose a framed mark to see the wrong answer." }
                }
            }
            @if !lessons.is_empty() {
                (table("Lessons", html! { @for it in &lessons { th scope="col" { (it.title) } } }, &report.learners, |learner| html! {
                    @for it in &lessons { td { (lesson_cell(learner, it)) } }
                }))
            }
        }
        @if !missed.is_empty() {
            section {
                h2 { "Ideas most missed" }
                @for it in &missed {
                    .line {
                        span { (it.words()) }
                        @if let Some(lesson) = lesson::find(it.lesson()) {
                            (button(&format!("Set \"{}\"", lesson.title), "set_lesson", "lesson", &lesson.id))
                        }
                    }
                }
            }
        }
        (names(class, &report.learners))
    }
}

fn button(label: &str, action: &str, field: &str, value: &str) -> Markup {
    html! { button data-sends=(serde_json::json!({ "action": action, field: value })) { (label) } }
}

fn table(title: &str, headings: Markup, learners: &[Learner], cells: impl Fn(&Learner) -> Markup) -> Markup {
    html! {
        section {
            h2 { bdi { (title) } }
            .scrolls tabindex="0" role="region" aria-label=(title) {
                table {
                    thead { tr { th scope="col" { "Learner" } (headings) } }
                    tbody { @for it in learners { tr { th scope="row" { bdi { (it.shown) } } (cells(it)) } } }
                }
            }
        }
    }
}

fn puzzles(pack: &SetPack, learners: &[Learner]) -> Markup {
    let headings =
        html! { th scope="col" { "Solved" } @for number in 1..=pack.puzzles.len() { th scope="col" { (number) } } };
    table(&pack.title, headings, learners, |learner| {
        let solved = learner.marks(&pack.puzzles).iter().filter(|mark| mark.is_first_try()).count();
        html! { td { (solved) "/" (pack.puzzles.len()) } @for puzzle in &pack.puzzles { td { (cell(learner, puzzle)) } } }
    })
}

fn cell(learner: &Learner, puzzle: &Puzzle) -> Markup {
    let result = learner.result(puzzle);
    let (mark, look) =
        (Mark::of(result), serde_json::json!({ "action": "look", "pupil": learner.name, "puzzle": puzzle.id() }));
    let class = format!("mark {}", mark.word());
    html! {
        @if result.is_some_and(|result| matches!(result.slip, Some(Slip::Wrong(_)))) {
            button class=(class) data-sends=(look) aria-label={ (mark.meaning()) ": see the answer" } { (mark.sign()) }
        } @else {
            b class=(class) role="img" aria-label=(mark.meaning()) { (mark.sign()) }
        }
    }
}

fn lesson_cell(learner: &Learner, lesson: &SetLesson) -> Markup {
    let look = serde_json::json!({ "action": "look_in_lesson", "pupil": learner.name, "lesson": lesson.key });
    let wrong = learner.progress.wrong_steps(&lesson.key).len();
    html! {
        (lesson.mark(learner.progress).words())
        @if wrong > 0 { " " button.slips data-sends=(look) { (wrong) " wrong" } }
    }
}

fn names(class: &Class, learners: &[Learner]) -> Markup {
    html! {
        section {
            h2 { "Names and tables" }
            .line {
                @if class.hides_tables {
                    span { "The club's tables are hidden." } (button("Show the tables", "show_tables", "of", ""))
                } @else {
                    span { "Learners can see the club's tables." } (button("Hide the tables", "hide_tables", "of", ""))
                }
            }
            @for learner in learners.iter().filter(|learner| learner.name != "default") {
                .line {
                    span { bdi { (learner.shown) } }
                    (button("Move to another device", "move", "pupil", &learner.name))
                    @if class.unlisted.contains(&learner.name) { (button("Put back in the tables", "list", "pupil", &learner.name)) }
                    @else { (button("Remove from the tables", "unlist", "pupil", &learner.name)) }
                }
            }
        }
    }
}
