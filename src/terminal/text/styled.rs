//! Text with a role for each part. What colour a role gets is the terminal's business.

use std::ops::Range;

use textwrap::core::display_width;

use crate::rules::Place;

/// The part that some text plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Plain,
    Strong,
    Faint,
    Seed,
    /// Belongs to the side at the bottom.
    Near,
    /// Belongs to the side at the top.
    Far,
    Cursor,
    Selected,
    Right,
    Wrong,
    Notice,
    /// The character before which typing goes.
    Caret,
}

/// What a part of the screen is to the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Place(Place),
    Choice(usize),
    /// The same as typing this word.
    Word(&'static str),
    Enter,
    PageUp,
    PageDown,
}

/// One row of the screen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    spans: Vec<(Ink, String)>,
    /// Each with its columns.
    targets: Vec<(Range<usize>, Target)>,
}

impl Line {
    pub fn new(ink: Ink, text: impl AsRef<str>) -> Line {
        Line::default().with(ink, text)
    }

    pub fn with(mut self, ink: Ink, text: impl AsRef<str>) -> Line {
        match (self.spans.last_mut(), text.as_ref()) {
            (_, "") => {}
            (Some((last, so_far)), text) if *last == ink => so_far.push_str(text),
            (_, text) => self.spans.push((ink, text.to_owned())),
        }
        self
    }

    pub fn then(mut self, rest: Line) -> Line {
        for (columns, target) in rest.targets {
            let start = self.width();
            self.targets.push((start + columns.start..start + columns.end, target));
        }
        rest.spans.into_iter().fold(self, |line, (ink, text)| line.with(ink, text))
    }

    /// The same, with all of it a target.
    pub fn at(self, target: Target) -> Line {
        Line { targets: vec![(0..self.width(), target)], ..self }
    }

    pub fn target_at(&self, column: usize) -> Option<Target> {
        self.targets.iter().find(|(columns, _)| columns.contains(&column)).map(|&(_, target)| target)
    }

    /// The column of the caret, if it is on this row.
    pub fn caret(&self) -> Option<usize> {
        let at = self.spans.iter().position(|&(ink, _)| ink == Ink::Caret)?;
        Some(self.spans[..at].iter().map(|(_, text)| display_width(text)).sum())
    }

    pub fn gap(self, columns: usize) -> Line {
        self.with(Ink::Plain, " ".repeat(columns))
    }

    /// In the middle of `width` columns, with `fill` on both sides.
    pub fn centred(self, width: usize, ink: Ink, fill: &str) -> Line {
        let spare = width.saturating_sub(self.width());
        Line::new(ink, fill.repeat(spare / 2)).then(self).with(ink, fill.repeat(spare - spare / 2))
    }

    pub fn width(&self) -> usize {
        self.spans.iter().map(|(_, text)| display_width(text)).sum()
    }

    pub fn spans(&self) -> impl Iterator<Item = (Ink, &str)> {
        self.spans.iter().map(|(ink, text)| (*ink, text.as_str()))
    }
}

impl FromIterator<Line> for Line {
    fn from_iter<I: IntoIterator<Item = Line>>(parts: I) -> Line {
        parts.into_iter().fold(Line::default(), Line::then)
    }
}
