//! Typed lines, with rustyline's editing, history and completion.

use std::io;
use std::time::Duration;

use console::Key;
use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{Context, Editor};

use super::Screen;
use crate::terminal::keyboard::Press;
use crate::ui::page::paragraphs;
use crate::ui::question::Question;
use crate::ui::styled::{Ink, Line};
use crate::ui::typed::{self, Request};
use crate::ui::{Canvas, Command, Outcome, Stop, Ui};

const SIGN: &str = "> ";

impl Screen {
    /// One line that is not empty. The editor takes over at its first key: until then a resize can redraw the page,
    /// and a line typed ahead whole never reaches the editor, which would drop whatever came after it.
    pub(super) fn edit_line(&mut self, prompt: &str, commands: &[Command]) -> Outcome<String> {
        if self.complaint.is_none() {
            self.page_through(&question(prompt, commands, self.canvas()))?;
        }
        loop {
            self.glass.measure();
            let question = question(prompt, commands, self.canvas());
            let frame = self.show(&question)?;
            let row = frame.after_prompt.saturating_sub(1);
            let lead =
                Line::default().gap(self.glass.margin()).then(question.prompt.last().cloned().unwrap_or_default());
            self.glass.point(row, lead.width())?;
            let Some(first) = self.press(&frame)? else { continue };
            let recalls = first == Press::Key(Key::ArrowUp) && !self.history.is_empty();
            let (earlier, last) = self.history.split_at(self.history.len() - usize::from(recalls));
            let (earlier, mut line) = (earlier.to_vec(), last.concat());
            self.keyboard.put_back(first);
            if !self.take_typed_ahead(&mut line)? {
                if line.is_empty() {
                    continue;
                }
                self.glass.point(row, 0)?;
                self.glass.forget();
                let raw: String = lead.spans().map(|(_, text)| text).collect();
                let prompt = (raw, self.glass.look().paint(&lead));
                line = edit(&prompt, &line, &earlier, commands)?;
            }
            let line = typed::trimmed(&line);
            if !line.is_empty() {
                self.history.retain(|earlier| earlier != line);
                self.history.push(line.to_owned());
                return Ok(line.to_owned());
            }
        }
    }

    /// Adds the keys that have already come to the line, and tells whether an Enter ended it.
    fn take_typed_ahead(&mut self, line: &mut String) -> Outcome<bool> {
        while let Some(press) = self.keyboard.next(Duration::ZERO)? {
            match press {
                Press::Key(Key::Enter) => return Ok(true),
                Press::Key(Key::Backspace) => drop(line.pop()),
                Press::Key(Key::Char(character)) if !character.is_control() => line.push(character),
                Press::Paste(text) => line.push_str(&text),
                Press::Key(_) => {}
            }
        }
        Ok(false)
    }
}

/// The prompt's last row is where the answer is typed: beside the question, if that leaves room.
fn question(prompt: &str, commands: &[Command], canvas: Canvas) -> Question<'static> {
    const ROOM_TO_TYPE: usize = 20;
    let mut rows = paragraphs(canvas, Ink::Strong, prompt);
    let beside = rows.pop_if(|last| last.width() + ROOM_TO_TYPE <= canvas.width);
    rows.push(beside.map_or_else(Line::default, |last| last.gap(1)).with(Ink::Selected, SIGN));
    let words = Request::open(commands).into_iter().filter(|&request| request != Request::Board);
    let mut keys = vec![("Enter".to_owned(), "send, or type:".to_owned())];
    keys.extend(words.map(|request| (request.word().to_owned(), String::new())));
    Question { prompt: rows, choices: None, keys }
}

fn edit(prompt: &(String, String), start: &str, history: &[String], commands: &[Command]) -> Outcome<String> {
    let read = || {
        let mut editor = Editor::<Words, DefaultHistory>::new()?;
        editor.set_helper(Some(Words(Request::open(commands))));
        for line in history {
            editor.add_history_entry(line)?;
        }
        editor.readline_with_initial(prompt, (start, ""))
    };
    read().map_err(|error| match error {
        ReadlineError::Eof => Stop::Quit,
        ReadlineError::Interrupted => Stop::Interrupted,
        ReadlineError::Io(error) => error.into(),
        other => io::Error::other(other).into(),
    })
}

/// Completes the words that the prompt understands.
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
