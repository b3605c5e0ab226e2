//! Finding out which of a machine's learners is here.

use super::asking::select;
use crate::explain::english::words::capitalised;
use crate::progress::Profile;
use crate::ui::{Choice, Command, Outcome, Reply, Tone, Ui};

const TITLE: &str = "Who are you?";

pub fn ask(ui: &mut dyn Ui, known: &[Profile]) -> Outcome<Profile> {
    loop {
        let label = |it: &Profile| if it.is_default() { "The learner with no name".to_owned() } else { it.to_string() };
        let offers = known.iter().map(|it| (Choice::new(label(it)), Some(it)));
        ui.page("Kalah", "")?;
        if let Some(profile) = select(ui, TITLE, offers.chain([(Choice::new("Someone new"), None)]).collect())? {
            return Ok(profile.clone());
        }
        while let Reply::Given(name) = ui.ask_line("Your name", &[Command::Skip])? {
            match Profile::named(Some(&name)) {
                Ok(profile) if known.contains(&profile) => {
                    if ui.confirm(&format!("There is a {profile} here already. Is that you?"), false)? {
                        return Ok(profile);
                    }
                    ui.say(Tone::Plain, "Then add a letter to your name, so that you can be told apart.")?;
                }
                Ok(profile) => return check(ui, profile, known),
                Err(why) => ui.say(Tone::Warning, &format!("{}.", capitalised(&why.to_string())))?,
            }
        }
    }
}

/// Asks before a name that may be a slip of the finger makes a new learner.
pub fn check(ui: &mut dyn Ui, typed: Profile, known: &[Profile]) -> Outcome<Profile> {
    let near = near_misses(&typed, known);
    if near.is_empty() {
        return Ok(typed);
    }
    let meant = near.into_iter().map(|it| (Choice::new(format!("{it}?")), it.clone()));
    let offers = meant.chain([(Choice::new(format!("No, {typed} is someone new")), typed.clone())]).collect();
    ui.page(TITLE, "")?;
    select(ui, &format!("Nobody here is called {typed}. Are you"), offers)
}

/// The known names that a new one is one slip away from, or two if it is long.
pub fn near_misses<'a>(typed: &Profile, known: &'a [Profile]) -> Vec<&'a Profile> {
    let slips = if typed.name().chars().count() > 6 { 2 } else { 1 };
    let is_near = |it: &&Profile| !it.is_default() && strsim::damerau_levenshtein(it.name(), typed.name()) <= slips;
    if known.contains(typed) { Vec::new() } else { known.iter().filter(is_near).collect() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::scripted::Scripted;

    #[test]
    fn a_near_miss_is_asked_about_and_a_name_in_use_is_not_taken_unawares() {
        let known = ["Ana", "McKay"].map(|name| Profile::named(Some(name)).unwrap());
        let who = |answers: &[&str]| ask(&mut Scripted::new(answers), &known).unwrap().to_string();
        assert_eq!(who(&["2"]), "McKay");
        assert_eq!(who(&["3", "Anna", "1"]), "Ana");
        assert_eq!(who(&["3", "Anna", "2"]), "Anna");
        assert_eq!(who(&["3", "../x", "de Souza"]), "de Souza");
        assert_eq!(who(&["3", "ANA", "no", "Ana Li"]), "Ana Li");
    }
}
