//! Keys become intents before any prompt sees them.

use std::time::Duration;

use console::Key;

use super::Screen;
use crate::terminal::keyboard::Press;
use crate::ui::question::Question;
use crate::ui::styled::{Ink, Line};
use crate::ui::typed::Request;
use crate::ui::{Command, Outcome, Ui};

/// How long a letter that may be the start of a word waits for the next.
const BETWEEN_LETTERS: Duration = Duration::from_millis(300);
const LONGEST_WORD: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    Accept,
    Digit(u8),
    /// Left or right, as -1 or 1.
    Across(isize),
    /// Up or down, by so many.
    Down(isize),
    Request(Request),
    /// A line typed out or pasted.
    Typed(String),
    Redraw,
}

impl Screen {
    /// Shows the question until a key means something. A letter that is no command's key starts a typed line.
    pub(super) fn intent(&mut self, question: &Question, commands: &[Command]) -> Outcome<Intent> {
        let mut typed = String::new();
        loop {
            let mut shown = question.clone();
            if !typed.is_empty() {
                shown.prompt.extend(self.canvas().hang(
                    Line::new(Ink::Selected, "> "),
                    Ink::Plain,
                    &format!("{typed}_"),
                ));
                shown.keys = vec![("Enter".into(), "send".into()), ("Esc".into(), "cancel".into())];
            }
            let frame = self.show(&shown)?;
            let key = match self.press(&frame)? {
                Some(Press::Key(key)) => key,
                Some(Press::Paste(text)) => {
                    self.keyboard.forgive("");
                    return Ok(Intent::Typed(text));
                }
                None if typed.is_empty() => return Ok(Intent::Redraw),
                None => continue,
            };
            self.complaint = None;
            return Ok(match key {
                Key::Enter if !typed.is_empty() => Intent::Typed(typed),
                Key::Escape if !typed.is_empty() => Intent::Redraw,
                Key::Backspace => {
                    typed.pop();
                    continue;
                }
                // After a stray letter a digit is still a pit; in `pit 3` it is part of the line.
                Key::Char(digit @ '0'..='9') if typed.chars().count() <= 1 => {
                    self.keyboard.forgive("");
                    Intent::Digit(digit as u8 - b'0')
                }
                Key::Char(character) if !typed.is_empty() => {
                    typed.extend((typed.len() < LONGEST_WORD && !character.is_control()).then_some(character));
                    continue;
                }
                Key::Char(character) if character.is_alphabetic() || Request::by_key(character, commands).is_some() => {
                    match self.request_by_key(character, commands)? {
                        Some(request) => Intent::Request(request),
                        None => {
                            typed.push(character);
                            continue;
                        }
                    }
                }
                Key::Char(' ') if self.is_space_in_a_line()? => continue,
                Key::Enter | Key::Char(' ') => Intent::Accept,
                Key::ArrowLeft => Intent::Across(-1),
                Key::ArrowRight => Intent::Across(1),
                Key::ArrowUp | Key::BackTab => Intent::Down(-1),
                Key::ArrowDown | Key::Tab => Intent::Down(1),
                Key::PageUp => Intent::Down(-10),
                Key::PageDown => Intent::Down(10),
                Key::Home => Intent::Down(isize::MIN),
                Key::End => Intent::Down(isize::MAX),
                _ => Intent::Redraw,
            });
        }
    }

    /// Whether a space only stands beside a typed answer, as in ` 3` or `3 6`, and so must not sow a pit of its own.
    fn is_space_in_a_line(&mut self) -> Outcome<bool> {
        Ok(self.keyboard.expects_tail() || self.peek(BETWEEN_LETTERS)?.is_some_and(char::is_alphanumeric))
    }

    /// The next key, if it is a character and comes in time. It is left to be read.
    fn peek(&mut self, patience: Duration) -> Outcome<Option<char>> {
        let Some(next) = self.keyboard.next(patience)? else { return Ok(None) };
        self.keyboard.put_back(next.clone());
        Ok(if let Press::Key(Key::Char(character)) = next { Some(character.to_ascii_lowercase()) } else { None })
    }

    /// The request whose key this is, unless the next key shows that a word is being typed out.
    fn request_by_key(&mut self, key: char, commands: &[Command]) -> Outcome<Option<Request>> {
        let Some(request) = Request::by_key(key, commands) else { return Ok(None) };
        let key = key.to_ascii_lowercase();
        // `help` must not cost a hint, nor `sow 3` skip a puzzle. Stepping through a game costs nothing, so it is quick.
        let is_harmless = matches!(request, Request::Help | Request::Command(Command::Next | Command::Previous));
        let second = self.peek(if is_harmless { Duration::ZERO } else { BETWEEN_LETTERS })?;
        if let Some(second) = second.filter(|second| second.is_alphabetic()) {
            let begins_a_word = |open: &Request| open.word().starts_with(&format!("{key}{second}"));
            if Request::by_key(second, commands).is_none() || Request::open(commands).iter().any(begins_a_word) {
                return Ok(None);
            }
        }
        self.keyboard.forgive(request.word().strip_prefix(key).unwrap_or(""));
        Ok(Some(request))
    }
}
