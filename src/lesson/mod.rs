//! Lessons: their TOML format, the kinds of step, and the proof of all that they say. The learner is always south.

mod audit;
mod course;
pub mod drill;
mod fact;
mod format;
mod kinds;
mod load;
mod prose;
mod prove;
#[cfg(test)]
mod tests;

use std::ops::Range;

use rand_pcg::Pcg64Mcg;

pub use audit::audit;
pub use course::{built_in, built_in_sources, course, course_under, find};
pub(crate) use fact::Line;
pub use fact::{Shape, Value};
pub use kinds::{Choice, Exercise, Question, Refutation, Seek, Topic, Worth};
pub use prove::{check, check_under};

use crate::puzzle::Kind;
use crate::rules::{Place, RuleSet, Side};
use crate::solver::{Limit, Oracle};
use fact::Claim;

/// A commented lesson for an author to start from.
pub const TEMPLATE: &str = include_str!("template.toml");

pub const LEARNER: Side = Side::South;

/// The most that a lesson from a file may ask of the solver: in all when it is checked, and for each answer after.
const NODES_FOR_A_FILE: u64 = 400_000_000;

#[derive(Debug)]
pub struct Lesson {
    pub id: String,
    pub title: String,
    pub chapter: String,
    pub recap: String,
    pub rules: RuleSet,
    pub practice: Practice,
    pub steps: Vec<Step>,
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

    /// An estimate, from the words to read and the answers to find.
    pub fn minutes(&self) -> usize {
        const WORDS_A_MINUTE: usize = 150;
        const SECONDS_A_STEP: usize = 20;
        let words: usize = self.prose.iter().map(|(_, text)| text.value.split(' ').count()).sum();
        let seconds = self.steps.len() * SECONDS_A_STEP * if self.pass_mark.is_some() { 2 } else { 1 };
        (60 * words / WORDS_A_MINUTE + seconds).div_ceil(60)
    }

    /// For judging one answer.
    pub fn limit(&self) -> Limit {
        if self.is_built_in { Limit::default() } else { Limit::of_nodes(NODES_FOR_A_FILE) }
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

#[derive(Debug)]
pub struct Step {
    pub id: String,
    /// The id of the lesson to go back to after a miss.
    pub review: Option<String>,
    pub text: String,
    /// The sowings shown before the learner acts, which end at the step's position; `None` with no board.
    pub scene: Option<Line>,
    pub marks: Vec<Place>,
    pub shows_holdings: bool,
    hint: Option<At<String>>,
    pub success: Option<String>,
    /// The author's own words for particular wrong answers.
    wrong: Vec<(At<Value>, String)>,
    claims: Vec<At<Claim>>,
    /// Words that must not be used before this step.
    teaches: Vec<String>,
    task: At<Box<dyn kinds::Task>>,
}

impl Step {
    pub fn exercise(&self) -> Exercise<'_> {
        self.task.value.exercise()
    }

    /// For a step that is drawn anew each time, this time's step.
    pub fn drawn(&self, oracle: &dyn Oracle, rng: &mut Pcg64Mcg) -> Option<Step> {
        let Exercise::Draw(topic, rules) = self.exercise() else { return None };
        let drawn = topic.draw(rules, oracle, rng);
        let text = if self.text.is_empty() { drawn.text } else { format!("{}\n{}", self.text, drawn.text) };
        Some(Step { id: self.id.clone(), text, hint: self.hint.clone(), ..drawn })
    }

    /// The author's hint.
    pub fn hint(&self) -> Option<&str> {
        self.hint.as_ref().map(|hint| hint.value.as_str())
    }

    /// The author's words for this wrong answer.
    pub fn reply_to(&self, answer: &Value) -> Option<&str> {
        self.wrong.iter().find(|(wrong, _)| wrong.value == *answer).map(|(_, text)| text.as_str())
    }
}

/// Something from a file, with the bytes that it came from.
#[derive(Clone, Debug)]
struct At<T> {
    span: Range<usize>,
    value: T,
}

/// A message about some bytes of a lesson's file.
type Flaw = At<String>;

impl<T> At<T> {
    fn flaw(&self, message: impl Into<String>) -> Flaw {
        At { span: self.span.clone(), value: message.into() }
    }
}
