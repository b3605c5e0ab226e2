//! Where a learner stands with a lesson. Every screen and report reads it from here.

use std::fmt;

use super::mastery::{LessonProgress, LessonResult};
use crate::content::words::count;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Never finished. It may have been begun.
    Unfinished,
    /// Never finished, but the placement test showed that it is not needed.
    PlacedOut,
    /// A test that was finished, but never with its pass mark.
    NotPassed,
    Done,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LessonStatus {
    pub stage: Stage,
    pub steps: usize,
    /// Since it was last finished.
    pub steps_done: usize,
    /// The most that it has earned.
    pub stars: u8,
}

impl LessonStatus {
    pub(super) fn of(lesson: &LessonProgress, steps: &[&str], pass_mark: Option<usize>) -> LessonStatus {
        let stage = match &lesson.results[..] {
            [] if lesson.is_placed_out => Stage::PlacedOut,
            [] => Stage::Unfinished,
            results if results.iter().any(|result| result.passes(pass_mark, steps.len())) => Stage::Done,
            _ => Stage::NotPassed,
        };
        LessonStatus {
            stage,
            steps: steps.len(),
            steps_done: steps.iter().filter(|&&step| lesson.steps.contains_key(step)).count(),
            stars: lesson.results.iter().map(LessonResult::stars).max().unwrap_or(0),
        }
    }

    /// Whether it has been finished and, if it is a test, passed.
    pub fn is_done(self) -> bool {
        self.stage == Stage::Done
    }

    /// Whether it has been gone through to the end, passed or not.
    pub fn is_finished(self) -> bool {
        matches!(self.stage, Stage::Done | Stage::NotPassed)
    }

    /// Whether its chapter can be complete without more work on it.
    pub fn is_settled(self) -> bool {
        matches!(self.stage, Stage::Done | Stage::PlacedOut)
    }

    /// The steps that have ever been done.
    pub fn steps_reached(self) -> usize {
        if self.is_finished() { self.steps } else { self.steps_done }
    }
}

/// "done", "3 of 6 steps" or "6 steps".
impl fmt::Display for LessonStatus {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let steps = count(self.steps as i64, "step");
        formatter.pad(&match (self.stage, self.steps_done) {
            (Stage::Unfinished, 0) => steps,
            (Stage::PlacedOut, 0) => "placed out".to_owned(),
            (Stage::NotPassed, 0) => "done, not passed".to_owned(),
            (Stage::Done, 0) => "done".to_owned(),
            (Stage::Unfinished | Stage::PlacedOut, done) => format!("{done} of {steps}"),
            (Stage::NotPassed, done) => format!("not passed; again, {done} of {steps}"),
            (Stage::Done, done) => format!("done; again, {done} of {steps}"),
        })
    }
}
