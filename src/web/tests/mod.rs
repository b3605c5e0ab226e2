//! A real server on loopback. Its flows are chosen here, so that no test depends on a menu or a sentence.

mod answers;
mod guards;
mod limits;
mod restarts;
mod rooms;
mod teacher;

use std::path::Path;

use tempfile::TempDir;

use super::client::{Answer, Client, Closed, Running};
use super::limits::Limits;
use super::message::FromPage;
use super::sitting::Tutor;
use crate::flow::Session;
use crate::progress::{Event, Profile, Store};
use crate::rules::{Position, Side};
use crate::solver::{Allowance, Options};
use crate::ui::{BoardView, Choice, Menu, Outcome, Reply, Tone};

type Flow = fn(&mut Session) -> Outcome;

/// A main menu of these activities.
fn menu_of(session: &mut Session, activities: &[Flow]) -> Outcome {
    let choices = &Vec::from_iter((0..activities.len()).map(|index| Choice::new(index.to_string())));
    loop {
        session.ui.page("Menu", "")?;
        activities[session.ui.select(Menu { prompt: "Which?", choices, is_main: true })?](session)?;
    }
}

const SOWING: Answer = Answer::Choice(0);
const ECHO: Answer = Answer::Choice(1);
const CRASH: Answer = Answer::Choice(2);

fn toys(session: &mut Session) -> Outcome {
    menu_of(session, &[sowing, echo, |_| panic!("a fault in a flow")])
}

/// Plays both sides, and records a drill's answer for each sowing.
fn sowing(session: &mut Session) -> Outcome {
    let mut position = Position::start();
    session.ui.page("Sowing", "")?;
    session.ui.board(BoardView::new(position, Side::South))?;
    while let Reply::Given(pit) = session.ui.ask_pit("Which pit?", false, &[])? {
        let sowing = position.sow(pit).unwrap();
        session.record(Event::Drill { level: pit.number(), right: true })?;
        session.ui.sow(&sowing)?;
        session.ui.text(&format!("{} so far", session.store.progress().drills().tried))?;
        position = sowing.after();
    }
    Ok(())
}

/// Puts what is typed everywhere that text can go.
fn echo(session: &mut Session) -> Outcome {
    session.ui.page("Echo", &format!("{} classmates", session.store.classmates().len()))?;
    while let Reply::Given(text) = session.ui.ask_line("Say something", &[])? {
        session.ui.text(&text)?;
        session.ui.explain(Tone::Right, &text, &text)?;
        session.ui.text_to_copy(&text)?;
        session.ui.choose(&text, std::slice::from_ref(&text), &[])?;
    }
    Ok(())
}

fn tutor(folder: &Path, home: Flow) -> Tutor {
    let options = Options { cache_dir: None, threads: 1, book: true, memory: Allowance::USUAL };
    let clock = || jiff::civil::date(2027, 1, 4).at(12, 0, 0, 0).to_zoned_datetime(jiff::tz::TimeZone::UTC).unwrap();
    let limits = Limits { messages_a_second: 100_000, ..Limits::USUAL };
    Tutor { home, limits, ..Tutor::new(folder.to_owned(), options, clock, Some(1)) }
}

fn serve(folder: &TempDir, home: Flow) -> Running {
    Running::start(tutor(folder.path(), home), None).unwrap()
}

fn serve_within(folder: &TempDir, limits: Limits) -> Running {
    Running::start(Tutor { limits, ..tutor(folder.path(), toys) }, None).unwrap()
}

/// Opens the page again on a device that has this pass.
fn come_back(server: &Running, pass: &Option<String>) -> anyhow::Result<Client> {
    let mut client = Client::connect(server.address, &server.learners_key)?;
    client.pass = pass.clone();
    client.send(&FromPage::Hello { pass: pass.clone() })?;
    client.next_question().map(|()| client)
}

/// The title of the server's last words.
fn parting<T>(outcome: anyhow::Result<T>) -> String {
    outcome.err().expect("the page is closed").downcast::<Closed>().unwrap().title
}

fn store(folder: &TempDir, name: &str) -> Store {
    Store::of(folder.path(), Profile::named(Some(name)).unwrap())
}

fn sowings_saved(folder: &TempDir, name: &str) -> usize {
    store(folder, name).progress().drills().tried as usize
}

fn pit(number: usize) -> Answer {
    Answer::Seats(vec![number - 1])
}
