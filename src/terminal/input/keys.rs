//! From crossterm's events to keys.
//!
//! crossterm reports Esc for an ESC byte that ends a read, and for two in a row. The rest of that key's code then comes
//! as characters, which are put together again here, however far apart they are.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    Left,
    Right,
    Up,
    Down,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Control(char),
    Arrow(Arrow),
    Enter,
    Escape,
    /// The last `Escape` was only the start of another key's code.
    NotEscape,
    Backspace,
    Delete,
    Tab,
    Home,
    End,
    PageUp,
    PageDown,
    Paste(String),
    /// At a column and row.
    Click(u16, u16),
    Hover(u16, u16),
    Wheel(Arrow),
    Redraw,
    /// A search has more to show.
    News,
    Quit,
}

/// What the keys so far may be the start of.
#[derive(Default)]
pub enum Decoder {
    #[default]
    Nothing,
    /// A line end of two bytes.
    Return,
    Escape,
    /// A key's code, with its parameters so far.
    Code(String),
}

impl Decoder {
    pub fn decode(&mut self, event: Event) -> Vec<Key> {
        match event {
            Event::Key(key) if !key.is_release() => keys(key).filter_map(|key| self.join(key)).collect(),
            Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => vec![Key::Click(mouse.column, mouse.row)],
                MouseEventKind::Moved => vec![Key::Hover(mouse.column, mouse.row)],
                MouseEventKind::ScrollUp => vec![Key::Wheel(Arrow::Up)],
                MouseEventKind::ScrollDown => vec![Key::Wheel(Arrow::Down)],
                _ => Vec::new(),
            },
            Event::Paste(text) => vec![Key::Paste(text)],
            Event::Resize(..) => vec![Key::Redraw],
            _ => Vec::new(),
        }
    }

    fn join(&mut self, key: Key) -> Option<Key> {
        let (next, key) = match (std::mem::take(self), key) {
            (Decoder::Escape, Key::Char('[' | 'O')) => (Decoder::Code(String::new()), Some(Key::NotEscape)),
            // The Linux console's function keys have a second bracket.
            (Decoder::Code(code), Key::Char(next @ ('0'..='?' | '['))) => {
                (Decoder::Code(format!("{code}{next}")), None)
            }
            (Decoder::Code(code), Key::Char(last)) => (Decoder::Nothing, coded(&code, last)),
            (Decoder::Return, Key::Control('j')) => (Decoder::Nothing, None),
            (_, Key::Control('j')) => (Decoder::Nothing, Some(Key::Enter)),
            (_, Key::Enter) => (Decoder::Return, Some(Key::Enter)),
            (_, Key::Escape) => (Decoder::Escape, Some(Key::Escape)),
            (_, key) => (Decoder::Nothing, Some(key)),
        };
        *self = next;
        key
    }
}

/// Alt with a character is the same bytes as Esc and then the character, so it means the same.
fn keys(event: KeyEvent) -> impl Iterator<Item = Key> {
    let [control, alt] = [KeyModifiers::CONTROL, KeyModifiers::ALT].map(|it| event.modifiers.contains(it));
    let key = match event.code {
        // Windows reports AltGr as both.
        KeyCode::Char(sign) if control && alt && !sign.is_ascii_alphanumeric() => Some(Key::Char(sign)),
        KeyCode::Char('d') if control => Some(Key::Quit),
        KeyCode::Char('h') if control => Some(Key::Backspace),
        KeyCode::Char('l') if control => Some(Key::Redraw),
        KeyCode::Char(letter) if control => Some(Key::Control(letter)),
        KeyCode::Char(character) => Some(Key::Char(character)),
        KeyCode::Left => Some(Key::Arrow(Arrow::Left)),
        KeyCode::Right => Some(Key::Arrow(Arrow::Right)),
        KeyCode::Up | KeyCode::BackTab => Some(Key::Arrow(Arrow::Up)),
        KeyCode::Down => Some(Key::Arrow(Arrow::Down)),
        KeyCode::Enter => Some(Key::Enter),
        KeyCode::Esc => Some(Key::Escape),
        KeyCode::Backspace => Some(Key::Backspace),
        KeyCode::Delete => Some(Key::Delete),
        KeyCode::Tab => Some(Key::Tab),
        KeyCode::Home => Some(Key::Home),
        KeyCode::End => Some(Key::End),
        KeyCode::PageUp => Some(Key::PageUp),
        KeyCode::PageDown => Some(Key::PageDown),
        _ => None,
    };
    (alt && !control && matches!(key, Some(Key::Char(_)))).then_some(Key::Escape).into_iter().chain(key)
}

fn coded(parameters: &str, last: char) -> Option<Key> {
    Some(match (parameters.split(';').next()?, last) {
        ("" | "1", 'A') => Key::Arrow(Arrow::Up),
        ("" | "1", 'B') => Key::Arrow(Arrow::Down),
        ("" | "1", 'C') => Key::Arrow(Arrow::Right),
        ("" | "1", 'D') => Key::Arrow(Arrow::Left),
        ("" | "1", 'H') | ("1" | "7", '~') => Key::Home,
        ("" | "1", 'F') | ("4" | "8", '~') => Key::End,
        ("3", '~') => Key::Delete,
        ("5", '~') => Key::PageUp,
        ("6", '~') => Key::PageDown,
        _ => return None,
    })
}
