//! One step of a lesson: what it shows, what it asks, and its author's words.

use super::fact::Claim;
use super::format::At;
use super::kinds::Task;
use crate::exercise::Value;
use crate::rules::{Line, Place, Position};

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
    pub shows_overflow: bool,
    pub(super) hint: Option<At<String>>,
    pub success: Option<String>,
    /// The author's own words for particular wrong answers.
    pub(super) wrong: Vec<(At<Value>, String)>,
    pub(super) claims: Vec<At<Claim>>,
    /// Words that must not be used before this step.
    pub teaches: Vec<String>,
    pub(super) task: At<Task>,
}

impl Step {
    /// A step that no file holds.
    pub(super) fn new(text: String, position: Position, task: Task) -> Step {
        Step {
            id: String::new(),
            review: None,
            text,
            scene: Some(Line::new(position)),
            marks: Vec::new(),
            shows_holdings: false,
            shows_overflow: false,
            hint: None,
            success: None,
            wrong: Vec::new(),
            claims: Vec::new(),
            teaches: Vec::new(),
            task: At::nowhere(task),
        }
    }

    pub fn task(&self) -> &Task {
        &self.task.value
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
