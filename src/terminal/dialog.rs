//! Questions asked outside the full screen, by dialoguer. They need a capable terminal.

use std::io;

use console::Term;
use dialoguer::{Input, Select};

use super::guard::{self, Cursor};
use crate::ui::{Outcome, Stop, typed};

/// The index of an option. Esc and `q` quit.
pub fn select(prompt: &str, options: &[&str], default: usize) -> Outcome<usize> {
    ask(|term| Select::new().with_prompt(prompt).items(options).default(default).interact_on_opt(term))?
        .ok_or(Stop::Quit)
}

/// A line that passes the check. It may be empty.
pub fn line(prompt: &str, check: impl Fn(&str) -> Result<(), String>) -> Outcome<String> {
    let input = Input::new().with_prompt(prompt).allow_empty(true).report(false);
    let line: String = ask(|term| input.validate_with(|line: &String| check(line.trim())).interact_text_on(term))?;
    Ok(line.trim().to_owned())
}

/// Only a whole yes is one. dialoguer's `Confirm` would take the last letter of "no way".
pub fn confirm(prompt: &str) -> Outcome<bool> {
    let read = |line: &str| typed::read_yes_or_no(line, false);
    Ok(read(&line(&format!("{prompt} (y/N)"), |line| read(line).map(drop))?) == Ok(true))
}

fn ask<T>(question: impl FnOnce(&Term) -> dialoguer::Result<T>) -> Outcome<T> {
    guard::lend(Cursor::MayBeHidden, || question(&Term::stdout()))?.map_err(|error| match io::Error::from(error) {
        error if error.kind() == io::ErrorKind::Interrupted => Stop::Interrupted,
        error => error.into(),
    })
}
