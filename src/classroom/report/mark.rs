//! How one learner did in one puzzle or lesson.

use crate::explain::english::words::count;
use crate::progress::{LessonStatus, Progress, PuzzleResult, Slip, Stage};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Solved,
    Hinted,
    Corrected,
    Later,
    Revealed,
    Missed,
    Untried,
}

impl Mark {
    pub const ALL: [Mark; 7] =
        [Mark::Solved, Mark::Hinted, Mark::Corrected, Mark::Later, Mark::Revealed, Mark::Missed, Mark::Untried];

    pub fn of(result: Option<&PuzzleResult>) -> Mark {
        match result {
            None => Mark::Untried,
            Some(PuzzleResult { solved: true, hints: 0, .. }) => Mark::Solved,
            Some(PuzzleResult { solved: true, .. }) => Mark::Hinted,
            Some(PuzzleResult { is_corrected: true, .. }) => Mark::Corrected,
            Some(PuzzleResult { ever_solved: true, .. }) => Mark::Later,
            Some(PuzzleResult { slip: Some(Slip::Revealed), .. }) => Mark::Revealed,
            Some(_) => Mark::Missed,
        }
    }

    /// Its sign in a table, its word for a script, and its meaning.
    fn names(self) -> [&'static str; 3] {
        match self {
            Mark::Solved => ["+", "solved", "solved at once"],
            Mark::Hinted => ["h", "hinted", "solved with hints"],
            Mark::Corrected => ["c", "corrected", "missed, then corrected"],
            Mark::Later => ["r", "later", "missed, then solved another time"],
            Mark::Revealed => ["a", "revealed", "asked for the answer"],
            Mark::Missed => ["x", "missed", "missed"],
            Mark::Untried => [".", "none", "not tried"],
        }
    }

    pub fn sign(self) -> &'static str {
        self.names()[0]
    }

    pub fn word(self) -> &'static str {
        self.names()[1]
    }

    pub fn meaning(self) -> &'static str {
        self.names()[2]
    }

    pub fn is_first_try(self) -> bool {
        matches!(self, Mark::Solved | Mark::Hinted)
    }
}

/// A lesson, as far as a report needs it.
pub struct SetLesson {
    pub key: String,
    pub title: String,
    pub steps: Vec<String>,
    pub pass_mark: Option<usize>,
}

pub struct LessonMark {
    pub status: LessonStatus,
    /// The steps whose answer was asked for, the time that it earned the most stars.
    pub revealed: usize,
}

impl SetLesson {
    pub fn id(&self) -> &str {
        self.key.trim_start_matches("file:")
    }

    pub fn mark(&self, progress: &Progress) -> LessonMark {
        let steps: Vec<&str> = self.steps.iter().map(String::as_str).collect();
        let best = progress.lesson_results(&self.key).iter().max_by_key(|result| result.stars());
        LessonMark {
            status: progress.lesson_status(&self.key, &steps, self.pass_mark),
            revealed: best.map_or(0, |result| result.revealed),
        }
    }
}

impl LessonMark {
    /// "3 stars", "1 star, 2 revealed", "2 of 5 steps".
    pub fn words(&self) -> String {
        let stars = count(i64::from(self.status.stars), "star");
        match (self.status.stage, self.revealed) {
            (Stage::Done, 0) => stars,
            (Stage::Done, all) if all >= self.status.steps => "all revealed".to_owned(),
            (Stage::Done, some) => format!("{stars}, {some} revealed"),
            (Stage::NotPassed, _) => "not passed".to_owned(),
            (Stage::Unfinished, _) if self.status.steps_done == 0 => "not begun".to_owned(),
            _ => self.status.to_string(),
        }
    }
}
