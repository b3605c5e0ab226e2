//! The lessons embedded from `lessons/`.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use super::{Lesson, load};
use crate::content::Source;
use crate::rules::RuleSet;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/lessons");

pub fn built_in_sources() -> Vec<Source> {
    let is_toml = |file: &&include_dir::File| file.path().extension().is_some_and(|extension| extension == "toml");
    FILES.files().filter(is_toml).map(|file| Source::embedded("lessons", file)).collect()
}

pub(super) fn is_built_in(source: &Source) -> bool {
    FILES.files().any(|file| file.contents() == source.text().as_bytes())
}

/// The built-in lessons of one rule set. Those of the standard rules are the main course.
pub fn course(rules: RuleSet) -> &'static [Lesson] {
    built_in().chunk_by(|a, b| a.rules == b.rules).find(|lessons| lessons[0].rules == rules).unwrap_or_default()
}

/// The lessons that teach the rules, which are the first chapter of the standard course.
pub fn of_the_rules() -> impl Iterator<Item = &'static Lesson> {
    let lessons = course(RuleSet::Standard);
    lessons.iter().take_while(|lesson| lesson.chapter == lessons[0].chapter)
}

/// The main course and then the other rule sets' chapters, in order. A lesson that does not load is left out here, and
/// reported by `kalah check`.
pub fn built_in() -> &'static [Lesson] {
    static COURSE: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        let mut lessons: Vec<Lesson> = built_in_sources()
            .iter()
            .filter_map(|source| load::lesson(source, RuleSet::Standard, None).ok())
            .map(Lesson::with_pages_apart)
            .collect();
        lessons.iter_mut().for_each(|lesson| lesson.is_built_in = true);
        lessons.sort_by_key(|lesson| (lesson.rules, lesson.order.unwrap_or(u32::MAX)));
        lessons
    });
    &COURSE
}

/// The built-in lesson with this id.
pub fn find(id: &str) -> Option<&'static Lesson> {
    built_in().iter().find(|lesson| lesson.id == id)
}
