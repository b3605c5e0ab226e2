//! From the events of a Windows console to keys.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};

use super::{Arrow, Key};

/// `latin_letter` gives the Latin letter that shares a key with a letter of another alphabet.
pub fn key_of(event: Event, latin_letter: impl Fn(char) -> Option<char>) -> Option<Key> {
    match event {
        Event::Key(key) if !key.is_release() => pressed(key, latin_letter),
        Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => Some(Key::Click(mouse.column, mouse.row)),
            MouseEventKind::Moved => Some(Key::Hover(mouse.column, mouse.row)),
            MouseEventKind::ScrollUp => Some(Key::Wheel(Arrow::Up)),
            MouseEventKind::ScrollDown => Some(Key::Wheel(Arrow::Down)),
            _ => None,
        },
        Event::Paste(text) => Some(Key::Paste(text)),
        Event::Resize(..) => Some(Key::Redraw),
        _ => None,
    }
}

fn pressed(event: KeyEvent, latin_letter: impl Fn(char) -> Option<char>) -> Option<Key> {
    let [control, alt] = [KeyModifiers::CONTROL, KeyModifiers::ALT].map(|key| event.modifiers.contains(key));
    Some(match event.code {
        // AltGr arrives as Ctrl and Alt. Where it types nothing, the key's own letter or digit is reported.
        KeyCode::Char(typed) if control && alt && typed.is_ascii_alphanumeric() => return None,
        // The letter follows Caps Lock and the keyboard's layout.
        KeyCode::Char(letter) if control && !alt => {
            Key::control(if letter.is_ascii() { letter } else { latin_letter(letter)? }.to_ascii_lowercase())
        }
        KeyCode::Char(typed) => Key::Char(typed),
        KeyCode::Left => Key::Arrow(Arrow::Left),
        KeyCode::Right => Key::Arrow(Arrow::Right),
        KeyCode::Up | KeyCode::BackTab => Key::Arrow(Arrow::Up),
        KeyCode::Down => Key::Arrow(Arrow::Down),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Tab => Key::Tab,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chord(letter: char, modifiers: KeyModifiers) -> Option<Key> {
        let cyrillic = |letter| ['\u{441}', '\u{421}'].contains(&letter).then_some('C');
        key_of(Event::Key(KeyEvent::new(KeyCode::Char(letter), modifiers)), cyrillic)
    }

    #[test]
    fn ctrl_c_works_under_caps_lock_and_in_another_alphabet() {
        for letter in ['c', 'C', '\u{441}', '\u{421}'] {
            assert_eq!(chord(letter, KeyModifiers::CONTROL), Some(Key::Control('c')));
        }
        assert_eq!(chord('D', KeyModifiers::CONTROL), Some(Key::Quit));
    }

    #[test]
    fn altgr_types_its_sign_and_is_never_a_ctrl_chord() {
        let typed = ['d', 'c', '3', '[', 'ą'].map(|letter| chord(letter, KeyModifiers::CONTROL | KeyModifiers::ALT));
        assert_eq!(typed, [None, None, None, Some(Key::Char('[')), Some(Key::Char('ą'))]);
    }
}
