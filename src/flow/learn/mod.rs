//! Taking the course: which lesson is next, its steps in order, and what follows it.

use super::{Session, asking, drill, train};
use crate::explain::english::words;
use crate::lesson::{self, Finish, Lesson, Practice, Stage, Step};
use crate::progress::{Event, Progress};
use crate::ui::{Outcome, Tone};

/// Resumes the course, or offers its list once every lesson is done.
pub fn run(session: &mut Session) -> Outcome {
    match next_lesson(session.store.progress()) {
        Some(lesson) => take(session, lesson),
        None => choose(session),
    }
}

/// The lesson that was left part of the way through, or else the first that has never been finished.
pub fn next_lesson(progress: &Progress) -> Option<&'static Lesson> {
    let begun = progress.last_lesson().and_then(lesson::find).filter(|lesson| steps_done(progress, lesson) > 0);
    begun.or_else(|| lesson::course().iter().find(|lesson| !progress.is_lesson_done(&lesson.id)))
}

/// The steps done since the lesson was last finished.
pub fn steps_done(progress: &Progress, lesson: &Lesson) -> usize {
    lesson.steps.iter().filter(|step| progress.is_step_done(&lesson.key(), &step.id)).count()
}

/// How far the learner is with a lesson: "done", "3 of 6 steps" or "6 steps".
pub fn standing(progress: &Progress, lesson: &Lesson) -> String {
    let steps = words::count(lesson.steps.len() as i64, "step");
    match (steps_done(progress, lesson), progress.is_lesson_done(&lesson.key())) {
        (0, true) => "done".to_owned(),
        (0, false) => steps,
        (done, true) => format!("done; again, {done} of {steps}"),
        (done, false) => format!("{done} of {steps}"),
    }
}

/// Lets the learner pick a chapter, and a lesson in it.
pub fn choose(session: &mut Session) -> Outcome {
    let chapters: Vec<&[Lesson]> = lesson::course().chunk_by(|a, b| a.chapter == b.chapter).collect();
    loop {
        let progress = session.store.progress();
        let summary = |chapter: &&[Lesson]| {
            let done = chapter.iter().filter(|lesson| progress.is_lesson_done(&lesson.id)).count();
            format!("{} ({done} of {} done)", chapter[0].chapter, chapter.len())
        };
        let summaries = chapters.iter().map(summary).collect();
        session.ui.page("The course", "")?;
        let Some(chapter) = pick(session, "Which chapter?", summaries, "Back")?.map(|index| chapters[index]) else {
            return Ok(());
        };
        let progress = session.store.progress();
        let titles =
            chapter.iter().map(|lesson| format!("{} ({})", lesson.title, standing(progress, lesson))).collect();
        session.ui.page(&chapter[0].chapter, "")?;
        if let Some(index) = pick(session, "Which lesson?", titles, "Back")? {
            return take(session, &chapter[index]);
        }
    }
}

/// One of `options`, or `None` for the way out that is added after them.
fn pick(session: &mut Session, prompt: &str, mut options: Vec<String>, way_out: &str) -> Outcome<Option<usize>> {
    options.push(way_out.to_owned());
    let index = asking::choose(session.ui, prompt, &options)?;
    Ok((index + 1 < options.len()).then_some(index))
}

/// Takes a lesson from where it was left, and goes on for as long as the learner likes.
pub fn take(session: &mut Session, lesson: &Lesson) -> Outcome {
    enum Next<'a> {
        Lesson(&'a Lesson),
        Practice,
    }
    let mut lesson = lesson;
    loop {
        let missed = take_once(session, lesson)?;
        let progress = session.store.progress();
        let mut offers = Vec::new();
        offers.extend(
            following(progress, lesson).map(|next| (format!("Next lesson: {}", next.title), Next::Lesson(next))),
        );
        offers.extend(missed.first().map(|&weak| (format!("Go back to: {}", weak.title), Next::Lesson(weak))));
        offers.push((practice(lesson).0, Next::Practice));
        let again = if steps_done(progress, lesson) > 0 { "Try the skipped steps" } else { "Take this lesson again" };
        offers.push((again.to_owned(), Next::Lesson(lesson)));

        let labels = offers.iter().map(|(label, _)| label.clone()).collect();
        match pick(session, "What next?", labels, "Stop here")?.map(|index| &offers[index].1) {
            Some(Next::Lesson(next)) => lesson = next,
            Some(Next::Practice) => {
                return match lesson.practice {
                    Practice::Drill => drill::run(session),
                    Practice::Puzzles(kind) => train::practise(session, kind, train::Level::Usual),
                };
            }
            None => return Ok(()),
        }
    }
}

/// Takes a lesson and asks nothing after it: the ways on are given as commands.
pub fn take_and_stop(session: &mut Session, lesson: &Lesson) -> Outcome {
    take_once(session, lesson)?;
    let (offer, command) = practice(lesson);
    session.ui.say(Tone::Plain, &format!("{offer}: kalah {command}"))?;
    match following(session.store.progress(), lesson) {
        Some(next) => session.ui.say(Tone::Plain, &format!("Next lesson, {}: kalah learn {}", next.title, next.id)),
        None => Ok(()),
    }
}

/// The offer of practice, and the command that takes it up.
fn practice(lesson: &Lesson) -> (String, String) {
    match lesson.practice {
        Practice::Drill => ("Practise counting in the drill".to_owned(), "drill".to_owned()),
        Practice::Puzzles(None) => ("Practise with mixed puzzles".to_owned(), "puzzle".to_owned()),
        Practice::Puzzles(Some(kind)) => {
            (format!("Practise with puzzles ({})", kind.title()), format!("puzzle --kind {kind}"))
        }
    }
}

/// The first unfinished lesson after this one, going round to the start of the course.
fn following(progress: &Progress, lesson: &Lesson) -> Option<&'static Lesson> {
    let course = lesson::course();
    let index = course.iter().position(|other| other.key() == lesson.key())?;
    course[index + 1..].iter().chain(&course[..index]).find(|other| !progress.is_lesson_done(&other.id))
}

/// Takes the steps that remain and shows the recap. Gives the lessons that misses point back to.
pub(super) fn take_once(session: &mut Session, lesson: &Lesson) -> Outcome<Vec<&'static Lesson>> {
    let (key, total) = (lesson.key(), lesson.steps.len());
    let mut missed: Vec<&Lesson> = Vec::new();
    let mut is_finished = false;
    for (number, step) in (1..).zip(&lesson.steps) {
        // Finishing a lesson clears its steps for the next time through.
        if is_finished || session.store.progress().is_step_done(&key, &step.id) {
            continue;
        }
        session.ui.page(&lesson.title, &format!("step {number} of {total}"))?;
        let (finish, was_clean) = take_step(session, Some(lesson), step)?;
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
            session.ui.pause("go on")?;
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

/// Takes one step and records its misconceptions. Also tells whether it was right first time, unaided.
pub(super) fn take_step(session: &mut Session, lesson: Option<&Lesson>, step: &Step) -> Outcome<(Finish, bool)> {
    let mut stage = Stage::new(session.ui, session.solver, lesson, step);
    let outcome = stage.run().map(|finish| (finish, stage.was_clean(finish)));
    for slip in stage.slips {
        session.record(Event::Misconception { name: slip.name().to_owned() })?;
    }
    outcome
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

#[cfg(test)]
mod tests;
