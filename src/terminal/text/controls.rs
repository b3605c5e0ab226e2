//! What stands under a page while it waits: a prompt, any choices, and the keys that apply.

use super::Canvas;
use super::styled::{Ink, Line, Target};

#[derive(Clone, Debug, Default)]
pub struct Controls<'a> {
    pub prompt: Vec<Line>,
    pub choices: Option<Choices<'a>>,
    /// Each made by [`footer_key`].
    pub keys: Vec<Line>,
}

impl Controls<'_> {
    /// The keys, on as few rows as hold them. The menu's key is left out if it alone would take another.
    pub fn footer(&self, canvas: Canvas) -> Vec<Line> {
        let others = self.keys.iter().filter(|key| key.target_at(0) != Some(Target::Word("menu")));
        std::cmp::min_by_key(side_by_side(&self.keys, canvas), side_by_side(others, canvas), Vec::len)
    }
}

/// A key with what it does.
pub fn footer_key(key: &str, action: &str) -> Line {
    Line::new(Ink::Strong, key).gap(usize::from(!action.is_empty())).with(Ink::Faint, action)
}

/// A prompt that only Enter answers.
pub fn enter_to(action: &str, canvas: Canvas) -> Vec<Line> {
    let rows = canvas.hang(Line::new(Ink::Cursor, " Enter ").gap(1), Ink::Strong, action);
    rows.into_iter().map(|row| row.at(Target::Enter)).collect()
}

fn side_by_side<'a>(items: impl IntoIterator<Item = &'a Line>, canvas: Canvas) -> Vec<Line> {
    let mut rows: Vec<Line> = Vec::new();
    for item in items {
        let row = rows.pop_if(|row| row.width() + 2 + item.width() <= canvas.width);
        rows.push(row.map_or_else(Line::default, |row| row.gap(2)).then(item.clone()));
    }
    rows
}

#[derive(Clone, Copy, Debug)]
pub struct Choices<'a> {
    pub options: &'a [String],
    pub selected: usize,
    /// Whether the pointer is put away.
    pub is_hidden: bool,
}

impl Choices<'_> {
    pub fn new(options: &[String]) -> Choices<'_> {
        Choices { options, selected: 0, is_hidden: false }
    }

    /// One option, pointed at if it is the one selected.
    pub fn option(&self, index: usize, canvas: Canvas) -> Vec<Line> {
        let (pointer, ink) = if index == self.selected && !self.is_hidden {
            (canvas.pick("▶ ", "> "), Ink::Selected)
        } else {
            ("  ", Ink::Plain)
        };
        let digits = self.options.len().to_string().len();
        let sign = Line::new(ink, pointer).with(Ink::Faint, format!("{:>digits$}. ", index + 1));
        canvas.hang(sign, ink, &self.options[index]).into_iter().map(|row| row.at(Target::Choice(index))).collect()
    }

    pub fn rows(&self, canvas: Canvas) -> Vec<Line> {
        (0..self.options.len()).flat_map(|index| self.option(index, canvas)).collect()
    }

    /// The options side by side on as few rows as hold them, unless one needs more than a row.
    pub fn packed(&self, canvas: Canvas) -> Vec<Line> {
        let rows = self.rows(canvas);
        if rows.len() == self.options.len() { side_by_side(&rows, canvas) } else { rows }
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
