//! Keys as they come, less those that only finish something already acted on.
//!
//! A digit or a command's letter acts at once, but people also type `3` and Enter, or all of `hint` and Enter. What
//! follows the first key must not then sow a pit or turn a page.

use std::collections::VecDeque;
use std::io;
use std::time::{Duration, Instant};

use console::{Key, Term};

use super::platform::key_comes;
use crate::ui::{Outcome, Stop};

/// How long after a key its Enter, or the next letter of its word, may still come.
const AFTERTHOUGHT: Duration = Duration::from_millis(1500);
/// How long the parts of one escape code, or of one paste, may be apart.
const STRAGGLE: Duration = Duration::from_millis(200);
const CTRL_D: char = '\x04';
const LONGEST_PASTE: usize = 1 << 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Press {
    Key(Key),
    Paste(String),
}

/// What may yet follow a key that has been acted on: the rest of its word, then Enter.
struct Tail {
    letters: VecDeque<char>,
    /// When keys were next looked for, which may be long after if the solver was busy.
    since: Option<Instant>,
}

#[derive(Default)]
pub struct Keyboard {
    /// Read, but not yet used.
    ahead: VecDeque<Press>,
    tail: Option<Tail>,
}

impl Keyboard {
    /// The next press, if one comes within the time. Ctrl-C and Ctrl-D are failures.
    pub fn next(&mut self, within: Duration) -> Outcome<Option<Press>> {
        let deadline = Instant::now() + within;
        loop {
            self.expects_tail();
            let press = match self.ahead.pop_front() {
                Some(press) => press,
                None if key_comes(deadline.saturating_duration_since(Instant::now()))? => read()?,
                None => return Ok(None),
            };
            if press == Press::Key(Key::Char(CTRL_D)) {
                // Kept, so that it ends the program even if this caller has no way to.
                self.put_back(press);
                return Err(Stop::Quit);
            }
            if !self.is_tail(&press) {
                return Ok(Some(press));
            }
        }
    }

    pub fn put_back(&mut self, press: Press) {
        self.ahead.push_front(press);
    }

    pub fn has_read_ahead(&self) -> bool {
        !self.ahead.is_empty()
    }

    /// Lets these letters, and an Enter, pass unheeded if they come next.
    pub fn forgive(&mut self, letters: &str) {
        self.tail = Some(Tail { letters: letters.chars().collect(), since: None });
    }

    pub fn forgive_nothing(&mut self) {
        self.tail = None;
    }

    pub fn expects_tail(&mut self) -> bool {
        self.tail.take_if(|tail| tail.since.get_or_insert_with(Instant::now).elapsed() > AFTERTHOUGHT);
        self.tail.is_some()
    }

    fn is_tail(&mut self, press: &Press) -> bool {
        self.expects_tail();
        let Some(mut tail) = self.tail.take() else { return false };
        match press {
            Press::Key(Key::Char(letter)) if tail.letters.pop_front() == Some(letter.to_ascii_lowercase()) => {
                self.tail = Some(Tail { since: None, ..tail });
                true
            }
            // More of the line may follow, as in `3, 6`. The key itself is passed on, since it can skip an animation.
            Press::Key(Key::Char(' ' | ',' | ';' | '-')) => {
                self.tail = Some(tail);
                false
            }
            _ => *press == Press::Key(Key::Enter),
        }
    }

    /// Forgets keys typed ahead up to the first letter, as they were meant for a board that has not come about.
    pub fn drop_moves(&mut self) -> Outcome {
        while let Some(press) = self.next(Duration::ZERO)? {
            match press {
                Press::Key(Key::Char(letter)) if letter.is_alphabetic() => {
                    self.put_back(press);
                    break;
                }
                Press::Key(Key::Char(_)) => self.forgive(""),
                _ => {}
            }
        }
        Ok(())
    }
}

fn read() -> Outcome<Press> {
    Ok(Press::Key(match read_key()? {
        Key::CtrlC => return Err(Stop::Interrupted),
        Key::UnknownEscSeq(start) => match finish_code(start)?.as_str() {
            "[200~" => return read_paste().map(Press::Paste),
            "OA" => Key::ArrowUp,
            "OB" => Key::ArrowDown,
            "OC" => Key::ArrowRight,
            "OD" => Key::ArrowLeft,
            _ => Key::Unknown,
        },
        key => key,
    }))
}

fn read_key() -> Outcome<Key> {
    let term = Term::stdout();
    // Once the terminal has closed, `console` would give an unknown key for ever.
    if term.is_term() { term.read_key_raw().map_err(stop_for) } else { Err(Stop::Quit) }
}

/// What a failure to read a key means.
pub fn stop_for(error: io::Error) -> Stop {
    match error.kind() {
        io::ErrorKind::UnexpectedEof => Stop::Quit,
        io::ErrorKind::Interrupted => Stop::Interrupted,
        _ => error.into(),
    }
}

/// Reads the rest of an escape code that `console` gave up on, whose digits would otherwise sow pits.
fn finish_code(mut code: Vec<char>) -> Outcome<String> {
    let is_unfinished = |code: &[char]| matches!(code, ['[' | 'O'] | ['[', .., ' '..='?']);
    while is_unfinished(&code) && code.len() < 32 && key_comes(STRAGGLE)? {
        let Key::Char(next) = read_key()? else { break };
        code.push(next);
    }
    Ok(code.into_iter().collect())
}

fn read_paste() -> Outcome<String> {
    let mut text = String::new();
    while key_comes(STRAGGLE)? {
        let character = match read_key()? {
            Key::CtrlC => return Err(Stop::Interrupted),
            Key::UnknownEscSeq(start) => match finish_code(start)?.as_str() {
                "[201~" => break,
                _ => continue,
            },
            Key::Enter => '\n',
            Key::Tab => ' ',
            Key::Char(character) if !character.is_control() => character,
            _ => continue,
        };
        if text.len() >= LONGEST_PASTE {
            let message = format!("a paste is longer than the limit of {LONGEST_PASTE} bytes");
            return Err(io::Error::new(io::ErrorKind::InvalidData, message).into());
        }
        text.push(character);
    }
    Ok(text)
}
