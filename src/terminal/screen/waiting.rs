//! What every prompt does while it waits: follow resizes, page long words, and see to the requests that are always open.

use std::time::Duration;

use console::Key;

use super::Screen;
use crate::terminal::keyboard::Press;
use crate::ui::layout::Frame;
use crate::ui::question::Question;
use crate::ui::styled::{Ink, Line};
use crate::ui::typed::{self, Meaning, Request};
use crate::ui::{Command, Outcome, Reply, Stop};

/// How often the size is looked at while no key comes.
pub const GLANCE: Duration = Duration::from_millis(100);

impl Screen {
    /// The next press, or `None` when the screen needs drawing again. Scrolling is done here.
    pub(super) fn press(&mut self, frame: &Frame) -> Outcome<Option<Press>> {
        while !self.glass.has_changed() {
            match (self.keyboard.next(GLANCE)?, frame.scroll) {
                (None, _) => continue,
                (Some(Press::Key(Key::PageUp)), Some(scroll)) => self.top = scroll.top.saturating_sub(scroll.height),
                (Some(Press::Key(Key::PageDown)), Some(scroll)) => self.top = scroll.top + scroll.height,
                (Some(Press::Key(Key::Char('\x0c'))), _) => self.glass.forget(),
                (press, _) => return Ok(press),
            }
            break;
        }
        Ok(None)
    }

    /// Leads through any words that the question would push out of sight unread.
    pub(super) fn page_through(&mut self, question: &Question) -> Outcome {
        let Some(scroll) = self.fit(question).scroll else { return Ok(()) };
        self.top = if self.text_is_read { scroll.feedback } else { 0 };
        loop {
            let mut frame = self.fit(question);
            let Some(scroll) = frame.scroll.filter(|scroll| scroll.top < scroll.last) else { break };
            frame.rows.truncate(scroll.end);
            frame.rows.push(Line::new(Ink::Cursor, " Enter ").with(Ink::Plain, " read on"));
            self.glass.show(&frame.rows)?;
            match self.press(&frame)? {
                Some(Press::Key(Key::Enter | Key::Char(' ') | Key::ArrowDown)) => self.top = scroll.top + scroll.height,
                Some(Press::Key(Key::ArrowUp)) => self.top = scroll.top.saturating_sub(scroll.height),
                Some(press @ (Press::Key(Key::Char(_)) | Press::Paste(_))) => {
                    self.keyboard.put_back(press);
                    break;
                }
                _ => {}
            }
        }
        self.top = usize::MAX;
        Ok(())
    }

    /// The reply that a typed line makes, if it makes one.
    pub(super) fn understand<T>(
        &mut self,
        line: &str,
        commands: &[Command],
        read: impl FnOnce(&str) -> Result<T, String>,
    ) -> Outcome<Option<Reply<T>>> {
        self.complaint = None;
        match typed::interpret(line, commands, read) {
            Meaning::Answer(answer) => return Ok(Some(Reply::Given(answer))),
            Meaning::Request(request) => return self.grant(request, commands),
            Meaning::Mistyped(why) => self.complaint = Some(why),
        }
        Ok(None)
    }

    /// Sees to a request, or makes it the reply if it is the flow's to see to.
    pub(super) fn grant<T>(&mut self, request: Request, commands: &[Command]) -> Outcome<Option<Reply<T>>> {
        match request {
            Request::Command(Command::Why) => self.show_detail()?,
            Request::Command(command) => return Ok(Some(Reply::Command(command))),
            Request::Quit => return Err(Stop::Quit),
            Request::Menu => return Err(Stop::Menu),
            Request::Help => self.help(commands)?,
            Request::Board if self.page.scene.is_none() => self.complaint = Some(typed::NO_BOARD.into()),
            Request::Board => {
                self.top = usize::MAX;
                self.glass.forget();
            }
        }
        Ok(None)
    }
}

/// A footer: the prompt's own keys, then one for each request.
pub fn keys(own: &[(&str, &str)], commands: &[Command]) -> Vec<(String, String)> {
    let requests = Request::open(commands).into_iter().filter(|&request| request != Request::Board);
    let own = own.iter().map(|&(key, action)| (key.into(), action.into()));
    own.chain(requests.map(|request| (request.key().into(), request.word().into()))).collect()
}
