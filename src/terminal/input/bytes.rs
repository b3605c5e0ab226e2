//! From the bytes that a Unix terminal sends to keys.
//!
//! Esc, Alt and every special key all begin with the same byte. What follows it counts as a key's code only once it is
//! whole, and is otherwise given back as the text that it was. crossterm's reader cannot do this: it keeps an
//! unfinished code for ever, with every Enter and Ctrl-C that comes after it.

use super::{Arrow, Key};

const ESC: u8 = 0x1b;
const CTRL_C: u8 = 0x03;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// No terminal sends a longer code.
const LONGEST_CODE: usize = 32;

#[derive(Default)]
pub struct Decoder {
    /// Bytes that may yet become a code, a paste or a character.
    pending: Vec<u8>,
    /// Whether the last byte was a carriage return, so that a line feed belongs to the same Enter.
    is_after_return: bool,
}

enum Parse {
    /// A key, or nothing for a code that means nothing here.
    Whole(Option<Key>),
    Unfinished,
    Invalid,
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Key> {
        let mut keys = Vec::new();
        for &byte in bytes {
            if std::mem::replace(&mut self.is_after_return, byte == b'\r') && byte == b'\n' && self.pending.is_empty() {
                continue;
            }
            self.pending.push(byte);
            match parse(&self.pending) {
                Parse::Whole(key) => {
                    keys.extend(key);
                    self.pending.clear();
                }
                Parse::Unfinished => {}
                Parse::Invalid => keys.extend(self.read_as_text()),
            }
        }
        keys
    }

    /// The terminal has gone quiet, so what is pending was typed by hand. A slow paste is waited for, until Ctrl-C.
    pub fn pause(&mut self) -> Vec<Key> {
        match self.pending.starts_with(PASTE_START) {
            true if self.pending.contains(&CTRL_C) => {
                self.pending.clear();
                vec![Key::Control('c')]
            }
            false if self.pending.first() == Some(&ESC) => self.read_as_text(),
            _ => Vec::new(),
        }
    }

    /// Takes the first pending byte as Esc, or drops it as no character, and reads the others afresh.
    fn read_as_text(&mut self) -> Vec<Key> {
        let bytes = std::mem::take(&mut self.pending);
        (bytes[0] == ESC).then_some(Key::Escape).into_iter().chain(self.feed(&bytes[1..])).collect()
    }
}

fn parse(bytes: &[u8]) -> Parse {
    if let Some(pasted) = bytes.strip_prefix(PASTE_START) {
        let whole = |text| Parse::Whole(Some(Key::Paste(String::from_utf8_lossy(text).into_owned())));
        return pasted.strip_suffix(PASTE_END).map_or(Parse::Unfinished, whole);
    }
    match *bytes {
        // The Linux console's function keys have a second bracket.
        [ESC] | [ESC, b'O' | b'['] | [ESC, b'[', b'['] => Parse::Unfinished,
        [ESC, b'[', b'[', b'A'..=b'E'] => Parse::Whole(None),
        [ESC, b'O', last @ (b'A'..=b'D' | b'F' | b'H' | b'P'..=b'S')] => Parse::Whole(special_key(&[], last)),
        // An older terminal reports the mouse in three bytes, each 32 more than its number.
        [ESC, b'[', b'M', button @ 32..=255, column @ 32..=255, row @ 32..=255] => {
            Parse::Whole(mouse([button, column, row].map(|byte| u16::from(byte) - 32)))
        }
        [ESC, b'[', b'M'] | [ESC, b'[', b'M', 32..=255] | [ESC, b'[', b'M', 32..=255, 32..=255] => Parse::Unfinished,
        [ESC, b'[', b'M' | b'[', ..] => Parse::Invalid,
        [ESC, b'[', .., b'0'..=b'?'] if bytes.len() < LONGEST_CODE => Parse::Unfinished,
        [ESC, b'[', ref parameters @ .., last @ (b'A'..=b'Z' | b'~' | b'^' | b'$' | b'@' | b'm' | b'u')] => {
            Parse::Whole(code(parameters, last))
        }
        [ESC, ..] => Parse::Invalid,
        [letter @ 1..=26] => Parse::Whole(Some(Key::control(char::from(b'a' + letter - 1)))),
        [0x7f] => Parse::Whole(Some(Key::Backspace)),
        _ => match str::from_utf8(bytes) {
            Ok(text) => Parse::Whole(text.chars().find(|character| !character.is_control()).map(Key::Char)),
            Err(error) if error.error_len().is_none() => Parse::Unfinished,
            Err(_) => Parse::Invalid,
        },
    }
}

