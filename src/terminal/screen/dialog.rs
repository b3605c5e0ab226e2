//! The main menu and confirmations, by dialoguer. Its keys are fixed, so prompts that offer commands are `pickers`.
//!
//! dialoguer waits for a key deaf to all else. So the theme, once it has drawn the last thing, does the waiting
//! itself, and fails if the screen must be drawn again.

use std::cell::{Cell, RefCell};
use std::{fmt, io};

use console::Term;
use dialoguer::theme::Theme;
use dialoguer::{Confirm, Select};

use super::Screen;
use super::waiting::GLANCE;
use crate::terminal::keyboard::stop_for;
use crate::terminal::platform::{Modes, key_comes};
use crate::ui::question::{Choices, Question};
use crate::ui::styled::{Ink, Line};
use crate::ui::{Outcome, Reply, Stop, Ui, typed};

impl Screen {
    /// Lets dialoguer move the pointer. It gives way, with no choice made, at a resize or a key it has no use for.
    pub(super) fn browse(&mut self, question: &Question, choices: &mut Choices) -> Outcome<Option<usize>> {
        let frame = self.show(&Question { choices: Some(*choices), ..question.clone() })?;
        // dialoguer can neither take keys that are already read nor scroll within a page.
        if self.keyboard.has_read_ahead() || !frame.lists_all {
            return Ok(None);
        }
        self.glass.point(frame.after_prompt, 0)?;
        let theme = Waiter::new(self, *choices)?;
        let select = Select::with_theme(&theme).items(0..choices.options.len()).default(choices.selected);
        let chosen = select.clear(false).interact_on_opt(&theme.term);
        *choices = theme.choices.get();
        theme.settle(chosen)
    }

    pub(super) fn yes_or_no(&mut self, prompt: &str, default: bool) -> Outcome<bool> {
        let question = |screen: &Screen| {
            let keys = [("y/n/q", "yes, no or quit"), ("Enter", "confirm")];
            let prompt = [screen.canvas().wrap(Ink::Strong, prompt), vec![Line::default()]].concat();
            Question { prompt, choices: None, keys: keys.map(|(key, action)| (key.into(), action.into())).into() }
        };
        self.page_through(&question(self))?;
        loop {
            if self.keyboard.has_read_ahead() {
                let line = self.edit_line(&format!("{prompt} (y/n)"), &[])?;
                match self.understand(&line, &[], |line| typed::read_yes_or_no(line, default))? {
                    Some(reply) => return Ok(reply == Reply::Given(true)),
                    None => continue,
                }
            }
            self.glass.measure();
            let frame = self.show(&question(self))?;
            self.glass.point(frame.after_prompt.saturating_sub(1), 0)?;
            let theme = Waiter::new(self, Choices::new(&[]))?;
            let confirm = Confirm::with_theme(&theme).default(default).wait_for_newline(true).report(false);
            let answer = confirm.interact_on_opt(&theme.term);
            if let Some(answer) = theme.settle(answer)? {
                return Ok(answer);
            }
        }
    }
}

/// The theme.
struct Waiter<'a, 'o> {
    screen: RefCell<&'a mut Screen>,
    term: Term,
    /// The modes to go back to.
    modes: Modes,
    choices: Cell<Choices<'o>>,
    /// The selection when the list was last drawn whole.
    drawn: Cell<Option<usize>>,
    /// Why the waiting was broken off: a failure, or only to draw again.
    broken_off: Cell<Option<Outcome>>,
}

impl<'a, 'o> Waiter<'a, 'o> {
    fn new(screen: &'a mut Screen, choices: Choices<'o>) -> io::Result<Self> {
        let (term, modes) = (Term::buffered_stdout(), Modes::current()?);
        modes.for_dialogs().apply()?;
        Ok(Waiter {
            screen: RefCell::new(screen),
            term,
            modes,
            choices: Cell::new(choices),
            drawn: Cell::new(None),
            broken_off: Cell::new(None),
        })
    }

    /// Shows `text` now, as dialoguer is about to, and tells whether a key then comes for dialoguer to read.
    fn show_and_wait(&self, text: &str) -> Outcome<bool> {
        self.term.write_str(&format!("\x1b7{text}\x1b8"))?;
        self.term.hide_cursor()?;
        self.term.flush()?;
        let Screen { glass, keyboard, .. } = &mut **self.screen.borrow_mut();
        while !glass.has_changed() {
            if !keyboard.expects_tail() {
                if key_comes(GLANCE)? {
                    return Ok(true);
                }
            } else if let Some(press) = keyboard.next(GLANCE)? {
                keyboard.put_back(press);
                break;
            }
        }
        Ok(false)
    }

    fn write_last(&self, f: &mut dyn fmt::Write, text: &str) -> fmt::Result {
        match self.show_and_wait(text) {
            Ok(true) => f.write_str(text),
            other => {
                self.broken_off.set(Some(other.map(drop)));
                Err(fmt::Error)
            }
        }
    }

    /// dialoguer's answer, or `None` if it must be asked again.
    fn settle<T>(self, answer: dialoguer::Result<Option<T>>) -> Outcome<Option<T>> {
        self.screen.into_inner().glass.forget();
        self.modes.apply()?;
        match (self.broken_off.into_inner(), answer.map_err(io::Error::from)) {
            (Some(outcome), _) => outcome.map(|()| None),
            (None, Ok(answer)) => answer.map(Some).ok_or(Stop::Quit),
            (None, Err(error)) => Err(stop_for(error)),
        }
    }
}

impl Theme for Waiter<'_, '_> {
    /// Each item's text is its index.
    fn format_select_prompt_item(&self, f: &mut dyn fmt::Write, item: &str, active: bool) -> fmt::Result {
        let index: usize = item.parse().map_err(|_| fmt::Error)?;
        if active {
            self.choices.update(|choices| Choices { selected: index, ..choices });
        }
        let choices = Choices { selected: if active { index } else { usize::MAX }, ..self.choices.get() };
        let text = {
            let screen = self.screen.borrow();
            let rows = choices.option(index, screen.canvas());
            rows.iter().map(|row| screen.glass.paint(row)).collect::<Vec<_>>().join("\n")
        };
        if index + 1 < choices.options.len() {
            return f.write_str(&text);
        }
        let selected = Some(self.choices.get().selected);
        if self.drawn.replace(selected) == selected {
            // The key did nothing. If it began a word, the rest must not end in a choice.
            self.screen.borrow_mut().keyboard.forgive("");
            self.broken_off.set(Some(Ok(())));
            return Err(fmt::Error);
        }
        self.write_last(f, &text)
    }

    fn format_confirm_prompt(&self, f: &mut dyn fmt::Write, _prompt: &str, answer: Option<bool>) -> fmt::Result {
        let answer = answer.map_or("quit", |yes| if yes { "yes" } else { "no" });
        let text = self.screen.borrow().glass.paint(&Line::new(Ink::Selected, format!("> {answer}")));
        self.write_last(f, &text)
    }
}
