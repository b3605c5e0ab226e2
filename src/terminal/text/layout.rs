//! Fits a page and its controls to a screen. When room is short, these give way in turn: blank rows, announcements, a
//! row for each choice. Then the words scroll. The board shrinks only where even that leaves too little room.

use super::Canvas;
use super::board::{self, Room};
use super::controls::Controls;
use super::styled::{Ink, Line, Target};
use crate::ui::page::Page;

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
    /// Whether some choices are out of sight.
    pub hides_choices: bool,
    pub scroll: Option<Scroll>,
}

/// Where a window stands on words too long for it, in rows from their start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scroll {
    pub top: usize,
    /// The `top` that shows the end.
    pub last: usize,
    pub height: usize,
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
pub fn fit(page: &Page, controls: &Controls, canvas: Canvas, height: usize, top: usize) -> Frame {
    let listed = controls.choices.map_or_else(Vec::new, |choices| choices.rows(canvas));
    let packed = controls.choices.filter(|_| page.scene.is_some()).map_or(listed.clone(), |it| it.packed(canvas));
    let mut parts = Parts {
        heading: page.heading(canvas),
        text: page.text_rows(canvas),
        board: Vec::new(),
        feedback: Vec::new(),
        prompt: controls.prompt.clone(),
        choices: Vec::new(),
        footer: controls.footer(canvas),
    };
    for room in [Room::Ample, Room::Tight] {
        parts.board = page.scene.as_ref().map_or_else(Vec::new, |scene| board::draw(scene, canvas, room));
        let fewest = usize::from(!page.has_words());
        for announcements in (fewest..=page.announcements().clamp(1, height.max(1))).rev() {
            parts.feedback = page.feedback_rows(canvas, announcements);
            for choices in [&listed, &packed] {
                parts.choices = choices.clone();
                if parts.height() <= height {
                    return parts.spaced(height);
                }
            }
        }
        let least_choices = parts.choices.len().min(FEWEST_CHOICE_ROWS);
        let least = parts.height() - parts.words() - parts.choices.len() + least_choices + parts.least_words();
        if least <= height {
            break;
        }
    }
    let words = if page.scene.is_some() { parts.least_words() } else { parts.words() + 2 };
    let others = parts.height() - parts.choices.len() - parts.words() + words;
    let rows = height.saturating_sub(others).max(FEWEST_CHOICE_ROWS);
    let hidden = controls.choices.filter(|_| rows < parts.choices.len());
    parts.choices = hidden.map_or(parts.choices, |choices| choices.window(canvas, rows));
    let frame = if parts.height() <= height { parts.spaced(height) } else { parts.scrolled(canvas, height, top) };
    Frame { hides_choices: hidden.is_some(), ..frame }
}

impl Parts {
    fn height(&self) -> usize {
        let Parts { heading, text, board, feedback, prompt, choices, footer } = self;
        [heading, text, board, feedback, prompt, choices, footer].iter().map(|part| part.len()).sum()
    }

    fn words(&self) -> usize {
        self.text.len() + self.feedback.len()
    }

    /// The fewest rows in which the words can be read: all of them, or a window under its rule.
    fn least_words(&self) -> usize {
        self.words().min(FEWEST_SCROLLING_ROWS + 1)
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
        let scroll = Scroll { top: top.min(last), last, height: window, end };
        let ways = [
            (scroll.top > 0, canvas.pick("↑ PgUp  ", "^ PgUp  "), Target::PageUp),
            (scroll.top < last, canvas.pick("↓ PgDn  ", "v PgDn  "), Target::PageDown),
        ];
        let signs = ways.iter().filter(|(open, ..)| *open).map(|&(_, sign, way)| Line::new(Ink::Plain, sign).at(way));
        let mut above = [&self.heading[..], &self.board].concat();
        above.push(Line::default().gap(2).then(signs.collect()).centred(
            canvas.width,
            Ink::Faint,
            canvas.pick("─", "-"),
        ));
        above.extend(words.into_iter().skip(scroll.top).take(window));
        Frame { scroll: Some(scroll), ..self.under(above, height) }
    }

    /// Puts the controls under `rows`. On a screen too small for anything else, the top is what goes.
    fn under(self, mut rows: Vec<Line>, height: usize) -> Frame {
        rows.extend(self.prompt);
        rows.extend(self.choices);
        let footer_row = (rows.len() + 1).max(USUAL_HEIGHT.saturating_sub(self.footer.len()));
        rows.resize(footer_row.min(height.saturating_sub(self.footer.len())).max(rows.len()), Line::default());
        rows.extend(self.footer.into_iter().take(height.saturating_sub(rows.len())));
        let excess = rows.len().saturating_sub(height);
        Frame { rows: rows.split_off(excess), ..Frame::default() }
    }
}

/// The whole page, for where output scrolls.
pub fn unbounded(page: &Page, canvas: Canvas) -> Vec<Line> {
    let board = page.scene.as_ref().map_or_else(Vec::new, |scene| board::draw(scene, canvas, Room::Ample));
    let parts = [page.heading(canvas), page.text_rows(canvas), board, page.feedback_rows(canvas, usize::MAX)];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(&Line::default())
}
