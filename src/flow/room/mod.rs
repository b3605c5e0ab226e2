//! Private rooms, in which two learners play live. A room is a file that each of its visitors' flows watches.

mod inside;
pub mod results;
mod series;

use anyhow::ensure;
use rand::RngExt;

use self::results::Rooms;
use self::series::{name, new_game, side_of};
use super::Session;
use super::asking::pick;
use crate::explain::english::words::{self, capitalised};
use crate::progress::{Event, Room, RoomCode};
use crate::rules::{Position, RuleSet};
use crate::ui::{Command, Outcome, Reply, Stop, Tone};

/// Holds the code of the room that the learner is in, so that a restarted server puts them back there.
const SETTING: &str = "room";
/// The club's ratings are worked out from them all.
const MOST_ROOMS: usize = 2000;
const MOST_MADE_IN_A_DAY: usize = 50;
const MOST_OFFERED: usize = 3;
const NO_ROOM: &str = "There is no room with that code. A code has six letters.";

enum Wish {
    Make,
    Type,
    Enter(RoomCode),
    Back,
}

/// For the main menu: takes in games that ended while the learner was away, and goes to any room that they are in.
pub fn catch_up(session: &mut Session) -> Outcome {
    if session.store.is_rerunning() {
        return Ok(());
    }
    // A visitor's sitting does this before its journal begins, since a rerun would find the rooms changed.
    if !session.store.is_visitors() {
        results::collect_all(session.store, &(session.clock)());
    }
    match session.store.progress().setting(SETTING).and_then(RoomCode::read) {
        Some(code) if session.ui.link().is_some() => visit(session, &code),
        _ => Ok(()),
    }
}

pub fn lobby(session: &mut Session) -> Outcome {
    let own = |(code, room): (RoomCode, Room)| {
        let side = side_of(&room, session.store.profile())?;
        let is_open = room.players.len() == 2 && room.games.last()?.ended.is_none();
        is_open.then(|| (format!("Go back to your game with {}", name(&room, side.other())), Wish::Enter(code)))
    };
    let rooms = Rooms::own(session.store);
    let trouble_with_rooms = rooms.trouble();
    let mut offers: Vec<_> = rooms.read.into_iter().filter_map(own).take(MOST_OFFERED).collect();
    let others = [("Make a room", Wish::Make), ("I have a code", Wish::Type), ("Back", Wish::Back)];
    offers.extend(others.map(|(label, wish)| (label.to_owned(), wish)));
    session.ui.page("A room", "")?;
    session.ui.text("Play a friend who is on another device. Anyone who has the room's code can watch.")?;
    trouble_with_rooms.map_or(Ok(()), |words| session.ui.say(Tone::Warning, &words))?;
    let code = match pick(session.ui, "What will you do?", offers)? {
        Wish::Make => {
            let offer = |rules: RuleSet| (capitalised(&words::rules(rules)), rules);
            let rules = pick(session.ui, "Which rules?", RuleSet::ALL.map(offer).into())?;
            match make(session, rules) {
                Ok(code) => code,
                Err(why) => return trouble(session, &why),
            }
        }
        Wish::Type => loop {
            let Reply::Given(typed) = session.ui.ask_line("The room's code", &[Command::Skip])? else { return Ok(()) };
            match RoomCode::read(&typed).filter(|code| exists(session, code)) {
                Some(code) => break code,
                None => session.ui.say(Tone::Warning, NO_ROOM)?,
            }
        },
        Wish::Enter(code) => code,
        Wish::Back => return Ok(()),
    };
    visit(session, &code)
}

fn exists(session: &Session, code: &RoomCode) -> bool {
    session.store.data_dir().is_some_and(|folder| code.file(folder).read().is_ok_and(|room| !room.players.is_empty()))
}

/// A room of the learner's to which nobody came is used again.
fn make(session: &mut Session, rules: RuleSet) -> anyhow::Result<RoomCode> {
    let (rooms, maker, today) =
        (Rooms::own(session.store).read, session.store.profile().clone(), (session.clock)().date());
    let own = || rooms.iter().filter(|(_, room)| side_of(room, &maker) == Some(crate::rules::Side::South));
    let is_todays =
        |room: &Room| room.games[..].first().is_some_and(|it| it.ended.is_none_or(|end| end.date() == today));
    let fresh = Room {
        players: vec![maker.to_string()],
        games: vec![new_game(Position::start().with_rules(rules))],
        ..Room::default()
    };
    let folder = session.store.data_dir().ok_or_else(|| anyhow::anyhow!("there is no data folder"))?;
    let mut unused = own().find(|(_, room)| room.players.len() == 1).map(|(code, _)| code.clone());
    let made = own().filter(|(_, room)| is_todays(room)).count();
    ensure!(unused.is_some() || (RoomCode::all(folder).len() < MOST_ROOMS && made < MOST_MADE_IN_A_DAY), Full);
    loop {
        let code = unused.take().unwrap_or_else(|| RoomCode::drawn(|letters| session.rng.random_range(0..letters)));
        let take =
            |room: &mut Room| (room.players.is_empty() || room.players == fresh.players).then(|| *room = fresh.clone());
        if code.file(folder).change(take)?.is_some() {
            return Ok(code);
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("No more rooms can be made: the limits are {MOST_MADE_IN_A_DAY} a day for you, and {MOST_ROOMS} in all.")]
struct Full;

/// A visitor is told nothing of this machine's files.
fn trouble(session: &mut Session, why: &anyhow::Error) -> Outcome {
    let words = match why.downcast_ref::<Full>() {
        Some(full) => full.to_string(),
        None => {
            session.store.tell_host(&format!("{why:#}"));
            "The room could not be read or saved. Tell whoever runs the tutor.".to_owned()
        }
    };
    session.ui.say(Tone::Warning, &words).and_then(|()| session.ui.pause("go on"))
}

/// What a room's link leads to.
pub fn follow_link(session: &mut Session, code: &str) -> Outcome {
    match RoomCode::read(code).filter(|code| exists(session, code)) {
        Some(code) => visit(session, &code),
        None => {
            session.ui.page("A room", "")?;
            session.ui.say(Tone::Warning, NO_ROOM).and_then(|()| session.ui.pause("go on"))
        }
    }
}

fn visit(session: &mut Session, code: &RoomCode) -> Outcome {
    let note = |session: &mut Session, value: &str| match session.store.progress().setting(SETTING) {
        Some(noted) if noted == value => Ok(()),
        _ => session.record(Event::Setting { name: SETTING.to_owned(), value: value.to_owned() }),
    };
    // The room itself keeps the learner's place, and old answers must never be given in it again.
    session.ui.forget_answers();
    note(session, code.as_str())?;
    let outcome = inside::run(session, code).or_else(|error| match error.downcast::<Stop>() {
        Ok(stop) => Err(stop),
        Err(why) => trouble(session, &why),
    });
    if matches!(outcome, Ok(()) | Err(Stop::Menu)) {
        note(session, "")?;
    }
    outcome
}
