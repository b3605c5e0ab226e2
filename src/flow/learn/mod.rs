//! Taking the course: which lesson is next, and what follows it.

use super::lesson::{chapters, take_once};
use super::status::{course_standing, stars_in, status};
use super::{Session, drill, openings, placement, play, train};
use crate::explain::reason::Idea;
use crate::lesson::{self, Lesson, Practice};
use crate::progress::Progress;
use crate::rules::RuleSet;
use crate::ui::{Choice, Menu, Meter, Outcome, Tone};

/// After a test, how many of the lessons behind its misses are offered.
const MOST_TO_GO_BACK_TO: usize = 4;

/// The lesson that was left part of the way through, or else the first that is neither finished nor placed out of.
pub fn next_lesson(progress: &Progress) -> Option<&'static Lesson> {
    begun_lesson(progress)
        .or_else(|| lesson::course(RuleSet::Standard).iter().find(|lesson| !progress.knows_lesson(&lesson.id)))
}

pub fn begun_lesson(progress: &Progress) -> Option<&'static Lesson> {
    progress.last_lesson().and_then(lesson::find).filter(|lesson| status(progress, lesson).steps_done > 0)
}

/// Whether the capture has been taught, and no game has been played with it yet.
fn is_time_for_a_first_game(progress: &Progress) -> bool {
    progress.games().is_empty() && progress.knows_lesson(Idea::Capture.lesson())
}

/// The map of the course: the learner picks a chapter, and a lesson in it.
pub fn choose(session: &mut Session) -> Outcome {
    let chapters: Vec<&[Lesson]> = chapters().collect();
    loop {
        let progress = session.store.progress();
        let mut rows: Vec<Choice> = chapters.iter().map(|chapter| chapter_row(progress, chapter)).collect();
        rows.push(Choice::new("I already play").about("take the placement test"));
        session.ui.page("The course", &course_standing(progress))?;
        let chapter = match pick(session, "Which chapter?", rows, "Back")?.map(|index| chapters.get(index)) {
            None => return Ok(()),
            Some(None) => return placement::run(session),
            Some(Some(chapter)) => chapter,
        };
        let progress = session.store.progress();
        let row = |lesson: &Lesson| {
            let words = format!("{} min, {}", lesson.minutes(), status(progress, lesson));
            Choice::new(&lesson.title).meter(Meter::Stars(status(progress, lesson).stars)).status(Some(words))
        };
        let rows = chapter.iter().map(row).collect();
        session.ui.page(&chapter[0].chapter, "")?;
        if let Some(index) = pick(session, "Which lesson?", rows, "Back")? {
            return take(session, &chapter[index]);
        }
    }
}

/// A chapter, with which of its lessons are known, its stars and the time that is left.
fn chapter_row(progress: &Progress, chapter: &[Lesson]) -> Choice {
    let is_known = |lesson: &&Lesson| status(progress, lesson).is_settled();
    let steps = Meter::Steps(chapter.iter().map(|lesson| is_known(&lesson)).collect());
    let (earned, most) = stars_in(progress, chapter);
    let left = match chapter.iter().filter(|it| !is_known(it)).map(Lesson::minutes).sum::<usize>() {
        0 => "done".to_owned(),
        minutes => format!("{minutes} min to go"),
    };
    let standing = if most == 0 { "placed out".to_owned() } else { format!("{earned} of {most} stars, {left}") };
    Choice::new(&chapter[0].chapter).meter(steps).status(Some(standing))
}

/// One of `options`, or `None` for the way out that is added after them.
fn pick(session: &mut Session, prompt: &str, mut options: Vec<Choice>, way_out: &str) -> Outcome<Option<usize>> {
    options.push(Choice::new(way_out));
    let index = session.ui.select(Menu { prompt, choices: &options, is_main: false })?;
    Ok((index + 1 < options.len()).then_some(index))
}

/// Takes a lesson from where it was left, and goes on for as long as the learner likes.
pub fn take(session: &mut Session, lesson: &Lesson) -> Outcome {
    enum Next<'a> {
        Lesson(&'a Lesson),
        FirstGame,
        Practice,
    }
    let mut lesson = lesson;
    loop {
        let missed = take_once(session, lesson)?;
        let progress = session.store.progress();
        let mut offers = Vec::new();
        offers.extend(
            is_time_for_a_first_game(progress).then(|| ("Play your first game, with a guide".into(), Next::FirstGame)),
        );
        offers.extend(
            following(progress, lesson).map(|next| (format!("Next lesson: {}", next.title), Next::Lesson(next))),
        );
        let weakest = missed.iter().take(MOST_TO_GO_BACK_TO);
        offers.extend(weakest.map(|&weak| (format!("Go back to: {}", weak.title), Next::Lesson(weak))));
        offers.push((practice(lesson).0, Next::Practice));
        let again = match lesson.pass_mark {
            _ if status(progress, lesson).steps_done > 0 => "Try the skipped steps",
            Some(_) => "Take the test again",
            None => "Take this lesson again",
        };
        offers.push((again.to_owned(), Next::Lesson(lesson)));

        let labels = offers.iter().map(|(label, _)| Choice::new(label)).collect();
        match pick(session, "What next?", labels, "Stop here")?.map(|index| &offers[index].1) {
            Some(Next::Lesson(next)) => lesson = next,
            Some(Next::FirstGame) => return play::first_game(session),
            Some(Next::Practice) => {
                return session.under(lesson.rules, |session| match lesson.practice {
                    Practice::Drill => drill::run(session),
                    Practice::Openings => openings::run(session, None),
                    Practice::Puzzles(kind) => train::practise(session, train::Wish::of_kind(kind)),
                });
            }
            None => return Ok(()),
        }
    }
}

/// Takes a lesson and asks nothing after it: the ways on are given as commands.
pub fn take_and_stop(session: &mut Session, lesson: &Lesson) -> Outcome {
    for weak in take_once(session, lesson)? {
        session.ui.say(Tone::Plain, &format!("Go back to {}: kalah learn {}", weak.title, weak.id))?;
    }
    let (offer, command) = practice(lesson);
    let rules = if lesson.rules == RuleSet::Standard { String::new() } else { format!(" --rules {}", lesson.rules) };
    session.ui.say(Tone::Plain, &format!("{offer}: kalah {command}{rules}"))?;
    match following(session.store.progress(), lesson) {
        Some(next) => session.ui.say(Tone::Plain, &format!("Next lesson, {}: kalah learn {}", next.title, next.id)),
        None => Ok(()),
    }
}

/// The offer of practice, and the command that takes it up.
fn practice(lesson: &Lesson) -> (String, String) {
    match lesson.practice {
        Practice::Drill => ("Practise counting in the drill".to_owned(), "drill".to_owned()),
        Practice::Openings => ("Learn the openings, line by line".to_owned(), "openings".to_owned()),
        Practice::Puzzles(None) => ("Practise with puzzles of all kinds".to_owned(), "puzzle".to_owned()),
        Practice::Puzzles(Some(kind)) => {
            (format!("Practise with puzzles ({})", kind.title()), format!("puzzle --kind {kind}"))
        }
    }
}

/// The first unfinished lesson after this one, going round to the start of the course.
fn following(progress: &Progress, lesson: &Lesson) -> Option<&'static Lesson> {
    let course = lesson::course(lesson.rules);
    let index = course.iter().position(|other| other.key() == lesson.key())?;
    course[index + 1..].iter().chain(&course[..index]).find(|other| !progress.knows_lesson(&other.id))
}

#[cfg(test)]
mod tests;
