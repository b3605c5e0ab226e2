//! Puts rows on the full screen, rewriting only those that changed.

use std::io;

use console::Term;
use crossterm::style::Print;
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use crossterm::{cursor, queue};

use crate::terminal::text::styled::{Line, Target};
use crate::terminal::text::{Canvas, sidebar};
use crate::terminal::{Look, guard};
use crate::ui::page::Page;

/// Longer lines are harder to read, and would dwarf the board.
const WIDEST: usize = 78;
/// The narrowest terminal that can spare a column on each side.
const NARROWEST_WITH_MARGIN: usize = 44;

/// The columns between the page and what stands beside it.
const GUTTER: usize = 2;
/// What stands beside the page ends above the footer of a screen of the usual height.
const SIDEBAR_ROWS: usize = 22;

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

    /// The page's game, if the screen is wide enough to have it beside the board.
    fn sidebar(&self, page: &Page) -> Vec<Line> {
        let width = self.columns.saturating_sub(WIDEST + 2 * self.margin() + GUTTER).min(sidebar::WIDEST);
        let (Some(game), Some(scene), sidebar::NARROWEST..) = (&page.game, &page.scene, width) else {
            return Vec::new();
        };
        sidebar::draw(game, &scene.view, Canvas { width, ..self.look.canvas }, self.height.min(SIDEBAR_ROWS))
    }

    /// Shows the rows into which `page` was laid out. The terminal's cursor is shown only at a caret.
    pub fn show(&mut self, rows: &[Line], page: &Page) -> io::Result<()> {
        let mut rows: Vec<Line> = rows.iter().map(|row| Line::default().gap(self.margin()).then(row.clone())).collect();
        rows.resize(self.height, Line::default());
        for (row, beside) in rows.iter_mut().zip(self.sidebar(page)) {
            let spare = (self.margin() + WIDEST + GUTTER).saturating_sub(row.width());
            *row = std::mem::take(row).gap(spare).then(beside);
        }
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
