//! Lessons: their TOML format, the kinds of step, and the proof of all that they say. The learner is always south.

mod audit;
mod course;
mod draft;
pub mod drill;
mod fact;
mod format;
mod fresh;
mod judgement;
mod kinds;
mod load;
mod prose;
mod prove;
mod solvable;
mod step;
#[cfg(test)]
mod tests;

pub use audit::audit;
pub use course::{built_in, built_in_sources, course, find, of_the_rules};
pub use fact::Shape;
pub use format::LEARNER;
pub use kinds::{Choice, Question, Seek, Task, Topic};
pub use prose::uses;
pub use prove::{check, read_proven};
pub use step::Step;

use self::format::At;
use crate::puzzle::Kind;
use crate::rules::RuleSet;

/// The id of the lesson after which boards mark overflowing pits.
pub const OVERFLOW: &str = "overflow";

/// A commented lesson for an author to start from.
pub const TEMPLATE: &str = include_str!("template.toml");

#[derive(Debug)]
pub struct Lesson {
    pub id: String,
    pub title: String,
    pub chapter: String,
    pub recap: String,
    pub rules: RuleSet,
    pub practice: Practice,
    pub steps: Vec<Step>,
    /// Once it is proven, the steps that are only text stand here, each with the number of `steps` before it.
    pub pages: Vec<(usize, Step)>,
    /// For a test: the steps to get right at the first try.
    pub pass_mark: Option<usize>,
    /// Its place in the course.
    order: Option<u32>,
    /// Whether it is one of [`built_in`], rather than read from a file.
    is_built_in: bool,
    /// Every piece of prose, with the index of the step in which it is shown.
    prose: Vec<(usize, At<String>)>,
}

impl Lesson {
    /// What its progress is stored under. No id has a colon, so a file never stands in for a built-in lesson.
    pub fn key(&self) -> String {
        if self.is_built_in { self.id.clone() } else { format!("file:{}", self.id) }
    }

    /// Reading earns no stars, so steps that are only text are set apart from those that count.
    fn with_pages_apart(mut self) -> Lesson {
        for step in std::mem::take(&mut self.steps) {
            match step.task() {
                Task::Read => self.pages.push((self.steps.len(), step)),
                _ => self.steps.push(step),
            }
        }
        self
    }

    /// An estimate, from the words to read and the answers to find.
    pub fn minutes(&self) -> usize {
        const WORDS_A_MINUTE: usize = 150;
        const SECONDS_A_STEP: usize = 20;
        let words: usize = self.prose.iter().map(|(_, text)| text.value.split(' ').count()).sum();
        let seconds = self.steps.len() * SECONDS_A_STEP * if self.pass_mark.is_some() { 2 } else { 1 };
        (60 * words / WORDS_A_MINUTE + seconds).div_ceil(60)
    }
}

/// What is offered after a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Practice {
    Drill,
    Openings,
    /// Of one kind, or of any.
    Puzzles(Option<Kind>),
}
