//! The line being typed.

use textwrap::core::display_width;

use super::{Arrow, Key};
use crate::content::printable;
use crate::terminal::text::Canvas;
use crate::terminal::text::styled::{Ink, Line};

/// In bytes. The longest game record is far shorter.
const LONGEST: usize = 1 << 14;

/// The text on either side of the caret.
#[derive(Clone, Debug, Default)]
pub struct Draft {
    before: String,
    after: String,
}

impl Draft {
    pub fn of(text: &str) -> Draft {
        Draft { before: text.to_owned(), after: String::new() }
    }

    pub fn text(&self) -> String {
        format!("{}{}", self.before, self.after)
    }

    pub fn is_empty(&self) -> bool {
        self.before.is_empty() && self.after.is_empty()
    }

    pub fn edit(&mut self, key: &Key) -> Result<(), String> {
        let first_after = self.after.chars().next().map_or(0, char::len_utf8);
        match key {
            Key::Char(character) => return self.insert(&character.to_string()),
            Key::Paste(text) => return self.insert(&text.replace("\r\n", "\n").replace('\r', "\n")),
            Key::Backspace => _ = self.before.pop(),
            Key::Delete => _ = self.after.drain(..first_after),
            Key::Arrow(Arrow::Left) => self.after.insert_str(0, &String::from_iter(self.before.pop())),
            Key::Arrow(Arrow::Right) => self.before.extend(self.after.drain(..first_after)),
            Key::Home | Key::Control('a') => *self = Draft { before: String::new(), after: self.text() },
            Key::End | Key::Control('e') => *self = Draft::of(&self.text()),
            Key::Control('u') => self.before.clear(),
            Key::Control('k') => self.after.clear(),
            Key::Control('w') => self.before.truncate(self.before.trim_end().rfind(' ').map_or(0, |space| space + 1)),
            _ => {}
        }
        Ok(())
    }

    fn insert(&mut self, text: &str) -> Result<(), String> {
        if self.before.len() + self.after.len() + text.len() > LONGEST {
            return Err(format!("That is too long for an answer: the limit is {LONGEST} bytes."));
        }
        self.before += &printable(text);
        Ok(())
    }

    /// One row of at most `width` columns, with the caret in sight, and then as much of `rest` as fits.
    pub fn row(&self, rest: &str, width: usize, canvas: Canvas) -> Line {
        let flat = |text: &str| canvas.clean(text).replace('\n', canvas.pick("↵", "|"));
        let before = fitting(flat(&self.before).chars().rev(), width.saturating_sub(1));
        let row = Line::new(Ink::Plain, String::from_iter(before.chars().rev()));
        let (after, ink) = if self.after.is_empty() { (rest, Ink::Faint) } else { (&self.after[..], Ink::Plain) };
        let after = fitting(format!("{} ", flat(after)).chars(), width.saturating_sub(row.width()));
        let (caret, after) = after.split_at(after.chars().next().map_or(0, char::len_utf8));
        row.with(Ink::Caret, caret).with(ink, after)
    }
}

fn fitting(characters: impl Iterator<Item = char>, width: usize) -> String {
    let mut used = 0;
    let fits = |character: &char| {
        used += display_width(&character.to_string());
        used <= width
    };
    characters.take_while(fits).collect()
}
