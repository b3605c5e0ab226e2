//! A report for people: a table for each pack, one for the lessons, and the ideas most missed.

use super::{Learner, Missed, Report, SetPack};
use crate::explain::english::words::count;
use crate::flow::status::status;
use crate::lesson::Lesson;
use crate::progress::PuzzleResult;
use crate::progress::{LessonStatus, Stage};
use crate::ui::figure::{Role, Table};
use crate::ui::{Part, Section};

/// How many ideas are named under the tables.
const MOST_IDEAS: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Solved,
    Hinted,
    Later,
    Missed,
    Untried,
}

const MARKS: [(Mark, &str, &str); 5] = [
    (Mark::Solved, "+", "solved"),
    (Mark::Hinted, "h", "solved with hints"),
    (Mark::Missed, "x", "missed"),
    (Mark::Later, "r", "missed, then solved another time"),
    (Mark::Untried, ".", "not tried"),
];

impl Mark {
    fn of(result: Option<&PuzzleResult>) -> Mark {
        match result {
            None => Mark::Untried,
            Some(PuzzleResult { solved: true, hints: 0, .. }) => Mark::Solved,
            Some(PuzzleResult { solved: true, .. }) => Mark::Hinted,
            Some(PuzzleResult { ever_solved: true, .. }) => Mark::Later,
            Some(_) => Mark::Missed,
        }
    }

    fn sign(self) -> String {
        MARKS.iter().filter(|(mark, ..)| *mark == self).map(|(_, sign, _)| *sign).collect()
    }
}

impl Report<'_> {
    pub fn sections(&self) -> Vec<Section> {
        let packs = self.packs.iter().map(|pack| Section { title: pack.title.clone(), parts: self.pack(pack) });
        let lessons = (!self.lessons.is_empty()).then(|| Section { title: "Lessons".into(), parts: self.lessons() });
        packs.chain(lessons).chain((!self.packs.is_empty()).then(|| self.ideas_section(Some(MOST_IDEAS)))).collect()
    }

    pub fn ideas_section(&self, most: Option<usize>) -> Section {
        let told = |Missed { topic, misses, learners }: Missed| {
            let (times, learners) = (count(misses as i64, "time"), count(learners as i64, "learner"));
            Part::Prose(format!("{}: {times}, by {learners} (kalah learn {})", topic.title, topic.lesson))
        };
        let mut parts: Vec<Part> = self.ideas_missed().into_iter().take(most.unwrap_or(usize::MAX)).map(told).collect();
        if parts.is_empty() {
            parts.push(Part::Prose("No puzzle has been missed.".to_owned()));
        }
        Section { title: "Ideas most missed".to_owned(), parts }
    }

    fn pack(&self, pack: &SetPack) -> Vec<Part> {
        let marks = |learner: &Learner| pack.puzzles.iter().map(|it| Mark::of(learner.result(it))).collect::<Vec<_>>();
        let clauses = |learner: &Learner| {
            let marks = marks(learner);
            let told = MARKS.iter().filter(|(mark, ..)| marks.contains(mark)).map(|(mark, _, meaning)| {
                let numbers = (1..).zip(&marks).filter(|(_, it)| *it == mark).map(|(number, _)| format!("{number}"));
                format!("{meaning} {}", numbers.collect::<Vec<_>>().join(", "))
            });
            told.collect()
        };
        let cells = |learner: &Learner| {
            let marks = marks(learner);
            let solved = marks.iter().filter(|mark| matches!(mark, Mark::Solved | Mark::Hinted)).count();
            [format!("{solved}/{}", marks.len())].into_iter().chain(marks.into_iter().map(Mark::sign)).collect()
        };
        let headings = ["Solved".to_owned()].into_iter().chain((1..=pack.puzzles.len()).map(|it| it.to_string()));
        let key = MARKS.map(|(_, sign, meaning)| format!("{sign} {meaning}")).join("; ");
        vec![self.table(headings, cells, clauses), Part::Break, Part::Prose(format!("First tries: {key}."))]
    }

    fn lessons(&self) -> Vec<Part> {
        let cells = |learner: &Learner| -> Vec<String> {
            let cell = |lesson: &&Lesson| match status(learner.progress, lesson) {
                LessonStatus { stage: Stage::Done, .. } => "done".to_owned(),
                LessonStatus { stage: Stage::NotPassed, .. } => "not passed".to_owned(),
                LessonStatus { steps_done: 0, .. } => "not begun".to_owned(),
                begun => begun.to_string(),
            };
            self.lessons.iter().map(cell).collect()
        };
        let told = |(lesson, cell): (&&Lesson, String)| format!("{}, {cell}", lesson.title);
        let clauses = |learner: &Learner| self.lessons.iter().zip(cells(learner)).map(told).collect();
        vec![self.table(self.lessons.iter().map(|lesson| lesson.id.clone()), cells, clauses)]
    }

    /// A row of `cells` for each learner, or a sentence of `clauses`.
    fn table(
        &self,
        headings: impl Iterator<Item = String>,
        cells: impl Fn(&Learner) -> Vec<String>,
        clauses: impl Fn(&Learner) -> Vec<String>,
    ) -> Part {
        let columns = [(String::new(), Role::Name)].into_iter().chain(headings.map(|heading| (heading, Role::Value)));
        let rows = self.learners.iter().map(|learner| [vec![learner.shown.clone()], cells(learner)].concat());
        let sentences =
            self.learners.iter().map(|learner| format!("{}: {}.", learner.shown, clauses(learner).join("; ")));
        Table::new(columns, rows).with_words(sentences)
    }
}
