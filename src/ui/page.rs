//! What a page holds, apart from any size it is shown at.

use super::board::Scene;
use super::styled::{Ink, Line};
use super::{BoardView, Canvas, Sower, Tone};
use crate::explain::english::words::capitalised;
use crate::rules::Sowing;

/// One piece of feedback.
#[derive(Clone, Debug)]
pub enum Entry {
    Note(Tone, String),
    Block(Vec<String>),
    ToCopy(String),
    /// A term and its meaning.
    Term(&'static str, &'static str),
    /// One side's sowings in a row. These give way when room is short.
    Sown(BoardView, Sower, Vec<Sowing>),
    /// The sweep and the final score.
    Ending(String),
}

#[derive(Clone, Debug, Default)]
pub struct Page {
    pub title: String,
    pub status: String,
    pub text: String,
    pub scene: Option<Scene>,
    pub feedback: Vec<Entry>,
}

impl Page {
    /// Announces a sowing, on the line of the one before if it goes on with that chain.
    pub fn announce(&mut self, view: &BoardView, sowing: &Sowing, sower: Sower) {
        let leads_here = |last: &Sowing| last.is_extra_move() && last.after() == sowing.before();
        match self.feedback.last_mut() {
            Some(Entry::Sown(_, by, chain)) if *by == sower && chain.last().is_some_and(leads_here) => {
                chain.push(*sowing)
            }
            _ => self.feedback.push(Entry::Sown(view.clone(), sower, vec![*sowing])),
        }
        self.feedback.extend(view.conclude(sowing).map(Entry::Ending));
    }

    pub fn announcements(&self) -> usize {
        self.feedback.iter().filter(|entry| matches!(entry, Entry::Sown(..))).count()
    }

    /// Whether there is feedback that the board does not show as well.
    pub fn has_words(&self) -> bool {
        self.announcements() < self.feedback.len()
    }

    /// The title and the status on a rule, or on rows of their own if that is too short for them.
    pub fn heading(&self, canvas: Canvas) -> Vec<Line> {
        let [title, status] = [&self.title, &self.status].map(|text| canvas.clean(text).replace('\n', " "));
        let left = Line::new(Ink::Strong, &title).gap(usize::from(!title.is_empty()));
        let right = Line::default().gap(usize::from(!status.is_empty())).with(Ink::Plain, &status);
        match canvas.width.checked_sub(left.width() + right.width()) {
            Some(spare) => vec![left.with(Ink::Faint, canvas.pick("─", "-").repeat(spare)).then(right)],
            None => [paragraphs(canvas, Ink::Strong, &title), paragraphs(canvas, Ink::Plain, &status)].concat(),
        }
    }

    pub fn text_rows(&self, canvas: Canvas) -> Vec<Line> {
        paragraphs(canvas, Ink::Plain, &self.text)
    }

    /// The feedback, with only the latest so many announcements.
    pub fn feedback_rows(&self, canvas: Canvas, announcements: usize) -> Vec<Line> {
        let mut to_drop = self.announcements().saturating_sub(announcements);
        let mut rows = Vec::new();
        for entry in &self.feedback {
            match entry {
                Entry::Note(tone, text) => rows.extend(canvas.message(*tone, text)),
                Entry::Block(lines) => rows.extend(lines.iter().flat_map(|line| canvas.wrap(Ink::Plain, line))),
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

/// Wrapped text, and no row at all for none.
pub fn paragraphs(canvas: Canvas, ink: Ink, text: &str) -> Vec<Line> {
    if text.is_empty() { Vec::new() } else { canvas.wrap(ink, text) }
}
