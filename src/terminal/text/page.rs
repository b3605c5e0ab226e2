//! A page's words as rows.

use super::styled::{Ink, Line};
use super::{Canvas, parts};
use crate::explain::english::words::capitalised;
use crate::ui::page::{Entry, Page};

impl Page {
    /// The title and the status on a rule, or on rows of their own if that is too short for them.
    pub fn heading(&self, canvas: Canvas) -> Vec<Line> {
        let [title, status] = [&self.title, &self.status].map(|text| canvas.clean(text).replace('\n', " "));
        let left = Line::new(Ink::Strong, &title).gap(usize::from(!title.is_empty()));
        let right = Line::default().gap(usize::from(!status.is_empty())).with(Ink::Plain, &status);
        match canvas.width.checked_sub(left.width() + right.width()) {
            Some(spare) => vec![left.with(Ink::Faint, canvas.pick("─", "-").repeat(spare)).then(right)],
            None => [canvas.paragraphs(Ink::Strong, &title), canvas.paragraphs(Ink::Plain, &status)].concat(),
        }
    }

    pub fn text_rows(&self, canvas: Canvas) -> Vec<Line> {
        canvas.paragraphs(Ink::Plain, &self.text)
    }

    /// The feedback, with only the latest so many announcements.
    pub fn feedback_rows(&self, canvas: Canvas, announcements: usize) -> Vec<Line> {
        let mut to_drop = self.announcements().saturating_sub(announcements);
        let mut rows = Vec::new();
        for entry in &self.feedback {
            match entry {
                Entry::Note(tone, text) => rows.extend(canvas.message(*tone, text)),
                Entry::Part(part) => rows.extend(parts::draw(part, canvas)),
                Entry::ToCopy(text) => rows.extend(canvas.wrap(Ink::Plain, text)),
                Entry::Term(term, meaning) => {
                    let term = Line::new(Ink::Strong, format!("{:<13} ", canvas.clean(&capitalised(term))));
                    rows.extend(canvas.hang(term, Ink::Plain, meaning));
                }
                Entry::Ending(text) => rows.extend(canvas.wrap(Ink::Strong, text)),
                Entry::Sown(..) if to_drop > 0 => to_drop -= 1,
                Entry::Sown(view, sower, chain) => {
                    rows.extend(canvas.wrap(view.ink(chain[0].side()), &view.announce(*sower, chain)))
                }
            }
        }
        rows
    }
}
