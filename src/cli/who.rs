//! Which learner is at the keyboard. A script is never asked.

use std::io::{self, IsTerminal};
use std::path::Path;

use super::display::Display;
use crate::flow::who;
use crate::progress::{Profile, Progress, Store};
use crate::ui::Stop;

/// The learner who is meant by a name or, if it `is_unnamed`, by none. `None` if they quit instead of saying.
pub fn meant(named: Profile, is_unnamed: bool, data_dir: &Path, display: &Display) -> anyhow::Result<Option<Profile>> {
    let known =
        if io::stdin().is_terminal() && io::stdout().is_terminal() { Profile::all(data_dir) } else { Vec::new() };
    if if is_unnamed { known.len() < 2 } else { who::near_misses(&named, &known).is_empty() } {
        return Ok(Some(named));
    }
    let known: Vec<Profile> = known.into_iter().map(|it| Store::of(data_dir, it).profile().clone()).collect();
    let mut ui = display.open(&Progress::default())?;
    loop {
        match if is_unnamed { who::ask(ui.as_mut(), &known) } else { who::check(ui.as_mut(), named.clone(), &known) } {
            Ok(profile) => return Ok(Some(profile)),
            Err(Stop::Menu) => {}
            Err(Stop::Quit) => return Ok(None),
            Err(stop) => return Err(stop.into()),
        }
    }
}
