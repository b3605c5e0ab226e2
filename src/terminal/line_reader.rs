//! Lines typed at a terminal outside the full screen, with rustyline's editing, history and completion.

use std::io;

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{Config, Context, Editor};

use super::guard::{self, Cursor};
use crate::ui::typed::Request;
use crate::ui::{Command, Outcome, Stop};

pub struct LineReader(Editor<Words, DefaultHistory>);

impl LineReader {
    pub fn new() -> io::Result<LineReader> {
        // With no time limit, Esc would swallow the next key. Signals stay on, so that one place hears them all.
        let config = Config::builder().auto_add_history(true).keyseq_timeout(Some(50)).enable_signals(true);
        Editor::with_config(config.bracketed_paste(false).build()).map(LineReader).map_err(io::Error::other)
    }

    pub fn read(&mut self, prompt: &str, commands: &[Command]) -> Outcome<String> {
        self.0.set_helper(Some(Words(Request::open(commands))));
        match guard::lend(Cursor::Untouched, || self.0.readline(prompt))? {
            Ok(line) => Ok(line.trim().to_owned()),
            Err(ReadlineError::Eof) => Err(Stop::Quit),
            Err(ReadlineError::Interrupted) => Err(Stop::Interrupted),
            // A byte that is not UTF-8 costs the line, which is asked for again.
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => Ok(String::new()),
            Err(ReadlineError::Io(error)) => Err(error.into()),
            Err(other) => Err(io::Error::other(other).into()),
        }
    }
}

/// Completes the words that a prompt understands.
struct Words(Vec<Request>);

impl Completer for Words {
    type Candidate = String;

    fn complete(&self, line: &str, end: usize, _: &Context<'_>) -> rustyline::Result<(usize, Vec<String>)> {
        let start = line[..end].trim_start().to_lowercase();
        let words = self.0.iter().map(|request| request.word());
        Ok((0, words.filter(|word| word.starts_with(&start)).map(str::to_owned).collect()))
    }
}

impl rustyline::hint::Hinter for Words {
    type Hint = String;
}
impl rustyline::highlight::Highlighter for Words {}
impl rustyline::validate::Validator for Words {}
impl rustyline::Helper for Words {}
