//! The day's tournament: its games, then the table and the line to share.

mod playing;
pub mod table;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use jiff::civil::Date;

use self::table::Table;
use super::Session;
use super::asking::pick;
use super::play::route;
use super::review::Request;
use crate::explain::english::words::{capitalised, score};
use crate::game::tournament::line::{Claim, NAMELESS, fit_name};
use crate::game::tournament::{GAMES, Run, YOU};
use crate::progress::{Event, Progress, Store};
use crate::rules::{Pit, parse_pits};
use crate::ui::{Command, Outcome, Reply, Tone};

/// The setting that holds the name on the learner's lines.
const NAME_SETTING: &str = "name";

#[derive(Clone, Copy)]
enum Next {
    AddLine,
    Name,
    Review,
    Again,
    Done,
}

/// Plays or resumes a date's tournament, and shows how it went.
pub fn run(session: &mut Session, date: Date) -> Outcome {
    let day = Run::new(date, session.solver);
    let run = playing::first_run(session, &day)?;
    let mut note = None;
    loop {
        let news = session.store.news();
        session.store.refresh();
        let table = Table::of(session.store, &day);
        session.ui.page(&title(date), "result")?;
        session.ui.text(&table.verdict(&run))?;
        table.parts().into_iter().try_for_each(|part| session.ui.show(part))?;
        note.clone().map_or(Ok(()), |(tone, text): (Tone, String)| session.ui.say(tone, &text))?;
        let (reader, line) = (session.ui.capabilities(), Claim::of(&run, &name_of(session.store)).to_string());
        let uses = if reader.has_shell { "runs" } else { "adds" };
        session.ui.say(Tone::Plain, &format!("To share: a friend who {uses} this line has you in their table."))?;
        session.ui.text_to_copy(&reader.to_share("kalah tournament", &line))?;
        let offers = [
            ("Add a friend's line", Next::AddLine),
            ("Put your name on your line", Next::Name),
            ("Review a game", Next::Review),
            ("Play it again, for practice", Next::Again),
            ("Done", Next::Done),
        ];
        // The table fills as others finish.
        session.ui.expect_news(news);
        let Reply::Given(index) = session.ui.choose("What next?", &offers.map(|(label, _)| label.to_owned()), &[])?
        else {
            continue;
        };
        note = match offers[index].1 {
            Next::AddLine => ask_for_line(session, &day)?,
            Next::Name => ask_for_name(session, date).map(|()| None)?,
            Next::Review => review(session, &run).map(|()| None)?,
            Next::Again => {
                let again = playing::practice(session, &day)?.score();
                Some((Tone::Plain, format!("In practice you scored {again}. Only the first go counts.")))
            }
            Next::Done => return Ok(()),
        };
    }
}

pub fn table_of(session: &Session, date: Date) -> Vec<crate::ui::Part> {
    Table::of(session.store, &Run::new(date, session.solver)).parts()
}

/// How far the learner is with a date's tournament, once it is begun: "in game 2 of 4", "you scored 104".
pub fn standing(session: &Session, date: Date) -> Option<String> {
    let progress = session.store.progress();
    let run = (!progress.tournaments.entries(date).is_empty())
        .then(|| stored(progress, &Run::new(date, session.solver)))??;
    Some(
        run.current()
            .map_or_else(|| format!("you scored {}", run.score()), |at| format!("in game {} of {GAMES}", at + 1)),
    )
}

/// Every run that a profile has stored: more than one if it was begun on two machines. The one that counts comes first,
/// which is the first of those that were finished, or else the one that has come furthest.
fn all_stored<'a>(progress: &Progress, day: &Run<'a>) -> Vec<Run<'a>> {
    let entries = progress.tournaments.entries(day.date).iter();
    let mut runs: Vec<Run> = entries.filter_map(|pits| day.replayed(&parse_pits(pits).ok()?)).collect();
    runs.sort_by_key(|run| run.current().map(|_| Reverse(run.pits().len())));
    runs
}

/// The run that counts, as far as it has come. `None` if what is stored is no run at these games.
fn stored<'a>(progress: &Progress, day: &Run<'a>) -> Option<Run<'a>> {
    match progress.tournaments.entries(day.date) {
        [] => Some(day.afresh()),
        _ => all_stored(progress, day).into_iter().next(),
    }
}

fn digits(pits: &[Pit]) -> String {
    pits.iter().map(Pit::to_string).collect()
}

fn title(date: Date) -> String {
    format!("Tournament of {}", date.strftime("%a %Y-%m-%d"))
}

fn name_of(store: &Store) -> String {
    let profile = (!store.profile().is_default()).then(|| store.profile().to_string());
    let name = store.progress().setting(NAME_SETTING).map(str::to_owned).or(profile);
    name.as_deref().and_then(fit_name).unwrap_or_else(|| NAMELESS.to_owned())
}

fn ask_for_name(session: &mut Session, date: Date) -> Outcome {
    session.ui.page(&title(date), "your name")?;
    session.ui.text(&format!("Your friends now see you as {}.", name_of(session.store)))?;
    while let Reply::Given(typed) = session.ui.ask_line("Your name", &[Command::Skip])? {
        match fit_name(&typed) {
            Some(value) => return session.record(Event::Setting { name: NAME_SETTING.into(), value }),
            None => session.ui.say(Tone::Warning, "A name needs a letter or a digit.")?,
        }
    }
    Ok(())
}

fn ask_for_line(session: &mut Session, day: &Run) -> Outcome<Option<(Tone, String)>> {
    session.ui.page(&title(day.date), "a friend's line")?;
    session.ui.text("Their games are replayed here, so their score needs no trust.")?;
    while let Reply::Given(text) = session.ui.ask_line("Paste their line", &[Command::Skip])? {
        let admitted = Claim::read(&text).and_then(|claim| {
            let (now, day) = ((session.clock)(), Run::new(claim.date, session.solver));
            table::admit(session.store, &now, &claim, &day)
        });
        session.tell_warnings()?;
        match admitted {
            Ok(words) => return Ok(Some((Tone::Right, words))),
            Err(refusal) => session.ui.say(Tone::Warning, &format!("{}.", capitalised(&refusal.to_string())))?,
        }
    }
    Ok(None)
}

fn review(session: &mut Session, run: &Run) -> Outcome {
    let games = run.games().zip(0..GAMES).map(|((robot, game), at)| {
        let end = game.end();
        (format!("Against the {} robot: {}", robot.name(), score(&end, end.lead(YOU))), Some(at))
    });
    session.ui.page(&title(run.date), "review")?;
    match pick(session.ui, "Which game?", games.chain([("Back".to_owned(), None)]).collect())? {
        Some(at) => route::go_over(session, Request::of(&run.contest(at))),
        None => Ok(()),
    }
}
