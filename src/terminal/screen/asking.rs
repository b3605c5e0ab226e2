//! The event loop: draw, wait for a key, and hand it to the prompt.

use std::time::{Duration, Instant};

use super::Screen;
use crate::terminal::input::{Arrow, Intent, Key, Pause, Picker, Prompt};
use crate::terminal::text::controls::{Controls, enter_to};
use crate::terminal::text::help;
use crate::terminal::text::layout::{self, Frame};
use crate::terminal::text::styled::Target;
use crate::ui::page::Page;
use crate::ui::typed::{self, Request};
use crate::ui::{Command, Outcome, Reply, Stop};

/// The learner's place in words that scroll.
struct Reading {
    /// The first row shown, once that has been settled.
    top: Option<usize>,
    /// Whether Enter reads on, as it does until the end has been seen or the prompt has had a key.
    is_paging: bool,
    /// Whether the standing text is known, so that reading starts at the feedback.
    knows_text: bool,
}

impl Screen {
    /// Asks until there is a reply that the flow must handle.
    pub(super) fn ask<P: Picker>(&mut self, prompt: &mut Prompt<P>) -> Outcome<Reply<P::Answer>> {
        let page = self.page.clone();
        let mut reading = Reading { top: None, is_paging: true, knows_text: self.text_is_read };
        loop {
            let request = match self.next_intent(&page, prompt, &mut reading)? {
                Intent::Answer(answer) => return Ok(Reply::Given(answer)),
                Intent::Request(request) => request,
            };
            if let Some(command) = self.handle_request(request, prompt)? {
                return Ok(Reply::Command(command));
            }
        }
    }

    /// Handles a request such as `help`, or returns it if it is one of the flow's commands.
    fn handle_request<P: Picker>(&mut self, mut request: Request, prompt: &mut Prompt<P>) -> Outcome<Option<Command>> {
        loop {
            let cover = match request {
                Request::Command(Command::Why) => {
                    help::why(&prompt.picker.detail().unwrap_or_else(|| self.detail.clone()), &self.page)
                }
                Request::Help => help::keys(&prompt.commands, self.page.scene.is_some(), self.canvas()),
                Request::Glossary => help::glossary_page(self.glossary),
                Request::Command(command) => return Ok(Some(command)),
                Request::Quit => return Err(Stop::Quit),
                Request::Menu => return Err(Stop::Menu),
                Request::Board => {
                    prompt.complaint = self.page.scene.is_none().then(|| typed::NO_BOARD.into());
                    self.painter.start_afresh();
                    return Ok(None);
                }
            };
            // The prompt's words work on the page that covers it.
            let mut back = Prompt::new(Pause("go back"), prompt.commands.clone());
            match self.next_intent(&cover, &mut back, &mut Reading { top: None, is_paging: true, knows_text: false })? {
                Intent::Answer(()) => return Ok(None),
                Intent::Request(next) => request = next,
            }
        }
    }

    fn next_intent<P: Picker>(
        &mut self,
        page: &Page,
        prompt: &mut Prompt<P>,
        reading: &mut Reading,
    ) -> Outcome<Intent<P::Answer>> {
        let mut frame = Frame::default();
        loop {
            // Characters that are already waiting need no drawing between them.
            if !(prompt.is_typing() && matches!(self.events.peek(Duration::ZERO), Some(Key::Char(_)))) {
                frame = self.show_prompt(page, prompt, reading)?;
            }
            let key = match self.events.take() {
                Key::Click(column, row) => match self.painter.target_at(column, row) {
                    Some(Target::Enter) => Key::Enter,
                    Some(Target::PageUp) => Key::PageUp,
                    Some(Target::PageDown) => Key::PageDown,
                    _ => Key::Click(column, row),
                },
                key => key,
            };
            if let Some(top) = scrolled(&frame, &key, reading.is_paging) {
                reading.top = Some(top);
                continue;
            }
            let intent = match key {
                Key::Quit => return Err(Stop::Quit),
                Key::Redraw => {
                    self.painter.start_afresh();
                    continue;
                }
                // A list that scrolls would slide from under the mouse.
                Key::Hover(column, row) if !frame.hides_choices => {
                    self.painter.target_at(column, row).into_iter().for_each(|target| prompt.picker.hover(target));
                    continue;
                }
                Key::Wheel(arrow) if frame.hides_choices => prompt.press(Key::Arrow(arrow), self.canvas()),
                Key::PageUp if frame.hides_choices => prompt.press(Key::Home, self.canvas()),
                Key::PageDown if frame.hides_choices => prompt.press(Key::End, self.canvas()),
                Key::Wheel(_) if prompt.picker.take(&key) => continue,
                Key::Hover(..) | Key::Wheel(_) | Key::News => continue,
                Key::Escape if reading.is_paging => continue,
                Key::Click(column, row) => match self.painter.target_at(column, row) {
                    Some(target) => prompt.click(target, self.canvas()),
                    None => continue,
                },
                key => prompt.press(key, self.canvas()),
            };
            reading.is_paging = false;
            if let Some(intent) = intent {
                return Ok(intent);
            }
        }
    }

    fn show_prompt<P: Picker>(&mut self, page: &Page, prompt: &Prompt<P>, reading: &mut Reading) -> Outcome<Frame> {
        let (canvas, height, mut page) = (self.canvas(), self.painter.height, page.clone());
        page.scene.iter_mut().for_each(|scene| prompt.picker.mark(scene));
        let first = if reading.knows_text { page.text_rows(canvas).len() } else { 0 };
        let top = reading.top.unwrap_or(first);
        let mut frame = layout::fit(&page, &prompt.controls(canvas), canvas, height, top);
        match frame.scroll.filter(|scroll| reading.is_paging && scroll.top < scroll.last) {
            Some(scroll) => {
                frame.rows.truncate(scroll.end);
                frame.rows.extend(enter_to("Read on", canvas));
            }
            None => reading.is_paging = false,
        }
        self.painter.show(&frame.rows, &page)?;
        Ok(frame)
    }

    /// Shows the page while nothing is asked.
    pub(super) fn draw(&mut self, controls: &Controls) -> Outcome {
        let frame = layout::fit(&self.page, controls, self.canvas(), self.painter.height, usize::MAX);
        Ok(self.painter.show(&frame.rows, &self.page)?)
    }

    /// Waits while nothing is asked, until the time is up or there is a key, which is left to be taken.
    pub(super) fn key_within(&mut self, time: Duration) -> Outcome<Option<Key>> {
        let deadline = Instant::now() + time;
        loop {
            match self.events.peek(deadline.saturating_duration_since(Instant::now())) {
                Some(Key::Quit) => return Err(Stop::Quit),
                Some(Key::Redraw) => self.painter.start_afresh(),
                Some(Key::Hover(..) | Key::Wheel(_) | Key::News) => {}
                key => return Ok(key.cloned()),
            }
            self.events.take();
        }
    }
}

/// The new first row, if the key scrolls the words.
fn scrolled(frame: &Frame, key: &Key, is_paging: bool) -> Option<usize> {
    let scroll = frame.scroll?;
    Some(match (key, is_paging) {
        (Key::PageUp, _) => scroll.top.saturating_sub(scroll.height),
        (Key::PageDown, _) | (Key::Enter | Key::Char(' '), true) => scroll.top + scroll.height,
        (Key::Wheel(Arrow::Up), _) | (Key::Arrow(Arrow::Up), true) => scroll.top.saturating_sub(1),
        (Key::Wheel(_), _) | (Key::Arrow(Arrow::Down), true) => scroll.top + 1,
        _ => return None,
    })
}
