//! Who has done what in some packs and lessons.

mod mark;
mod sheet;
mod table;
mod wrong;

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use serde::Serialize;

pub use self::mark::{Mark, SetLesson};
use crate::content::printable;
use crate::explain::english::words::count;
use crate::explain::reason::Idea;
use crate::flow::assigned::puzzles_of;
use crate::flow::unreadable;
use crate::lesson::{self, Lesson};
use crate::progress::{Class, Progress, PuzzleResult, Store, Work};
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
    pub lessons: Vec<SetLesson>,
    /// Whether it is of the whole course, for want of anything else.
    pub is_course: bool,
    /// How many of the puzzles and lessons that are set this version cannot open.
    pub unread: usize,
}

impl From<&Lesson> for SetLesson {
    fn from(lesson: &Lesson) -> SetLesson {
        let steps = lesson.steps.iter().map(|step| step.id.clone()).collect();
        SetLesson { key: lesson.key(), title: lesson.title.clone(), steps, pass_mark: lesson.pass_mark }
    }
}

/// One learner's result in one puzzle or lesson.
#[derive(Serialize)]
pub struct Row<'a> {
    profile: &'a str,
    name: &'a str,
    item: String,
    result: &'static str,
    #[serde(flatten)]
    detail: Option<Detail>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Detail {
    Puzzle {
        mark: &'static str,
        hints: u8,
        ever_solved: bool,
        idea: Option<&'static str>,
    },
    Lesson {
        steps: usize,
        steps_done: usize,
        stars: u8,
        revealed: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        passed: Option<bool>,
    },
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

impl Missed {
    /// "Feeding them: 3 times, by 2 learners".
    pub fn words(&self) -> String {
        let (times, learners) = (count(self.misses as i64, "time"), count(self.learners as i64, "learner"));
        format!("{}: {times}, by {learners}", self.topic.title)
    }

    pub fn lesson(&self) -> &'static str {
        self.topic.lesson
    }
}

impl<'a> Report<'a> {
    /// Of what is assigned, or else of the course.
    pub fn of_class(class: &Class, learners: Vec<Learner<'a>>) -> Report<'a> {
        let is_course = class.assignments.is_empty();
        let mut report = Report { learners, packs: Vec::new(), lessons: Vec::new(), is_course, unread: 0 };
        for assignment in &class.assignments {
            let (key, title) = (assignment.id.clone(), printable(&assignment.title));
            match &assignment.work {
                Work::Puzzles(set) => {
                    let puzzles = Vec::from_iter(puzzles_of(&title, set).puzzles.iter().map(|it| it.rated.puzzle));
                    report.unread += set.len() - puzzles.len();
                    report.packs.push(SetPack { title, puzzles });
                }
                Work::CourseLesson => match lesson::find(&key) {
                    Some(lesson) => report.lessons.push(lesson.into()),
                    None => report.unread += 1,
                },
                Work::OwnLesson { steps, pass_mark, .. } => {
                    report.lessons.push(SetLesson { key, title, steps: steps.clone(), pass_mark: *pass_mark });
                }
            }
        }
        if is_course {
            report.lessons.extend(lesson::course(RuleSet::Standard).iter().map(SetLesson::from));
        }
        report
    }
}

impl Report<'_> {
    pub fn trouble(&self) -> Option<String> {
        unreadable::note(self.unread, "assigned item")
    }

    /// Of the whole course, people are shown only the lessons that someone has begun.
    pub fn lessons_shown(&self) -> Vec<&SetLesson> {
        let is_begun =
            |it: &SetLesson| self.learners.iter().any(|who| it.mark(who.progress).status.steps_reached() > 0);
        self.lessons.iter().filter(|lesson| !self.is_course || is_begun(lesson)).collect()
    }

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
        let (profile, name) = (learner.name.as_str(), learner.shown.as_str());
        let puzzles = puzzles.iter().map(|puzzle| {
            let result = learner.result(puzzle);
            let detail = result.map(|result| Detail::Puzzle {
                mark: Mark::of(Some(result)).word(),
                hints: result.hints,
                ever_solved: result.ever_solved,
                idea: Topic::missed(puzzle, result).map(|topic| topic.idea),
            });
            Row { profile, name, item: puzzle.id(), result: PuzzleResult::word(result), detail }
        });
        let lessons = self.lessons.iter().map(|lesson| {
            let mark::LessonMark { status, revealed } = lesson.mark(learner.progress);
            let (steps, steps_done) = (status.steps, status.steps_reached());
            let result = match steps_done {
                _ if status.is_finished() => "done",
                0 => "none",
                _ => "started",
            };
            let passed = lesson.pass_mark.map(|_| status.is_done());
            let detail = Some(Detail::Lesson { steps, steps_done, stars: status.stars, revealed, passed });
            Row { profile, name, item: lesson.id().to_owned(), result, detail }
        });
        puzzles.chain(lessons).collect()
    }
}

impl Learner<'_> {
    pub fn of(store: &Store) -> Learner<'_> {
        let profile = store.profile();
        Learner { name: profile.name().to_owned(), shown: profile.to_string(), progress: store.progress() }
    }

    pub fn marks(&self, puzzles: &[Puzzle]) -> Vec<Mark> {
        puzzles.iter().map(|puzzle| Mark::of(self.result(puzzle))).collect()
    }

    pub fn result(&self, puzzle: &Puzzle) -> Option<&PuzzleResult> {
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
