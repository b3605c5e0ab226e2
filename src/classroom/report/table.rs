//! A report for people: a table for each pack, some for the lessons, and the ideas most missed.

use super::mark::{Mark, SetLesson};
use super::{Learner, Missed, Report, SetPack};
use crate::explain::english::words::count;
use crate::ui::figure::{Role, Table};
use crate::ui::{Part, Section};

/// How many ideas are named under the tables.
const MOST_IDEAS: usize = 5;
const LESSONS_A_TABLE: usize = 3;

impl Report<'_> {
    pub fn sections(&self) -> Vec<Section> {
        let packs = self.packs.iter().map(|pack| Section { title: pack.title.clone(), parts: self.pack(pack) });
        let lessons =
            (!self.lessons.is_empty()).then(|| Section { title: "Lessons".into(), parts: self.all_lessons() });
        packs.chain(lessons).chain((!self.packs.is_empty()).then(|| self.ideas_section(Some(MOST_IDEAS)))).collect()
    }

    pub fn ideas_section(&self, most: Option<usize>) -> Section {
        let told = |missed: Missed| Part::Prose(format!("{} (kalah learn {})", missed.words(), missed.lesson()));
        let mut parts: Vec<Part> = self.ideas_missed().into_iter().take(most.unwrap_or(usize::MAX)).map(told).collect();
        if parts.is_empty() {
            parts.push(Part::Prose("No puzzle has been missed.".to_owned()));
        }
        Section { title: "Ideas most missed".to_owned(), parts }
    }

    fn pack(&self, pack: &SetPack) -> Vec<Part> {
        let clauses = |learner: &Learner| {
            let marks = learner.marks(&pack.puzzles);
            let told = Mark::ALL.iter().filter(|mark| marks.contains(mark)).map(|mark| {
                let numbers = (1..).zip(&marks).filter(|(_, it)| *it == mark).map(|(number, _)| format!("{number}"));
                format!("{} {}", mark.meaning(), numbers.collect::<Vec<_>>().join(", "))
            });
            told.collect()
        };
        let cells = |learner: &Learner| {
            let marks = learner.marks(&pack.puzzles);
            let solved = marks.iter().filter(|mark| mark.is_first_try()).count();
            [format!("{solved}/{}", marks.len())].into_iter().chain(marks.iter().map(|it| it.sign().into())).collect()
        };
        let headings = ["Solved".to_owned()].into_iter().chain((1..=pack.puzzles.len()).map(|it| it.to_string()));
        let key = Mark::ALL.map(|mark| format!("{} {}", mark.sign(), mark.meaning())).join("; ");
        vec![self.table(headings, cells, clauses), Part::Break, Part::Prose(format!("Key: {key}."))]
    }

    fn all_lessons(&self) -> Vec<Part> {
        let shown = self.lessons_shown();
        let mut parts: Vec<Part> =
            shown.chunks(LESSONS_A_TABLE).flat_map(|it| [self.some_lessons(it), Part::Break]).collect();
        parts.push(Part::Prose(match self.lessons.len() - shown.len() {
            0 => "A lesson earns up to 3 stars. A step is revealed if its answer was asked for.".to_owned(),
            rest => format!(
                "Nothing is assigned, so this is the course. Nobody has begun {}.",
                count(rest as i64, "lesson")
            ),
        }));
        parts
    }

    fn some_lessons(&self, lessons: &[&SetLesson]) -> Part {
        let cells = |learner: &Learner| Vec::from_iter(lessons.iter().map(|it| it.mark(learner.progress).words()));
        let told = |(lesson, cell): (&&SetLesson, String)| format!("{}, {cell}", lesson.title);
        let clauses = |learner: &Learner| lessons.iter().zip(cells(learner)).map(told).collect();
        self.table(lessons.iter().map(|lesson| lesson.id().to_owned()), cells, clauses)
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
