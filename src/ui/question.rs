//! What stands under a page while it waits: a prompt, any choices, and the keys that apply.

use super::Canvas;
use super::styled::{Ink, Line};

#[derive(Clone, Debug, Default)]
pub struct Question<'a> {
    pub prompt: Vec<Line>,
    pub choices: Option<Choices<'a>>,
    /// Each key with what it does.
    pub keys: Vec<(String, String)>,
}

impl Question<'_> {
    /// The keys, on as few rows as hold them. The menu's key is left out if it alone would take another.
    pub fn footer(&self, canvas: Canvas) -> Vec<Line> {
        let flow = |leave_out: Option<&str>| {
            let mut rows: Vec<Line> = Vec::new();
            for (key, action) in self.keys.iter().filter(|(_, action)| Some(action.as_str()) != leave_out) {
                let item = Line::new(Ink::Strong, key).gap(usize::from(!action.is_empty())).with(Ink::Faint, action);
                match rows.pop() {
                    Some(row) if row.width() + 2 + item.width() <= canvas.width => rows.push(row.gap(2).then(item)),
                    full => rows.extend(full.into_iter().chain([item])),
                }
            }
            rows
        };
        std::cmp::min_by_key(flow(None), flow(Some("menu")), Vec::len)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Choices<'a> {
    pub options: &'a [String],
    pub selected: usize,
    /// The main menu shows no numbers, since a digit does nothing once its pointer has moved.
    pub is_main_menu: bool,
}

impl Choices<'_> {
    pub fn new(options: &[String]) -> Choices<'_> {
        Choices { options, selected: 0, is_main_menu: false }
    }

    /// One option, pointed at if it is the one selected.
    pub fn option(&self, index: usize, canvas: Canvas) -> Vec<Line> {
        let (pointer, ink) =
            if index == self.selected { (canvas.pick("▶ ", "> "), Ink::Selected) } else { ("  ", Ink::Plain) };
        let mut sign = Line::new(ink, pointer);
        if !self.is_main_menu {
            let digits = self.options.len().to_string().len();
            sign = sign.with(Ink::Faint, format!("{:>digits$}. ", index + 1));
        }
        canvas.hang(sign, ink, &self.options[index])
    }

    pub fn rows(&self, canvas: Canvas) -> Vec<Line> {
        (0..self.options.len()).flat_map(|index| self.option(index, canvas)).collect()
    }

    /// All the options side by side, if they fit.
    pub fn in_a_row(&self, canvas: Canvas) -> Option<Line> {
        let rows = self.rows(canvas);
        let is_short = rows.len() == self.options.len();
        let row: Line = rows.into_iter().map(|option| option.gap(2)).collect();
        (is_short && row.width() <= canvas.width).then_some(row)
    }

    /// Exactly `height` rows: those round the selected option, then a count of the options out of sight.
    pub fn window(&self, canvas: Canvas, height: usize) -> Vec<Line> {
        let options: Vec<Vec<Line>> = (0..self.options.len()).map(|index| self.option(index, canvas)).collect();
        let fits = |first: usize, end: usize| options[first..end].iter().map(Vec::len).sum::<usize>() < height;
        let (mut first, mut end) = (self.selected, self.selected + 1);
        loop {
            let before = (first, end);
            end += usize::from(end < options.len() && fits(first, end + 1));
            first -= usize::from(first > 0 && fits(first - 1, end));
            if (first, end) == before {
                break;
            }
        }
        let mut rows = options[first..end].concat();
        rows.resize(height.saturating_sub(1).max(1), Line::default());
        let hidden = [(canvas.pick("↑", "^"), first), (canvas.pick("↓", "v"), options.len() - end)];
        let counts = hidden.into_iter().filter(|&(_, count)| count > 0);
        rows.push(counts.map(|(arrow, count)| Line::new(Ink::Faint, format!("  {arrow} {count} more"))).collect());
        rows
    }
}
