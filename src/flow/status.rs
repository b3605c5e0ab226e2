//! How far a learner is with lessons.

use crate::lesson::Lesson;
use crate::progress::{LessonStatus, Progress};

pub fn status(progress: &Progress, lesson: &Lesson) -> LessonStatus {
    let steps: Vec<&str> = lesson.steps.iter().map(|step| step.id.as_str()).collect();
    progress.lesson_status(&lesson.key(), &steps, lesson.pass_mark)
}

/// How many of these are done. A test counts once it is passed.
pub fn lessons_done(progress: &Progress, lessons: &[Lesson]) -> usize {
    lessons.iter().filter(|lesson| status(progress, lesson).is_done()).count()
}

/// The stars earned in some lessons, and the most that they could earn.
pub fn stars_in(progress: &Progress, lessons: &[Lesson]) -> (usize, usize) {
    (lessons.iter().map(|lesson| usize::from(status(progress, lesson).stars)).sum(), 3 * lessons.len())
}
