//! A report as CSV, for a spreadsheet.

use super::Report;
use super::mark::Mark;
use crate::progress::Stage;

/// Without it, Excel reads the file in the local code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

impl Report<'_> {
    /// A row for each learner and a column for each item.
    pub fn csv(&self) -> anyhow::Result<Vec<u8>> {
        let puzzles = self.puzzles();
        let numbered = puzzles.iter().map(|puzzle| {
            let place = self.packs.iter().find_map(|it| Some((it, it.puzzles.iter().position(|of| of == puzzle)?)));
            let (pack, at) = place.expect("every puzzle comes from a pack");
            let title = if self.packs.len() > 1 { format!("{} ", pack.title) } else { String::new() };
            format!("{title}#{} {}", at + 1, puzzle.id())
        });
        let items = numbered.chain(self.lessons.iter().map(|lesson| lesson.id().to_owned()));
        let totals =
            ["first try", "with hints", "after a miss", "lessons done", "stars", "answers revealed", "ideas missed"];
        let heading =
            ["profile", "name"].map(String::from).into_iter().chain(items).chain(totals.map(String::from)).collect();
        let rows = self.learners.iter().map(|learner| {
            let (marks, lessons) =
                (learner.marks(&puzzles), Vec::from_iter(self.lessons.iter().map(|it| it.mark(learner.progress))));
            let with = |wanted: &[Mark]| marks.iter().filter(|mark| wanted.contains(mark)).count();
            let totals = [
                with(&[Mark::Solved]),
                with(&[Mark::Hinted]),
                with(&[Mark::Corrected, Mark::Later]),
                lessons.iter().filter(|it| it.status.is_done()).count(),
                lessons.iter().map(|it| usize::from(it.status.stars)).sum(),
                with(&[Mark::Revealed]) + lessons.iter().map(|it| it.revealed).sum::<usize>(),
            ];
            let lessons = lessons.iter().map(|it| match it.status.stage {
                Stage::Done => format!("done: {}", it.words()),
                Stage::NotPassed => it.words(),
                _ => if it.status.steps_done > 0 { "started" } else { "none" }.to_owned(),
            });
            let ideas: Vec<&str> = learner.misses(&puzzles).iter().map(|(topic, _)| topic.idea).collect();
            let results = marks.iter().map(|mark| mark.word().to_owned()).chain(lessons);
            let names = [learner.name.clone(), learner.shown.clone()].into_iter();
            names.chain(results).chain(totals.map(|total| total.to_string())).chain([ideas.join(" ")]).collect()
        });
        write(heading, rows)
    }

    pub fn ideas_csv(&self) -> anyhow::Result<Vec<u8>> {
        let heading = ["idea", "title", "lesson", "misses", "learners"].map(String::from).to_vec();
        let rows = self.ideas_missed().into_iter().map(|missed| {
            let words = [missed.topic.idea, missed.topic.title, missed.topic.lesson].map(String::from);
            words.into_iter().chain([missed.misses, missed.learners].map(|number| number.to_string())).collect()
        });
        write(heading, rows)
    }
}

fn write(heading: Vec<String>, rows: impl Iterator<Item = Vec<String>>) -> anyhow::Result<Vec<u8>> {
    let mut csv = csv::Writer::from_writer(BYTE_ORDER_MARK.as_bytes().to_vec());
    for row in [heading].into_iter().chain(rows) {
        csv.write_record(row.iter().map(|cell| as_text(cell)))?;
    }
    Ok(csv.into_inner()?)
}

/// A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first. In many countries it also
/// begins a new cell at a semicolon.
fn as_text(cell: &str) -> String {
    let guard = |part: &str| if part.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    cell.split_inclusive(';').flat_map(|part| [guard(part), part]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_spreadsheet_would_run_is_changed() {
        let cells = ["=1+1", " +1", "-ana", "@x", "a;=1", "anne-marie", ""];
        assert_eq!(cells.map(as_text), ["'=1+1", "' +1", "'-ana", "'@x", "a;'=1", "anne-marie", ""]);
    }
}
