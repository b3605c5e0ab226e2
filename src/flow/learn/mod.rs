//! Taking the course: which lesson is next, and what follows it.

pub use super::lesson::steps_done;
use super::lesson::take_once;
use super::{Session, asking, drill, train};
use crate::explain::english::words;
use crate::lesson::{self, Lesson, Practice};
use crate::progress::Progress;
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

#[cfg(test)]
mod tests;
