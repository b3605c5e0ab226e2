//! Who has done what in some packs and lessons.

mod sheet;
mod table;

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use serde::Serialize;

use crate::explain::reason::Idea;
use crate::flow::status::status;
use crate::lesson::Lesson;
use crate::progress::{Progress, PuzzleResult};
use crate::puzzle::Puzzle;
use crate::rules::RuleSet;

/// A profile, or someone's export.
pub struct Learner<'a> {
    /// As scripts see it.
    pub name: String,
    /// As people see it.
    pub shown: String,
    pub progress: &'a Progress,
}

pub struct SetPack {
    pub title: String,
    pub puzzles: Vec<Puzzle>,
}

pub struct Report<'a> {
    pub learners: Vec<Learner<'a>>,
    pub packs: Vec<SetPack>,
    pub lessons: Vec<&'a Lesson>,
}

/// One learner's result in one puzzle or lesson.
#[derive(Serialize)]
pub struct Row<'a> {
    profile: &'a str,
    item: String,
    result: &'static str,
    #[serde(flatten)]
    detail: Option<Detail>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Detail {
    Puzzle {
        hints: u8,
        ever_solved: bool,
        idea: Option<&'static str>,
    },
    Lesson {
        steps: usize,
        steps_done: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        passed: Option<bool>,
    },
}

impl Row<'_> {
    /// The result in one cell, which has no room to say beside it whether a test was passed.
    fn cell(&self) -> &'static str {
        match self.detail {
            Some(Detail::Lesson { passed: Some(false), .. }) if self.result == "done" => "not passed",
            _ => self.result,
        }
    }
}

/// What a miss is put down to: its idea or, where none was recorded, the puzzle's kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
struct Topic {
    idea: &'static str,
    title: &'static str,
    lesson: &'static str,
}

impl Topic {
    fn missed(puzzle: &Puzzle, result: &PuzzleResult) -> Option<Topic> {
        let named = |name: &str| Idea::ALL.into_iter().find(|idea| idea.name() == name);
        let kind = puzzle.kind;
        (!result.solved).then(|| match result.idea.as_deref().and_then(named).or_else(|| named(kind.name())) {
            Some(idea) => Topic { idea: idea.name(), title: idea.title(), lesson: idea.lesson() },
            None => Topic { idea: kind.name(), title: kind.title(), lesson: kind.lesson(RuleSet::Standard) },
        })
    }
}

#[derive(Serialize)]
pub struct Missed {
    #[serde(flatten)]
    topic: Topic,
    misses: usize,
    learners: usize,
}

impl Report<'_> {
    /// Learner by learner: the puzzles, then the lessons.
    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        let puzzles = self.puzzles();
        self.learners.iter().flat_map(move |learner| self.rows_of(learner, &puzzles))
    }

    /// The commonest first.
    pub fn ideas_missed(&self) -> Vec<Missed> {
        let (puzzles, mut all) = (self.puzzles(), BTreeMap::new());
        for learner in &self.learners {
            for (topic, misses) in learner.misses(&puzzles) {
                let missed = all.entry(topic).or_insert(Missed { topic, misses: 0, learners: 0 });
                missed.misses += misses;
                missed.learners += 1;
            }
        }
        let mut all: Vec<Missed> = all.into_values().collect();
        all.sort_by_key(|missed| Reverse((missed.misses, missed.learners)));
        all
    }

    /// Each once, even if it is in two packs.
    fn puzzles(&self) -> Vec<Puzzle> {
        let mut seen = HashSet::new();
        self.packs.iter().flat_map(|pack| &pack.puzzles).copied().filter(|&puzzle| seen.insert(puzzle)).collect()
    }

    fn rows_of<'a>(&self, learner: &'a Learner, puzzles: &[Puzzle]) -> Vec<Row<'a>> {
        let profile = learner.name.as_str();
        let puzzles = puzzles.iter().map(|puzzle| {
            let result = learner.result(puzzle);
            let detail = result.map(|result| Detail::Puzzle {
                hints: result.hints,
                ever_solved: result.ever_solved,
                idea: Topic::missed(puzzle, result).map(|topic| topic.idea),
            });
            Row { profile, item: puzzle.id(), result: PuzzleResult::word(result), detail }
        });
        let lessons = self.lessons.iter().map(|lesson| {
            let status = status(learner.progress, lesson);
            let (steps, steps_done) = (status.steps, status.steps_reached());
            let result = match steps_done {
                _ if status.is_finished() => "done",
                0 => "none",
                _ => "started",
            };
            let passed = lesson.pass_mark.map(|_| status.is_done());
            Row { profile, item: lesson.id.clone(), result, detail: Some(Detail::Lesson { steps, steps_done, passed }) }
        });
        puzzles.chain(lessons).collect()
    }
}

impl Learner<'_> {
    fn result(&self, puzzle: &Puzzle) -> Option<&PuzzleResult> {
        self.progress.result(&puzzle.id())
    }

    /// How often each topic was missed, the commonest first.
    fn misses(&self, puzzles: &[Puzzle]) -> Vec<(Topic, usize)> {
        let mut misses = BTreeMap::new();
        for topic in puzzles.iter().filter_map(|puzzle| Topic::missed(puzzle, self.result(puzzle)?)) {
            *misses.entry(topic).or_insert(0) += 1;
        }
        let mut misses: Vec<_> = misses.into_iter().collect();
        misses.sort_by_key(|&(_, times)| Reverse(times));
        misses
    }
}
