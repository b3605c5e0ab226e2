//! Taking one lesson: its steps in order, then its result.

use super::Session;
use super::celebrate::celebrate;
use super::status::{stars_in, status};
use super::step::{self, Finish, Taken};
use crate::explain::english::words::{self, count, list};
use crate::lesson::{self, Lesson};
use crate::progress::{Event, LessonResult};
use crate::rules::RuleSet;
use crate::ui::{Outcome, Part, Tone};

/// The course and then the other rule sets, a chapter at a time.
pub fn chapters() -> impl Iterator<Item = &'static [Lesson]> {
    lesson::built_in().chunk_by(|a, b| a.chapter == b.chapter)
}

/// Takes the steps that remain and shows the result. Gives the lessons that misses point back to.
pub fn take_once(session: &mut Session, lesson: &Lesson) -> Outcome<Vec<&'static Lesson>> {
    let (key, total) = (lesson.key(), lesson.steps.len());
    let was_passed = status(session.store.progress(), lesson).is_done();
    let mut is_finished = false;
    for (number, step) in (1..).zip(&lesson.steps) {
        // Finishing a lesson clears its steps for the next time through.
        if is_finished || session.store.progress().is_step_done(&key, &step.id) {
            continue;
        }
        read_pages(session, lesson, number - 1)?;
        session.ui.page(&title(lesson), &format!("step {number} of {total}"))?;
        let Taken { finish, was_clean, replay } = step::take(session, Some(lesson), step)?;
        if let Some(weak) = step.review.as_deref().and_then(lesson::find).filter(|_| !was_clean) {
            session.ui.say(Tone::Plain, &format!("This comes from the lesson \"{}\".", weak.title))?;
        }
        if finish != Finish::Skipped {
            let helped = finish == Finish::Shown;
            session.record(Event::Step { lesson: key.clone(), step: step.id.clone(), helped })?;
            // Before the pause, at which the learner may well leave.
            is_finished = finish_if_complete(session, lesson)?;
            replay.pause(session, "go on")?;
        }
    }
    // A lesson is also complete if the one step that was left has since been taken out of it.
    is_finished = is_finished || finish_if_complete(session, lesson)?;
    let Some(result) = session.store.progress().lesson_results(&key).last().filter(|_| is_finished).cloned() else {
        let left = count((total - status(session.store.progress(), lesson).steps_done) as i64, "step");
        session.ui.page(&title(lesson), "unfinished")?;
        session.ui.say(Tone::Plain, &format!("You skipped {left}. The lesson is complete when every step is done."))?;
        return Ok(Vec::new());
    };
    read_pages(session, lesson, total)?;
    let mut weak: Vec<&'static Lesson> = Vec::new();
    for step in lesson.steps.iter().filter(|step| result.stumbled.contains(&step.id)) {
        weak.extend(
            step.review.as_deref().and_then(lesson::find).filter(|it| weak.iter().all(|known| known.id != it.id)),
        );
    }
    show_result(session, lesson, &result, &weak)?;
    if !was_passed && result.passes(lesson.pass_mark, total) {
        mark_milestone(session, lesson)?;
    }
    Ok(weak)
}

/// Shows the steps that are only text and come after so many others.
fn read_pages(session: &mut Session, lesson: &Lesson, after: usize) -> Outcome {
    for (_, page) in lesson.pages.iter().filter(|(place, _)| *place == after) {
        session.ui.page(&title(lesson), "")?;
        step::take(session, None, page)?;
    }
    Ok(())
}

/// With its rules, unless they are standard or the title names them.
fn title(lesson: &Lesson) -> String {
    let names_them = lesson.title.to_lowercase().contains(&words::rules(lesson.rules));
    if names_them { lesson.title.clone() } else { words::titled(&lesson.title, lesson.rules) }
}

fn finish_if_complete(session: &mut Session, lesson: &Lesson) -> Outcome<bool> {
    let is_complete = status(session.store.progress(), lesson).steps_done == lesson.steps.len();
    if is_complete {
        session.record(Event::LessonDone { lesson: lesson.key() })?;
    }
    Ok(is_complete)
}

fn show_result(session: &mut Session, lesson: &Lesson, result: &LessonResult, weak: &[&Lesson]) -> Outcome {
    let ui = &mut *session.ui;
    let (stars, clean, steps) = (result.stars(), result.clean(), result.steps);
    ui.page(&title(lesson), "recap")?;
    if result.passes(lesson.pass_mark, lesson.steps.len()) {
        ui.text(&lesson.recap)?;
    }
    let score = format!("{clean} of {steps} right at the first try and without a hint");
    let award = |tone, headline: &str, detail| Part::Award { tone, headline: headline.to_owned(), stars, detail };
    let verdict = match (lesson.pass_mark, result.stars()) {
        (Some(mark), _) if result.passes(Some(mark), lesson.steps.len()) => {
            award(Tone::Right, "Passed!", format!("{score}. The pass mark is {mark}."))
        }
        (Some(mark), _) => {
            let is_drawn = lesson.steps.iter().all(|step| matches!(step.task(), lesson::Task::Draw(..)));
            let afresh = if is_drawn { ", and the boards are new each time" } else { "" };
            Part::Prose(format!("Not passed yet: {score}. The pass mark is {mark}{afresh}."))
        }
        (None, 0) => {
            award(Tone::Plain, "Lesson complete.", "You saw every answer; try it yourself to earn stars.".to_owned())
        }
        (None, _) => award(Tone::Right, "Lesson complete.", format!("{score}.")),
    };
    ui.show(verdict)?;
    match weak {
        [] => Ok(()),
        _ => ui.say(Tone::Hint, &format!("Worth another look: {}.", list(weak.iter().map(|it| &it.title), "and"))),
    }
}

/// The end of a chapter or of the course, if passing this lesson has brought it.
fn mark_milestone(session: &mut Session, lesson: &Lesson) -> Outcome {
    let progress = session.store.progress();
    let is_known = |lesson: &Lesson| status(progress, lesson).is_settled();
    let Some(chapter) = chapters().find(|chapter| chapter.iter().any(|it| it.key() == lesson.key())) else {
        return Ok(());
    };
    let is_course = lesson.pass_mark.is_some() && lesson::course(RuleSet::Standard).iter().all(is_known);
    let lessons = if is_course { lesson::course(RuleSet::Standard) } else { chapter };
    if !lessons.iter().all(is_known) || (lesson.pass_mark.is_some() && !is_course) {
        return Ok(());
    }
    let (earned, most) = stars_in(progress, lessons);
    let stars = format!("{earned} of {most} stars");
    session.ui.pause("go on")?;
    if is_course {
        let words = format!("You have finished the whole course, with {stars}. Well played!");
        return celebrate(session.ui, "Course complete", ["THE WHOLE COURSE", &stars], &words);
    }
    let name = &lesson.chapter;
    let words = format!("You have finished the chapter \"{name}\", with {stars}.");
    celebrate(session.ui, "Chapter complete", ["CHAPTER DONE", &stars], &words)
}
