//! Text with a role for each part. What colour a role gets is the terminal's business.

use textwrap::core::display_width;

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
}

/// One row of the screen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line(Vec<(Ink, String)>);

impl Line {
    pub fn new(ink: Ink, text: impl AsRef<str>) -> Line {
        Line::default().with(ink, text)
    }

    pub fn with(mut self, ink: Ink, text: impl AsRef<str>) -> Line {
        match (self.0.last_mut(), text.as_ref()) {
            (_, "") => {}
            (Some((last, so_far)), text) if *last == ink => so_far.push_str(text),
            (_, text) => self.0.push((ink, text.to_owned())),
        }
        self
    }

    pub fn then(self, rest: Line) -> Line {
        rest.0.into_iter().fold(self, |line, (ink, text)| line.with(ink, text))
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
        self.0.iter().map(|(_, text)| display_width(text)).sum()
    }

    pub fn spans(&self) -> impl Iterator<Item = (Ink, &str)> {
        self.0.iter().map(|(ink, text)| (*ink, text.as_str()))
    }
}

impl FromIterator<Line> for Line {
    fn from_iter<I: IntoIterator<Item = Line>>(parts: I) -> Line {
        parts.into_iter().fold(Line::default(), Line::then)
    }
}
