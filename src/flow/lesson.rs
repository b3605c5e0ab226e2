//! Taking one lesson: its steps in order, then its recap.

use super::Session;
use super::step::{self, Finish, Taken};
use crate::explain::english::words;
use crate::lesson::{self, Lesson};
use crate::progress::{Event, Progress};
use crate::ui::{Outcome, Tone};

/// The steps done since the lesson was last finished.
pub fn steps_done(progress: &Progress, lesson: &Lesson) -> usize {
    lesson.steps.iter().filter(|step| progress.is_step_done(&lesson.key(), &step.id)).count()
}

/// Takes the steps that remain and shows the recap. Gives the lessons that misses point back to.
pub fn take_once(session: &mut Session, lesson: &Lesson) -> Outcome<Vec<&'static Lesson>> {
    let (key, total) = (lesson.key(), lesson.steps.len());
    let mut missed: Vec<&Lesson> = Vec::new();
    let mut is_finished = false;
    for (number, step) in (1..).zip(&lesson.steps) {
        // Finishing a lesson clears its steps for the next time through.
        if is_finished || session.store.progress().is_step_done(&key, &step.id) {
            continue;
        }
        session.ui.page(&lesson.title, &format!("step {number} of {total}"))?;
        let Taken { finish, was_clean, replay } = step::take(session, Some(lesson), step)?;
        if let Some(weak) = step.review.as_deref().and_then(lesson::find).filter(|_| !was_clean) {
            session.ui.say(Tone::Plain, &format!("This comes from the lesson \"{}\".", weak.title))?;
            missed.extend(missed.iter().all(|known| known.id != weak.id).then_some(weak));
        }
        if finish != Finish::Skipped {
            session.record(Event::Step {
                lesson: key.clone(),
                step: step.id.clone(),
                helped: finish == Finish::Shown,
            })?;
            // Before the pause, at which the learner may well leave.
            is_finished = finish_if_complete(session, lesson)?;
            replay.pause(session, "go on")?;
        }
    }
    // A lesson is also complete if the one step that was left has since been taken out of it.
    is_finished = is_finished || finish_if_complete(session, lesson)?;
    recap(session, lesson, is_finished, &missed)?;
    Ok(missed)
}

fn finish_if_complete(session: &mut Session, lesson: &Lesson) -> Outcome<bool> {
    let is_complete = steps_done(session.store.progress(), lesson) == lesson.steps.len();
    if is_complete {
        session.record(Event::LessonDone { lesson: lesson.key() })?;
    }
    Ok(is_complete)
}

fn recap(session: &mut Session, lesson: &Lesson, is_finished: bool, missed: &[&Lesson]) -> Outcome {
    session.ui.page(&lesson.title, "recap")?;
    session.ui.text(&lesson.recap)?;
    if is_finished {
        session.ui.say(Tone::Right, "Lesson complete.")?;
    } else {
        let left = lesson.steps.len() - steps_done(session.store.progress(), lesson);
        let steps = words::count(left as i64, "step");
        session
            .ui
            .say(Tone::Plain, &format!("You skipped {steps}. The lesson is complete when every step is done."))?;
    }
    if missed.is_empty() {
        return Ok(());
    }
    let pointers = missed.iter().map(|weak| format!("{} (kalah learn {})", weak.title, weak.id));
    session.ui.say(Tone::Hint, &format!("Worth another look: {}.", words::list(pointers, "and")))
}
