//! Puts rows on the full screen, rewriting only those that changed.

use std::fmt::Write;
use std::io;

use console::Term;

use crate::terminal::{Look, guard};
use crate::ui::Canvas;
use crate::ui::styled::Line;

/// Longer lines are harder to read, and would dwarf the board.
const WIDEST: usize = 78;
/// The narrowest terminal that can spare a column on each side.
const NARROWEST_WITH_MARGIN: usize = 44;

const HIDE_CURSOR: &str = "\x1b[?25l";
/// Also asks for pastes in brackets, which the line editor turns off as it ends.
const START_AFRESH: &str = "\x1b[?25l\x1b[?2004h";

/// When any of this changes, what is on the screen can no longer be trusted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Shape {
    rows: usize,
    columns: usize,
    times_taken: u32,
    resizes: u32,
}

impl Shape {
    fn now() -> Shape {
        let (rows, columns) = Term::stdout().size_checked().unwrap_or((24, 80));
        Shape {
            rows: rows.into(),
            columns: columns.into(),
            times_taken: guard::times_taken(),
            resizes: guard::resizes(),
        }
    }
}

pub struct Glass {
    look: Look,
    shape: Shape,
    /// The rows as last written, if they are still there.
    shown: Option<Vec<String>>,
}

impl Glass {
    pub fn new(look: Look) -> Glass {
        Glass { look, shape: Shape::now(), shown: None }
    }

    pub fn has_changed(&self) -> bool {
        Shape::now() != self.shape
    }

    /// Takes note of any new size.
    pub fn measure(&mut self) {
        if self.has_changed() {
            self.shape = Shape::now();
            self.forget();
        }
    }

    /// Has the next drawing start afresh, as after something else has written to the screen.
    pub fn forget(&mut self) {
        self.shown = None;
    }

    pub fn height(&self) -> usize {
        self.shape.rows
    }

    pub fn margin(&self) -> usize {
        usize::from(self.shape.columns >= NARROWEST_WITH_MARGIN)
    }

    pub fn look(&self) -> Look {
        let width = (self.shape.columns - 2 * self.margin()).min(WIDEST);
        Look { canvas: Canvas { width, ..self.look.canvas }, ..self.look }
    }

    /// A row with its margin, cut off where the screen ends.
    pub fn paint(&self, row: &Line) -> String {
        let painted = self.look.paint(&Line::default().gap(self.margin()).then(row.clone()));
        console::truncate_str(&painted, self.shape.columns, "").into_owned()
    }

    /// Shows the rows, with the terminal's cursor hidden.
    pub fn show(&mut self, rows: &[Line]) -> io::Result<()> {
        let mut rows: Vec<String> = rows.iter().map(|row| self.paint(row)).collect();
        rows.resize(self.shape.rows, String::new());
        let mut codes = String::from(if self.shown.is_some() { HIDE_CURSOR } else { START_AFRESH });
        for (index, row) in rows.iter().enumerate() {
            if self.shown.as_ref().is_none_or(|shown| shown[index] != *row) {
                let _ = write!(codes, "\x1b[{};1H\x1b[2K{}", index + 1, row.trim_end());
            }
        }
        self.shown = Some(rows);
        guard::draw(&codes)
    }

    /// Shows the terminal's cursor after so many columns of a row.
    pub fn point(&self, row: usize, column: usize) -> io::Result<()> {
        guard::draw(&format!("\x1b[{};{}H\x1b[?25h", row + 1, column + 1))
    }
}
