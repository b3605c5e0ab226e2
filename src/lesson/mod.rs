//! Lessons: their TOML format, the kinds of step, and the proof of all that they say. The learner is always south.

mod course;
pub mod drill;
mod fact;
mod format;
mod judge;
mod kinds;
mod load;
mod prose;
mod prove;
mod stage;
#[cfg(test)]
mod tests;

use std::ops::Range;

pub use course::{built_in_sources, course, find};
pub use prove::check;
pub use stage::{Finish, Stage};

use crate::puzzle::Kind;
use crate::rules::{Place, Side};
use crate::ui::Holdings;
use fact::{Claim, Line, Value};

/// A commented lesson for an author to start from.
pub const TEMPLATE: &str = include_str!("template.toml");

const LEARNER: Side = Side::South;

#[derive(Debug)]
pub struct Lesson {
    pub id: String,
    pub title: String,
    pub chapter: String,
    pub recap: String,
    pub practice: Practice,
    pub steps: Vec<Step>,
    /// Its place in the course.
    order: Option<u32>,
    /// Whether it is one of [`course`], rather than read from a file.
    is_built_in: bool,
    /// Every piece of prose, with the index of the step in which it is shown.
    prose: Vec<(usize, At<String>)>,
}

impl Lesson {
    /// What its progress is stored under. No id has a colon, so a file never stands in for a built-in lesson.
    pub fn key(&self) -> String {
        if self.is_built_in { self.id.clone() } else { format!("file:{}", self.id) }
    }
}

/// What is offered after a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Practice {
    Drill,
    /// Of one kind, or of any.
    Puzzles(Option<Kind>),
}

#[derive(Debug)]
pub struct Step {
    pub id: String,
    /// The id of the lesson to go back to after a miss.
    pub review: Option<String>,
    text: String,
    /// The sowings shown before the learner acts, which end at the step's position; `None` with no board.
    scene: Option<Line>,
    marks: Vec<Place>,
    holdings: Holdings,
    hint: Option<At<String>>,
    success: Option<String>,
    /// The author's own words for particular wrong answers.
    wrong: Vec<(At<Value>, String)>,
    claims: Vec<At<Claim>>,
    /// Words that must not be used before this step.
    teaches: Vec<String>,
    task: At<Box<dyn kinds::Task>>,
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
