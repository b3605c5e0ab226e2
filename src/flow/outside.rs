//! Packs and lessons from files: noting what they hold when they are opened, and how far the learner is with them.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Session;
use crate::content::printable;
use crate::explain::english::words::count;
use crate::lesson::Lesson;
use crate::progress::{Contents, Event, LessonStatus, Progress};
use crate::puzzle::PuzzleSet;
use crate::ui::Outcome;

/// What [`Lesson::key`] begins with for a lesson from a file.
const FROM_A_FILE: &str = "file:";

pub fn remember_pack(session: &mut Session, file: &str, pack: &PuzzleSet) -> Outcome {
    let items = pack.puzzles.iter().map(|noted| noted.rated.puzzle.id()).collect();
    let contents = Contents { title: pack.title.as_deref().unwrap_or(file).to_owned(), items, pass_mark: None };
    if session.store.progress().pack_files().get(file) == Some(&contents) {
        return Ok(());
    }
    remember(session, Event::PackFile { file: file.to_owned(), contents })
}

pub fn remember_lesson(session: &mut Session, lesson: &Lesson) -> Outcome {
    let items = lesson.steps.iter().map(|step| step.id.clone()).collect();
    let (key, contents) = (lesson.key(), Contents { title: lesson.title.clone(), items, pass_mark: lesson.pass_mark });
    if !key.starts_with(FROM_A_FILE) || session.store.progress().lesson_files().get(&key) == Some(&contents) {
        return Ok(());
    }
    remember(session, Event::LessonFile { lesson: key, contents })
}

/// A new page comes next, which would hide any warning that had no page of its own.
fn remember(session: &mut Session, event: Event) -> Outcome {
    session.store.record(&(session.clock)(), event);
    session.open_with_warnings()
}

/// First tries in a pack.
#[derive(Serialize)]
pub struct PackFile {
    pub title: String,
    puzzles: usize,
    attempted: usize,
    solved: usize,
}

impl PackFile {
    pub fn standing(&self) -> String {
        let puzzles = count(self.puzzles as i64, "puzzle");
        format!("{} of {puzzles} tried, {} solved at the first try", self.attempted, self.solved)
    }
}

pub fn packs(progress: &Progress) -> Vec<PackFile> {
    let pack = |Contents { title, items, .. }: &Contents| {
        let results = items.iter().filter_map(|id| progress.result(id));
        let (attempted, solved) = (results.clone().count(), results.filter(|result| result.solved).count());
        PackFile { title: printable(title), puzzles: items.len(), attempted, solved }
    };
    progress.pack_files().values().map(pack).collect()
}

#[derive(Serialize)]
pub struct LessonFile {
    pub id: String,
    pub title: String,
    /// Unknown, as the title is, for a lesson last opened by a version that did not note them.
    steps: Option<usize>,
    steps_done: usize,
    done: bool,
    #[serde(skip)]
    status: LessonStatus,
}

impl LessonFile {
    pub fn standing(&self) -> String {
        match self.steps {
            None if !self.done => format!("{} done", count(self.steps_done as i64, "step")),
            _ => self.status.to_string(),
        }
    }
}

pub fn lessons(progress: &Progress) -> Vec<LessonFile> {
    let opened = progress.lesson_files().keys().map(|key| (key.as_str(), 0));
    let all: BTreeMap<&str, usize> = opened.chain(progress.lessons_begun()).collect();
    let lesson = |(key, steps_stored): (&str, usize)| {
        let (id, contents) = (key.strip_prefix(FROM_A_FILE)?, progress.lesson_files().get(key));
        let steps: Vec<&str> = contents.iter().flat_map(|it| &it.items).map(String::as_str).collect();
        let status = progress.lesson_status(key, &steps, contents.and_then(|it| it.pass_mark));
        Some(LessonFile {
            id: printable(id),
            title: printable(contents.map_or(id, |contents| &contents.title)),
            steps: contents.map(|contents| contents.items.len()),
            steps_done: contents.map_or(steps_stored, |_| status.steps_reached()),
            done: status.is_finished(),
            status,
        })
    };
    all.into_iter().filter_map(lesson).collect()
}
