//! How far a learner is with lessons.

use crate::explain::english::words::count;
use crate::lesson::{Lesson, course, of_the_rules};
use crate::progress::{LessonStatus, Progress, Stage};
use crate::rules::RuleSet;

pub fn status(progress: &Progress, lesson: &Lesson) -> LessonStatus {
    let steps: Vec<&str> = lesson.steps.iter().map(|step| step.id.as_str()).collect();
    progress.lesson_status(&lesson.key(), &steps, lesson.pass_mark)
}

/// How many of these are done or placed out of. A test counts once it is passed.
pub fn lessons_done(progress: &Progress, lessons: &[Lesson]) -> usize {
    lessons.iter().filter(|lesson| status(progress, lesson).is_settled()).count()
}

/// Whether the learner has yet to get through the rules, by their lessons or by puzzles enough for a sure rating.
pub fn is_beginner(progress: &Progress) -> bool {
    !of_the_rules().all(|lesson| progress.knows_lesson(&lesson.id))
        && progress.skill(RuleSet::Standard).rating().is_provisional()
}

pub fn placed_out(progress: &Progress, lessons: &[Lesson]) -> usize {
    lessons.iter().filter(|lesson| status(progress, lesson).stage == Stage::PlacedOut).count()
}

/// The stars earned in some lessons, and the most that they could earn. A lesson that was placed out of has none to miss.
pub fn stars_in(progress: &Progress, lessons: &[Lesson]) -> (usize, usize) {
    let earned = lessons.iter().map(|lesson| usize::from(status(progress, lesson).stars)).sum();
    (earned, 3 * (lessons.len() - placed_out(progress, lessons)))
}

/// "8 of 26 lessons done (6 placed out), 5 stars".
pub fn course_standing(progress: &Progress) -> String {
    let placed = match placed_out(progress, course(RuleSet::Standard)) {
        0 => String::new(),
        placed => format!(" ({placed} placed out)"),
    };
    let stars = count(stars_in(progress, course(RuleSet::Standard)).0 as i64, "star");
    format!(
        "{} of {} lessons done{placed}, {stars}",
        lessons_done(progress, course(RuleSet::Standard)),
        course(RuleSet::Standard).len()
    )
}
