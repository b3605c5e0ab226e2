//! Sentences made safe to print, put in the characters allowed, and wrapped.

use super::styled::{Ink, Line};
use crate::content::printable;
use crate::ui::Tone;

/// What laid-out text must suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Canvas {
    pub width: usize,
    /// No characters beyond ASCII in drawings.
    pub ascii: bool,
    /// For a screen reader: no drawings at all, sentences in their place.
    pub plain: bool,
}

impl Canvas {
    /// One of two ways to write a sign.
    pub fn pick<T>(&self, unicode: T, ascii: T) -> T {
        if self.ascii { ascii } else { unicode }
    }

    /// Text with no control character, and with ASCII punctuation if that is all there is. Letters are left alone.
    pub fn clean(&self, text: &str) -> String {
        let text = printable(text);
        if !self.ascii {
            return text;
        }
        let mut plain = String::new();
        for character in text.chars() {
            match ascii_for(character) {
                Some(stand_in) => plain.push_str(stand_in),
                None => plain.push(character),
            }
        }
        plain
    }

    /// Paragraphs wrapped beside a sign, which stands before the first line.
    pub fn hang(&self, sign: Line, ink: Ink, text: &str) -> Vec<Line> {
        let indent = sign.width();
        let text = self.clean(text);
        // Screen readers often pass over these signs.
        let text = if self.plain { text.replace(" − ", " minus ").replace(" + ", " plus ") } else { text };
        // A screen reader does its own wrapping, and pauses at every line break.
        let width = if self.plain { usize::MAX } else { self.width.saturating_sub(indent).max(1) };
        let mut sign = Some(sign);
        let rows = textwrap::wrap(text.trim_end(), width);
        rows.iter().map(|row| sign.take().unwrap_or_else(|| Line::default().gap(indent)).with(ink, row)).collect()
    }

    pub fn wrap(&self, ink: Ink, text: &str) -> Vec<Line> {
        self.hang(Line::default(), ink, text)
    }

    /// Wrapped text, and no row at all for none.
    pub fn paragraphs(&self, ink: Ink, text: &str) -> Vec<Line> {
        if text.is_empty() { Vec::new() } else { self.wrap(ink, text) }
    }

    /// Feedback, with the sign of its tone.
    pub fn message(&self, tone: Tone, text: &str) -> Vec<Line> {
        let (ink, sign, word) = match tone {
            Tone::Plain => return self.wrap(Ink::Plain, text),
            Tone::Right => (Ink::Right, self.pick("✓ ", "[ok] "), "Right"),
            Tone::Wrong => (Ink::Wrong, self.pick("✗ ", "[x] "), "Not quite"),
            Tone::Hint => (Ink::Notice, self.pick("» ", ">> "), "Hint"),
            Tone::Warning => (Ink::Notice, "! ", "Note"),
        };
        if self.plain {
            return self.wrap(Ink::Plain, &format!("{word}: {text}"));
        }
        self.hang(Line::new(ink, sign), Ink::Plain, text)
    }
}

fn ascii_for(character: char) -> Option<&'static str> {
    Some(match character {
        '–' | '−' | '‑' | '·' | '─' | '━' => "-",
        '—' => "--",
        '‘' | '’' => "'",
        '“' | '”' => "\"",
        '…' => "...",
        '→' => "->",
        '←' => "<-",
        '↑' | '▲' => "^",
        '↓' | '▼' => "v",
        '×' | '✗' => "x",
        '✓' => "+",
        '±' => "+/-",
        '≈' => "~",
        '≤' => "<=",
        '≥' => ">=",
        '•' | '●' | '★' => "*",
        '○' => "o",
        '▶' | '▸' | '›' => ">",
        '│' => "|",
        '\u{a0}' => " ",
        char::REPLACEMENT_CHARACTER => "?",
        _ => return None,
    })
}
