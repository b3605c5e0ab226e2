//! Fits a page and its question to a screen. When room is short, these give way in turn: blank rows, older
//! announcements, the full-size board, the choices out of reach. Then the words scroll, so that none is lost.

use super::Canvas;
use super::board::{self, Room};
use super::page::Page;
use super::question::Question;
use super::styled::{Ink, Line};

/// The rows kept free under the board, so that it does not move when feedback comes.
const USUAL_FEEDBACK: usize = 4;
/// On a tall screen the footer stays this near the top, where the eye is.
const USUAL_HEIGHT: usize = 24;
const FEWEST_CHOICE_ROWS: usize = 5;
const FEWEST_SCROLLING_ROWS: usize = 3;

/// A screenful.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    pub rows: Vec<Line>,
    /// The row after the prompt's last, where any choices begin.
    pub after_prompt: usize,
    /// Whether every choice has rows of its own.
    pub lists_all: bool,
    pub scroll: Option<Scroll>,
}

/// Where a window stands on words too long for it, in rows from their start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scroll {
    pub top: usize,
    /// The `top` that shows the end.
    pub last: usize,
    pub height: usize,
    /// Where the feedback begins.
    pub feedback: usize,
    /// The row of the screen just below the window.
    pub end: usize,
}

/// The parts of a frame, from top to bottom.
#[derive(Clone)]
struct Parts {
    heading: Vec<Line>,
    text: Vec<Line>,
    board: Vec<Line>,
    feedback: Vec<Line>,
    prompt: Vec<Line>,
    choices: Vec<Line>,
    footer: Vec<Line>,
}

/// `top` is the first row of words to show should they scroll; past their end, it shows the end.
pub fn fit(page: &Page, question: &Question, canvas: Canvas, height: usize, top: usize) -> Frame {
    let listed = question.choices.map_or_else(Vec::new, |choices| choices.rows(canvas));
    let in_a_row = question.choices.filter(|_| page.scene.is_some()).and_then(|choices| choices.in_a_row(canvas));
    let mut parts = Parts {
        heading: page.heading(canvas),
        text: page.text_rows(canvas),
        board: Vec::new(),
        feedback: Vec::new(),
        prompt: question.prompt.clone(),
        choices: Vec::new(),
        footer: question.footer(canvas),
    };
    for room in [Room::Ample, Room::Tight] {
        parts.board = page.scene.as_ref().map_or_else(Vec::new, |scene| board::draw(scene, canvas, room));
        let fewest = usize::from(room == Room::Ample || !page.has_words());
        for announcements in (fewest..=page.announcements().clamp(1, height.max(1))).rev() {
            parts.feedback = page.feedback_rows(canvas, announcements);
            for choices in [Some(listed.clone()), in_a_row.clone().map(|row| vec![row])].into_iter().flatten() {
                parts.choices = choices;
                if parts.height() <= height {
                    let lists_all = parts.choices == listed;
                    return Frame { lists_all, ..parts.spaced(height) };
                }
            }
        }
    }
    if let Some(choices) = question.choices {
        let free = height.saturating_sub(parts.height() - parts.choices.len());
        let rows = free.saturating_sub(2).max(FEWEST_CHOICE_ROWS);
        if rows < parts.choices.len() {
            parts.choices = choices.window(canvas, rows);
        }
    }
    if parts.height() <= height { parts.spaced(height) } else { parts.scrolled(canvas, height, top) }
}

impl Parts {
    fn height(&self) -> usize {
        let Parts { heading, text, board, feedback, prompt, choices, footer } = self;
        [heading, text, board, feedback, prompt, choices, footer].iter().map(|part| part.len()).sum()
    }

    /// With a blank row between parts, as far as there are rows to spare.
    fn spaced(mut self, height: usize) -> Frame {
        let mut spare = height - self.height();
        let mut space = |part: &mut Vec<Line>, keeping: usize| {
            if !part.is_empty() && spare > keeping {
                part.push(Line::default());
                spare -= 1;
            }
        };
        let below = self.feedback.len() + self.prompt.len() + self.choices.len();
        let to_come = if self.board.is_empty() { 0 } else { (USUAL_FEEDBACK + 1).saturating_sub(below) };
        space(&mut self.text, to_come);
        space(&mut self.heading, to_come);
        space(&mut self.board, 0);
        space(&mut self.feedback, 0);
        let above = [&self.heading[..], &self.text, &self.board, &self.feedback].concat();
        self.under(above, height)
    }

    /// With the board held in place, if there is room for that, and the words in a window below it.
    fn scrolled(mut self, canvas: Canvas, height: usize, top: usize) -> Frame {
        let mut words = [&self.text[..], &self.feedback].concat();
        let fixed = self.height() - words.len() + 1;
        let mut window = height.saturating_sub(fixed);
        if window < FEWEST_SCROLLING_ROWS {
            window = height.saturating_sub(fixed - self.board.len()).max(1);
            words.append(&mut self.board);
        }
        let last = words.len().saturating_sub(window);
        let end = self.heading.len() + self.board.len() + 1 + window;
        let scroll = Scroll { top: top.min(last), last, height: window, feedback: self.text.len(), end };
        let ways = [
            (scroll.top > 0, canvas.pick("↑ PgUp  ", "^ PgUp  ")),
            (scroll.top < last, canvas.pick("↓ PgDn  ", "v PgDn  ")),
        ];
        let signs: String = ways.iter().filter(|(open, _)| *open).map(|(_, sign)| *sign).collect();
        let mut above = [&self.heading[..], &self.board].concat();
        above.push(Line::new(Ink::Plain, format!("  {signs}")).centred(
            canvas.width,
            Ink::Faint,
            canvas.pick("─", "-"),
        ));
        above.extend(words.into_iter().skip(scroll.top).take(window));
        Frame { scroll: Some(scroll), ..self.under(above, height) }
    }

    /// Puts the question under `rows`. On a screen too small for anything else, the top is what goes.
    fn under(self, mut rows: Vec<Line>, height: usize) -> Frame {
        rows.extend(self.prompt);
        let after_prompt = rows.len();
        rows.extend(self.choices);
        let footer_row = (rows.len() + 1).max(USUAL_HEIGHT.saturating_sub(self.footer.len()));
        rows.resize(footer_row.min(height.saturating_sub(self.footer.len())).max(rows.len()), Line::default());
        rows.extend(self.footer.into_iter().take(height.saturating_sub(rows.len())));
        let excess = rows.len().saturating_sub(height);
        Frame { rows: rows.split_off(excess), after_prompt: after_prompt.saturating_sub(excess), ..Frame::default() }
    }
}

/// The whole page, for where output scrolls.
pub fn unbounded(page: &Page, canvas: Canvas) -> Vec<Line> {
    let board = page.scene.as_ref().map_or_else(Vec::new, |scene| board::draw(scene, canvas, Room::Ample));
    let parts = [page.heading(canvas), page.text_rows(canvas), board, page.feedback_rows(canvas, usize::MAX)];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(&Line::default())
}
