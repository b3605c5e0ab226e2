//! Human opponents by name, and the score against each.

use crate::explain::english::words::list;
use crate::flow::Session;
use crate::flow::saved::Saved;
use crate::game::Tally;
use crate::progress::{Profile, Progress};
use crate::ui::{Command, Outcome, Reply, Tone};

/// How many friends are listed, the latest first.
const RECENT: usize = 5;

/// A name as it was typed, if it could be a profile's.
pub fn read_name(typed: &str) -> Result<String, String> {
    let name = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    Profile::named(Some(&name)).map(|_| name).map_err(|why| why.to_string().replace("a profile name", "a name"))
}

fn is_same(one: &str, other: &str) -> bool {
    Profile::named(Some(one)).ok() == Profile::named(Some(other)).ok()
}

/// "you 3, Ana 2, drawn 1", over every saved game against them.
pub fn score_against(progress: &Progress, name: &str) -> String {
    let games = Saved::all(progress).filter(|it| it.contest.name.as_ref().is_some_and(|theirs| is_same(theirs, name)));
    let Tally { won, drawn, lost } = games.fold(Tally::default(), |tally, saved| tally.and(saved.contest.result()));
    let drawn = if drawn > 0 { format!(", drawn {drawn}") } else { String::new() };
    format!("you {won}, {name} {lost}{drawn}")
}

/// The friends who have been played lately, each with the score.
pub fn scores(progress: &Progress) -> Option<String> {
    let mut names: Vec<String> = Vec::new();
    for name in Saved::all(progress).filter_map(|saved| saved.contest.name) {
        names.extend((names.len() < RECENT && !names.iter().any(|known| is_same(known, &name))).then_some(name));
    }
    let scores = names.iter().map(|name| format!("{name} ({})", score_against(progress, name)));
    (!names.is_empty()).then(|| format!("You have played {}.", list(scores, "and")))
}

/// `None` if it is skipped. A script is not asked.
pub fn ask_name(session: &mut Session) -> Outcome<Option<String>> {
    if !session.ui.capabilities().has_person {
        return Ok(None);
    }
    let played = scores(session.store.progress()).unwrap_or_default();
    session.ui.text(format!("Give their name to keep the score between you, or skip this. {played}").trim_end())?;
    while let Reply::Given(typed) = session.ui.ask_line("Your friend's name", &[Command::Skip])? {
        match read_name(&typed) {
            Ok(name) => return Ok(Some(name)),
            Err(why) => session.ui.say(Tone::Warning, &format!("That will not do: {why}."))?,
        }
    }
    Ok(None)
}
