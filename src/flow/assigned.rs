//! The work that a teacher has set, as a learner meets it.

use super::asking::select;
use super::lesson::take_once;
use super::status::status;
use super::{Session, outside, train};
use crate::content::{Source, printable};
use crate::explain::english::words::list;
use crate::lesson::{self, Lesson};
use crate::progress::{Assignment, LessonStatus, Progress, SetPuzzle, Store, Work};
use crate::puzzle::{Noted, Puzzle, PuzzleSet, Rated};
use crate::ui::{Choice, Outcome, Tone};

pub const TITLE: &str = "Assignments";
/// More titles than this would crowd the menu off a small screen.
const MOST_NAMED: usize = 3;

/// Those that the learner has yet to finish. A puzzle is finished by one try, and a test by passing it.
pub fn left(store: &Store, now: jiff::civil::DateTime) -> Vec<Assignment> {
    let mut all = store.assignments(now);
    all.retain(|assignment| !standing(store.progress(), assignment).0);
    all
}

/// The sentence for the main menu, if there is any work left.
pub fn notice(left: &[Assignment]) -> Option<String> {
    let named = left.iter().take(MOST_NAMED).map(|it| format!("\"{}\"", printable(&it.title)));
    let more = (left.len() > MOST_NAMED).then(|| format!("{} more", left.len() - MOST_NAMED));
    (!left.is_empty()).then(|| format!("Set for you, under Continue: {}.", list(named.chain(more), "and")))
}

/// Whether it is done, and how far it has come in words.
fn standing(progress: &Progress, assignment: &Assignment) -> (bool, String) {
    let of_lesson = |status: LessonStatus| (status.is_done(), status.to_string());
    match &assignment.work {
        Work::Puzzles(puzzles) => {
            let untried = || puzzles.iter().filter(|puzzle| !progress.has_tried(&puzzle.id));
            let (left, unread) = (untried().count(), untried().filter(|it| Puzzle::from_id(&it.id).is_err()).count());
            let trouble = if unread > 0 { format!(", {unread} not in this version") } else { String::new() };
            (left == unread, format!("{} of {} tried{trouble}", puzzles.len() - left, puzzles.len()))
        }
        Work::CourseLesson => match lesson::find(&assignment.id) {
            Some(lesson) => of_lesson(status(progress, lesson)),
            None => (true, "not in this version".to_owned()),
        },
        Work::OwnLesson { steps, pass_mark, .. } => {
            let steps: Vec<&str> = steps.iter().map(String::as_str).collect();
            of_lesson(progress.lesson_status(&assignment.id, &steps, *pass_mark))
        }
    }
}

/// Goes on until nothing is left, or the learner has had enough.
pub fn run(session: &mut Session) -> Outcome {
    let mut is_first = true;
    loop {
        let left = left(session.store, (session.clock)().datetime());
        let chosen = match &left[..] {
            [] => None,
            [only] if is_first => Some(only.clone()),
            _ => ask(session, left)?,
        };
        let Some(assignment) = chosen else { return Ok(()) };
        take(session, &assignment)?;
        is_first = false;
    }
}

/// Any one assignment, done or not.
pub fn choose(session: &mut Session) -> Outcome {
    let all = session.store.assignments((session.clock)().datetime());
    ask(session, all)?.map_or(Ok(()), |assignment| take(session, &assignment))
}

fn ask(session: &mut Session, assignments: Vec<Assignment>) -> Outcome<Option<Assignment>> {
    let progress = session.store.progress();
    let offer = |it: Assignment| (Choice::new(printable(&it.title)).status(Some(standing(progress, &it).1)), Some(it));
    let offers = assignments.into_iter().map(offer).chain([(Choice::new("Not now"), None)]).collect();
    session.ui.page(TITLE, "")?;
    select(session.ui, "Which will you do?", offers)
}

fn take(session: &mut Session, assignment: &Assignment) -> Outcome {
    let own;
    let lesson = match &assignment.work {
        Work::Puzzles(puzzles) => return train::pack(session, &puzzles_of(&assignment.title, puzzles)),
        Work::CourseLesson => lesson::find(&assignment.id),
        Work::OwnLesson { text, .. } => {
            own = lesson_of(&assignment.title, text).ok();
            own.as_ref()
        }
    };
    match lesson {
        Some(lesson) => {
            outside::remember_lesson(session, lesson)?;
            take_once(session, lesson)?;
        }
        None => session.ui.say(Tone::Warning, "This lesson cannot be opened. Ask your teacher to set it again.")?,
    }
    session.ui.pause("go on")
}

/// They were proven when they were set. Any that only a later version can open are left out.
pub fn puzzles_of(title: &str, puzzles: &[SetPuzzle]) -> PuzzleSet {
    let noted = |SetPuzzle { id, rating, note }: &SetPuzzle| {
        Some(Noted { rated: Rated { puzzle: Puzzle::from_id(id).ok()?, rating: *rating }, note: note.clone() })
    };
    PuzzleSet { title: Some(printable(title)), puzzles: puzzles.iter().filter_map(noted).collect() }
}

pub fn lesson_of(title: &str, text: &str) -> anyhow::Result<Lesson> {
    Ok(lesson::read_proven(&Source::new(title, text.to_owned()))?)
}
