//! The keys that the full screen understands.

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

impl Key {
    /// Ctrl with a lower-case Latin letter.
    pub fn control(letter: char) -> Key {
        match letter {
            'd' => Key::Quit,
            'h' => Key::Backspace,
            'i' => Key::Tab,
            'j' | 'm' => Key::Enter,
            'l' => Key::Redraw,
            _ => Key::Control(letter),
        }
    }
}
