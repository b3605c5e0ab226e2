//! Choices with no commands on offer.

use crate::ui::{Choice, Menu, Outcome, Reply, Ui};

/// The index of the option chosen.
pub fn choose(ui: &mut dyn Ui, prompt: &str, options: &[String]) -> Outcome<usize> {
    loop {
        if let Reply::Given(index) = ui.choose(prompt, options, &[])? {
            return Ok(index);
        }
    }
}

/// One of several things, each offered under its label.
pub fn pick<T>(ui: &mut dyn Ui, prompt: &str, offers: Vec<(String, T)>) -> Outcome<T> {
    let (labels, mut things): (Vec<String>, Vec<T>) = offers.into_iter().unzip();
    Ok(things.swap_remove(choose(ui, prompt, &labels)?))
}

/// The same, with more than a label for each.
pub fn select<T>(ui: &mut dyn Ui, prompt: &str, offers: Vec<(Choice, T)>) -> Outcome<T> {
    let (choices, mut things): (Vec<Choice>, Vec<T>) = offers.into_iter().unzip();
    Ok(things.swap_remove(ui.select(Menu { prompt, choices: &choices, is_main: false })?))
}
