//! Puts rows on the full screen, rewriting only those that changed.

use std::io;

use console::Term;
use crossterm::style::Print;
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use crossterm::{cursor, queue};

use crate::terminal::{Look, guard};
use crate::ui::Canvas;
use crate::ui::styled::{Line, Target};

/// Longer lines are harder to read, and would dwarf the board.
const WIDEST: usize = 78;
/// The narrowest terminal that can spare a column on each side.
const NARROWEST_WITH_MARGIN: usize = 44;

pub struct Painter {
    look: Look,
    pub height: usize,
    columns: usize,
    /// The rows that are on the screen.
    shown: Vec<Line>,
}

impl Painter {
    pub fn new(look: Look) -> Painter {
        let (rows, columns) = Term::stdout().size_checked().unwrap_or((24, 80));
        Painter { look, height: rows.into(), columns: columns.into(), shown: Vec::new() }
    }

    /// Measures the screen again, and trusts nothing that is on it.
    pub fn start_afresh(&mut self) {
        *self = Painter::new(self.look);
    }

    fn margin(&self) -> usize {
        usize::from(self.columns >= NARROWEST_WITH_MARGIN)
    }

    pub fn look(&self) -> Look {
        let width = (self.columns - 2 * self.margin()).min(WIDEST);
        Look { canvas: Canvas { width, ..self.look.canvas }, ..self.look }
    }

    pub fn target_at(&self, column: u16, row: u16) -> Option<Target> {
        self.shown.get(usize::from(row))?.target_at(column.into())
    }

    /// The terminal's cursor is shown only at a caret.
    pub fn show(&mut self, rows: &[Line]) -> io::Result<()> {
        let mut rows: Vec<Line> = rows.iter().map(|row| Line::default().gap(self.margin()).then(row.clone())).collect();
        rows.resize(self.height, Line::default());
        if rows == self.shown {
            return Ok(());
        }
        // A terminal that knows synchronized updates shows no half-drawn page.
        let mut codes = Vec::new();
        queue!(codes, BeginSynchronizedUpdate, cursor::Hide)?;
        for (index, row) in rows.iter().enumerate().filter(|&(index, row)| self.shown.get(index) != Some(row)) {
            let painted = self.look.paint(row);
            let text = console::truncate_str(&painted, self.columns, "");
            queue!(codes, cursor::MoveTo(0, index as u16), Clear(ClearType::CurrentLine), Print(text.trim_end()))?;
        }
        if let Some((row, column)) = rows.iter().enumerate().find_map(|(index, row)| Some((index, row.caret()?))) {
            queue!(codes, cursor::MoveTo(column as u16, row as u16), cursor::Show)?;
        }
        queue!(codes, EndSynchronizedUpdate)?;
        self.shown = rows;
        guard::draw(&codes)
    }
}
