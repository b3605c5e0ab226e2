//! Typed lines, with rustyline's editing, history and completion.

use std::io;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use console::Key;
use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{Context, Editor};

use super::Screen;
use super::waiting::GLANCE;
use crate::content::printable;
use crate::terminal::guard;
use crate::terminal::keyboard::Press;
use crate::terminal::platform::hearing_resizes;
use crate::ui::layout::Frame;
use crate::ui::page::paragraphs;
use crate::ui::question::Question;
use crate::ui::styled::{Ink, Line};
use crate::ui::typed::{self, Request};
use crate::ui::{Canvas, Command, Outcome, Stop, Ui};

const SIGN: &str = "> ";

impl Screen {
    /// One line that is not empty. The editor takes over at its first key, so a line typed ahead whole never reaches
    /// it: it would drop whatever came after.
    pub(super) fn edit_line(&mut self, prompt: &str, commands: &[Command]) -> Outcome<String> {
        if self.complaint.is_none() {
            self.page_through(&question(prompt, commands, self.canvas()))?;
        }
        loop {
            let (frame, lead) = self.show_prompt(prompt, commands)?;
            let Some(first) = self.press(&frame)? else { continue };
            let recalls = first == Press::Key(Key::ArrowUp) && !self.history.is_empty();
            let (earlier, last) = self.history.split_at(self.history.len() - usize::from(recalls));
            let (earlier, mut line) = (earlier.to_vec(), last.concat());
            self.keyboard.put_back(first);
            if !self.take_typed_ahead(&mut line)? {
                if line.is_empty() {
                    continue;
                }
                self.glass.point(frame.after_prompt.saturating_sub(1), 0)?;
                let lead = (lead.spans().map(|(_, text)| text).collect(), self.glass.look().paint(&lead));
                let helper = Helper { requests: Request::open(commands), draft: &Mutex::default() };
                line = self.follow_resizes(prompt, commands, helper.draft, || edit(&lead, &line, &earlier, helper))?;
            }
            let line = typed::trimmed(&line);
            if !line.is_empty() {
                self.history.retain(|earlier| earlier != line);
                self.history.push(line.to_owned());
                return Ok(line.to_owned());
            }
        }
    }

    /// Shows the page with the cursor where the answer goes, and gives what stands before it on that row.
    fn show_prompt(&mut self, prompt: &str, commands: &[Command]) -> Outcome<(Frame, Line)> {
        self.glass.measure();
        let mut question = question(prompt, commands, self.canvas());
        let frame = self.show(&question)?;
        let lead = Line::default().gap(self.glass.margin()).then(question.prompt.pop().unwrap_or_default());
        self.glass.point(frame.after_prompt.saturating_sub(1), lead.width())?;
        Ok((frame, lead))
    }

    /// rustyline redraws only its own line after a resize, so while it edits another thread redraws the page.
    fn follow_resizes(
        &mut self,
        prompt: &str,
        commands: &[Command],
        draft: &Mutex<Draft>,
        edit: impl FnOnce() -> Outcome<String>,
    ) -> Outcome<String> {
        let (editing, finished) = mpsc::channel::<()>();
        let screen = &mut *self;
        let follow = move || -> Outcome {
            while finished.recv_timeout(GLANCE) == Err(RecvTimeoutError::Timeout) {
                if screen.glass.has_changed() {
                    screen.show_prompt(prompt, commands)?;
                    let Draft { before, after } = &*draft.lock().unwrap_or_else(PoisonError::into_inner);
                    guard::draw(&format!("{}\x1b7{}\x1b8", printable(before), printable(after)))?;
                }
            }
            Ok(())
        };
        let line = std::thread::scope(|scope| {
            scope.spawn(follow);
            let _editing = editing;
            hearing_resizes(edit)
        });
        self.glass.forget();
        line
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

fn edit(prompt: &(String, String), start: &str, history: &[String], helper: Helper) -> Outcome<String> {
    let read = move || {
        let mut editor = Editor::<Helper, DefaultHistory>::new()?;
        editor.set_helper(Some(helper));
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

/// The line being edited, on either side of the cursor.
#[derive(Default)]
struct Draft {
    before: String,
    after: String,
}

/// Completes the words that the prompt understands, and keeps the draft up to date.
struct Helper<'a> {
    requests: Vec<Request>,
    draft: &'a Mutex<Draft>,
}

impl Completer for Helper<'_> {
    type Candidate = String;

    fn complete(&self, line: &str, end: usize, _: &Context<'_>) -> rustyline::Result<(usize, Vec<String>)> {
        let start = line[..end].trim_start().to_lowercase();
        let words = self.requests.iter().map(|request| request.word());
        Ok((0, words.filter(|word| word.starts_with(&start)).map(str::to_owned).collect()))
    }
}

impl rustyline::hint::Hinter for Helper<'_> {
    type Hint = String;

    /// Gives no hint, but is called after every change.
    fn hint(&self, line: &str, cursor: usize, _: &Context<'_>) -> Option<String> {
        let (before, after) = line.split_at(cursor);
        *self.draft.lock().unwrap_or_else(PoisonError::into_inner) =
            Draft { before: before.into(), after: after.into() };
        None
    }
}

impl rustyline::highlight::Highlighter for Helper<'_> {}

impl rustyline::validate::Validator for Helper<'_> {}

impl rustyline::Helper for Helper<'_> {}