fn code(parameters: &[u8], last: u8) -> Option<Key> {
    let numbers = |text: &str| text.split(';').filter_map(|number| number.parse().ok()).collect::<Vec<u16>>();
    let text = str::from_utf8(parameters).ok()?;
    match text.strip_prefix('<') {
        Some(report) if last == b'M' => mouse(numbers(report).try_into().ok()?),
        Some(_) => None,
        None => special_key(&numbers(text), last),
    }
}

fn special_key(numbers: &[u16], last: u8) -> Option<Key> {
    Some(match (numbers.first(), last) {
        (None | Some(1), b'A' | b'Z') => Key::Arrow(Arrow::Up),
        (None | Some(1), b'B') => Key::Arrow(Arrow::Down),
        (None | Some(1), b'C') => Key::Arrow(Arrow::Right),
        (None | Some(1), b'D') => Key::Arrow(Arrow::Left),
        (None | Some(1), b'H') | (Some(1 | 7), b'~') => Key::Home,
        (None | Some(1), b'F') | (Some(4 | 8), b'~') => Key::End,
        (Some(3), b'~') => Key::Delete,
        (Some(5), b'~') => Key::PageUp,
        (Some(6), b'~') => Key::PageDown,
        _ => return None,
    })
}

/// The terminal counts columns and rows from 1.
fn mouse([button, column, row]: [u16; 3]) -> Option<Key> {
    const SHIFT_ALT_AND_CTRL: u16 = 4 | 8 | 16;
    let (column, row) = (column.checked_sub(1)?, row.checked_sub(1)?);
    match button & !SHIFT_ALT_AND_CTRL {
        0 => Some(Key::Click(column, row)),
        35 => Some(Key::Hover(column, row)),
        64 => Some(Key::Wheel(Arrow::Up)),
        65 => Some(Key::Wheel(Arrow::Down)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    /// The keys in bursts of bytes that have a pause after each.
    fn keys(bursts: &[&[u8]]) -> Vec<Key> {
        let mut decoder = Decoder::default();
        bursts.iter().flat_map(|burst| [decoder.feed(burst), decoder.pause()].concat()).collect()
    }

    fn escape_and(text: &str) -> Vec<Key> {
        [Key::Escape].into_iter().chain(text.chars().map(Key::Char)).collect()
    }

    #[test]
    fn text_after_esc_is_kept() {
        for text in ["Olga", "O", "OK", "[1, 2]", "[3]", "[", "[[1]]", "[a", "é"] {
            assert_eq!(keys(&[format!("\x1b{text}").as_bytes()]), escape_and(text));
        }
        for text in ["OA", "[A", "[3~", "[Mary]"] {
            assert_eq!(keys(&[b"\x1b", text.as_bytes()]), escape_and(text));
        }
    }

    #[test]
    fn an_unfinished_code_or_character_does_not_swallow_enter() {
        assert_eq!(Decoder::default().feed(b"\x1b[3\r\n"), [escape_and("[3"), vec![Key::Enter]].concat());
        assert_eq!(Decoder::default().feed(b"\xe9\r\xffa"), [Key::Enter, Key::Char('a')]);
    }

    #[test]
    fn the_mouse_is_read_in_both_forms_and_a_slow_paste_is_whole() {
        assert_eq!(keys(&[b"\x1b[<0;4;5M\x1b[<0;4;5m\x1b[M $%\x1b[M#$%"]), [Key::Click(3, 4), Key::Click(3, 4)]);
        assert_eq!(keys(&[b"\x1b[200~3\r", b"\n6\x1b", b"[201~"]), [Key::Paste("3\r\n6".into())]);
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn ctrl_c_is_heard_after_any_bytes(bytes in "(\x1b|\x1b\\[|\x1b\\[200~|[OM<;0-9\\[]|[^\x03]){0,8}".prop_map(String::into_bytes), last: u8) {
            prop_assert_eq!(keys(&[&[&bytes[..], &[last, CTRL_C]].concat()]).pop(), Some(Key::Control('c')));
        }
    }
}
