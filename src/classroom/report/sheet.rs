//! A report as CSV, for a spreadsheet.

use super::Report;
use crate::puzzle::Puzzle;

impl Report<'_> {
    /// A row for each learner and a column for each item.
    pub fn csv(&self) -> anyhow::Result<Vec<u8>> {
        let puzzles = self.puzzles();
        let items = puzzles.iter().map(Puzzle::id).chain(self.lessons.iter().map(|lesson| lesson.id.clone()));
        let heading = ["profile".to_owned()].into_iter().chain(items).chain(["ideas missed".to_owned()]).collect();
        let rows = self.learners.iter().map(|learner| {
            let results = self.rows_of(learner, &puzzles).into_iter().map(|row| row.cell().to_owned());
            let ideas: Vec<&str> = learner.misses(&puzzles).iter().map(|(topic, _)| topic.idea).collect();
            [learner.name.clone()].into_iter().chain(results).chain([ideas.join(" ")]).collect()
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
    let mut csv = csv::Writer::from_writer(Vec::new());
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
