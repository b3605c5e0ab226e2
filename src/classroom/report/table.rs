//! A report for people: a table for each pack, one for the lessons, and the ideas most missed.

use console::{Alignment, measure_text_width, pad_str};

use super::{Learner, Missed, Report, SetPack};
use crate::explain::english::words::count;
use crate::flow::learn::{is_passed, standing, steps_done};
use crate::flow::stats::{Part, Section};
use crate::lesson::Lesson;
use crate::progress::PuzzleResult;
use crate::ui::Canvas;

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
    pub fn sections(&self, canvas: Canvas) -> Vec<Section> {
        let packs = self.packs.iter().map(|pack| Section { title: pack.title.clone(), parts: self.pack(pack, canvas) });
        let lessons =
            (!self.lessons.is_empty()).then(|| Section { title: "Lessons".into(), parts: self.lessons(canvas) });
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

    fn pack(&self, pack: &SetPack, canvas: Canvas) -> Vec<Part> {
        let marks = |learner: &Learner| pack.puzzles.iter().map(|it| Mark::of(learner.result(it))).collect::<Vec<_>>();
        if canvas.plain {
            return self.sentences(|learner| {
                let marks = marks(learner);
                let told = MARKS.iter().filter(|(mark, ..)| marks.contains(mark)).map(|(mark, _, meaning)| {
                    let numbers =
                        (1..).zip(&marks).filter(|(_, it)| *it == mark).map(|(number, _)| format!("{number}"));
                    format!("{meaning} {}", numbers.collect::<Vec<_>>().join(", "))
                });
                told.collect()
            });
        }
        let headings = ["Solved".to_owned()].into_iter().chain((1..=pack.puzzles.len()).map(|it| format!("{it:2}")));
        let table = self.grid(headings.collect(), canvas, |learner| {
            let marks = marks(learner);
            let solved = marks.iter().filter(|mark| matches!(mark, Mark::Solved | Mark::Hinted)).count();
            [format!("{solved}/{}", marks.len())].into_iter().chain(marks.into_iter().map(Mark::sign)).collect()
        });
        let table = [table, vec![String::new()]].concat();
        let key = MARKS.map(|(_, sign, meaning)| format!("{sign} {meaning}")).join("; ");
        vec![Part::Drawing(table), Part::Prose(format!("First tries: {key}."))]
    }

    fn lessons(&self, canvas: Canvas) -> Vec<Part> {
        let cells = |learner: &Learner| -> Vec<String> {
            let cell = |lesson: &&Lesson| match steps_done(learner.progress, lesson) {
                _ if is_passed(learner.progress, lesson) => "done".to_owned(),
                _ if learner.progress.is_lesson_done(&lesson.key()) => "not passed".to_owned(),
                0 => "not begun".to_owned(),
                _ => standing(learner.progress, lesson),
            };
            self.lessons.iter().map(cell).collect()
        };
        if canvas.plain {
            let told = |(lesson, cell): (&&Lesson, String)| format!("{}, {cell}", lesson.title);
            return self.sentences(|learner| self.lessons.iter().zip(cells(learner)).map(told).collect());
        }
        let spaced = |learner: &Learner| cells(learner).iter().map(|cell| format!(" {cell}")).collect();
        vec![Part::Drawing(self.grid(
            self.lessons.iter().map(|lesson| format!(" {}", lesson.id)).collect(),
            canvas,
            spaced,
        ))]
    }

    fn sentences(&self, clauses: impl Fn(&Learner) -> Vec<String>) -> Vec<Part> {
        self.learners.iter().map(|it| Part::Prose(format!("{}: {}.", it.shown, clauses(it).join("; ")))).collect()
    }

    /// A row for each learner. Columns that do not fit go on in another table below.
    fn grid(&self, headings: Vec<String>, canvas: Canvas, cells: impl Fn(&Learner) -> Vec<String>) -> Vec<String> {
        let learners = self.learners.iter().map(|learner| (learner.shown.as_str(), cells(learner)));
        let rows: Vec<(&str, Vec<String>)> = [("", headings)].into_iter().chain(learners).collect();
        let names = rows.iter().map(|(name, _)| measure_text_width(name)).max().unwrap_or(0).min(canvas.width / 2);
        let widest = |column: usize| rows.iter().map(|(_, cells)| measure_text_width(&cells[column])).max();
        let widths: Vec<usize> = (0..rows[0].1.len()).map(|column| widest(column).unwrap_or(0) + 1).collect();
        let (mut lines, mut first) = (Vec::new(), 0);
        while first < widths.len() {
            let ends = widths[first..].iter().scan(names + 1, |end, width| {
                *end += width;
                Some(*end)
            });
            let columns = first..first + ends.take_while(|&end| end <= canvas.width).count().max(1);
            lines.extend((first > 0).then(String::new));
            lines.extend(rows.iter().map(|(name, cells)| {
                let name = pad_str(name, names, Alignment::Left, (measure_text_width(name) > names).then_some(".."));
                let cells = columns.clone().map(|at| pad_str(&cells[at], widths[at], Alignment::Right, None));
                format!("{name} {}", cells.collect::<String>())
            }));
            first = columns.end;
        }
        lines
    }
}
