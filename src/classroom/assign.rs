//! Making assignments from lessons, packs and the bank.

use anyhow::ensure;
use jiff::civil::DateTime;

use crate::explain::english::words::{count, list, titled};
use crate::lesson::{self, Lesson};
use crate::progress::{Assignment, Class, SetPuzzle, Work};
use crate::puzzle::{Noted, PuzzleSet, Wanted, bank};
use crate::rules::RuleSet;

pub const MOST_PUZZLES: usize = 500;

pub fn course_lesson(lesson: &Lesson, set_at: DateTime) -> Assignment {
    Assignment { id: lesson.key(), title: lesson.title.clone(), set_at, work: Work::CourseLesson }
}

/// `lesson` has been proven from `text`.
pub fn own_lesson(lesson: &Lesson, text: &str, set_at: DateTime) -> Assignment {
    if lesson::find(&lesson.key()).is_some() {
        return course_lesson(lesson, set_at);
    }
    let steps = lesson.steps.iter().map(|step| step.id.clone()).collect();
    let work = Work::OwnLesson { text: text.to_owned(), steps, pass_mark: lesson.pass_mark };
    Assignment { work, ..course_lesson(lesson, set_at) }
}

pub fn pack(id: String, title: String, set: &PuzzleSet, set_at: DateTime) -> Assignment {
    let puzzle = |it: &Noted| SetPuzzle { id: it.rated.puzzle.id(), rating: it.rated.rating, note: it.note.clone() };
    Assignment { id, title, set_at, work: Work::Puzzles(set.puzzles.iter().map(puzzle).collect()) }
}

/// So many puzzles from the bank that are not set already, easiest first.
pub fn from_bank(
    class: &Class,
    wanted: &Wanted,
    most: usize,
    rules: RuleSet,
    set_at: DateTime,
) -> anyhow::Result<Assignment> {
    ensure!((1..=MOST_PUZZLES).contains(&most), "an assignment holds from 1 to {MOST_PUZZLES} puzzles");
    let puzzles =
        class.assignments.iter().flat_map(|it| if let Work::Puzzles(all) = &it.work { &all[..] } else { &[] });
    let taken: Vec<&str> = puzzles.map(|puzzle| puzzle.id.as_str()).collect();
    let mut set = PuzzleSet::of(bank(rules)).only(wanted);
    set.puzzles.retain(|noted| !taken.contains(&noted.rated.puzzle.id().as_str()));
    ensure!(!set.puzzles.is_empty(), "the bank has no more puzzles of that kind and level");
    set.draw(most, crc32fast::hash(set_at.date().to_string().as_bytes()).into());
    set.puzzles.sort_by_key(|noted| noted.rated.rating);
    let kinds = if wanted.kinds.is_empty() { "mixed".to_owned() } else { list(wanted.kinds(), "and") };
    let plain = titled(&format!("Puzzles: {kinds}"), rules);
    let mut titles = [plain.clone()].into_iter().chain((2..).map(|number| format!("{plain} ({number})")));
    let title = titles.find(|title| class.assignments.iter().all(|it| it.title != *title)).unwrap_or_default();
    Ok(pack(format!("bank:{title}"), title, &set, set_at))
}

/// "6 puzzles", "lesson".
pub fn size(assignment: &Assignment) -> String {
    match &assignment.work {
        Work::Puzzles(puzzles) => count(puzzles.len() as i64, "puzzle"),
        Work::CourseLesson | Work::OwnLesson { .. } => "lesson".to_owned(),
    }
}
