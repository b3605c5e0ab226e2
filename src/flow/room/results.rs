//! What finished games come to: a copy for each player, and the club's ratings. The rooms' files are the one source.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use jiff::civil::Date;
use jiff::{ToSpan, ZonedDateTime};
use skillratings::Outcomes;
use skillratings::elo::{EloConfig, EloRating, elo};

use super::series::{contest, player, rated_result, side_of};
use crate::flow::unreadable;
use crate::game::Tally;
use crate::progress::{Event, Profile, Room, RoomCode, Store};
use crate::rules::Side;

pub const DAYS: i64 = 30;

/// The first of the last [`DAYS`] days.
pub fn first_day(today: Date) -> Date {
    today.saturating_sub((DAYS - 1).days())
}

/// Before a room's code, the name of the setting that says how many of its games the learner has been given. Settings
/// outlast a reset, so games that were forgotten do not come back.
const GIVEN: &str = "room-";

/// Some rooms, in the order of their codes.
#[derive(Default)]
pub struct Rooms {
    pub read: Vec<(RoomCode, Room)>,
    unread: usize,
}

impl Rooms {
    pub fn all(store: &Store) -> Rooms {
        Rooms::of(store, store.data_dir().map(RoomCode::all).unwrap_or_default())
    }

    /// Those in which the learner has taken a seat.
    pub fn own(store: &Store) -> Rooms {
        let codes = store.progress().setting_names().filter_map(|name| RoomCode::read(name.strip_prefix(GIVEN)?));
        Rooms::of(store, codes.collect())
    }

    fn of(store: &Store, mut codes: Vec<RoomCode>) -> Rooms {
        let (Some(folder), mut rooms) = (store.data_dir(), Rooms::default()) else { return Rooms::default() };
        codes.sort();
        for code in codes {
            match code.file(folder).read() {
                Ok(room) => rooms.read.push((code, room)),
                Err(cause) => {
                    store.tell_host(&format!("{cause:#}"));
                    rooms.unread += 1;
                }
            }
        }
        rooms
    }

    /// Says how many cannot be read, or hold a game that cannot, if there are any.
    pub fn trouble(&self) -> Option<String> {
        let is_unread = |room: &Room| room.games.iter().any(|game| contest(room, game, Side::South).is_none());
        unreadable::note(self.unread + self.read.iter().filter(|(_, room)| is_unread(room)).count(), "room")
    }
}

/// Gives the learner the games that ended while they were away.
pub fn collect_all(store: &mut Store, now: &ZonedDateTime) {
    Rooms::own(store).read.iter().for_each(|(code, room)| collect(store, now, code, room));
}

/// Saves a room's finished games in the learner's own progress, if they play there.
pub fn collect(store: &mut Store, now: &ZonedDateTime, code: &RoomCode, room: &Room) {
    let Some(side) = side_of(room, store.profile()) else { return };
    let name = format!("{GIVEN}{}", code.as_str());
    let given = store.progress().setting(&name).and_then(|given| given.parse::<usize>().ok());
    let finished = room.games.iter().skip(given.unwrap_or(0)).take_while(|stored| stored.ended.is_some());
    let (mut count, mut events) = (given.unwrap_or(0), Vec::new());
    for contest in finished.map_while(|stored| contest(room, stored, side)) {
        count += 1;
        if !contest.game.sowings().is_empty() {
            events.push(Event::game(&format!("{name}-{count}"), &contest.to_text(), ""));
        }
    }
    if given != Some(count) {
        events.push(Event::Setting { name, value: count.to_string() });
        store.record_all(events.into_iter().map(|event| (now.clone(), event)));
    }
}

#[derive(Clone, Copy, Default)]
pub struct Standing {
    rating: EloRating,
    /// Since the day that was asked for.
    pub lately: Tally,
}

impl Standing {
    pub fn points(&self) -> i32 {
        self.rating.rating.round() as i32
    }
}

/// Elo ratings from every rated game, in the order in which they ended.
pub fn standings(rooms: &Rooms, since: Date) -> BTreeMap<Profile, Standing> {
    let mut games = Vec::new();
    for (_, room) in &rooms.read {
        let [Some(south), Some(north)] = Side::BOTH.map(|side| player(room, side)) else { continue };
        games.extend(
            room.games.iter().filter_map(|it| Some((it.ended?, rated_result(room, it)?, south.clone(), north.clone()))),
        );
    }
    games.sort_by_key(|game| game.0);
    let mut all: BTreeMap<Profile, Standing> = BTreeMap::new();
    for (ended, result, south, north) in games {
        let [one, other] = [&south, &north].map(|it| all.get(it).copied().unwrap_or_default());
        let outcome = match result {
            Ordering::Greater => Outcomes::WIN,
            Ordering::Equal => Outcomes::DRAW,
            Ordering::Less => Outcomes::LOSS,
        };
        let (ratings, recent) = (elo(&one.rating, &other.rating, &outcome, &EloConfig::new()), ended.date() >= since);
        all.insert(south, Standing { rating: ratings.0, lately: one.lately.and(recent.then_some(result)) });
        all.insert(north, Standing { rating: ratings.1, lately: other.lately.and(recent.then_some(result.reverse())) });
    }
    all
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    /// Never change these: every later version must open them.
    const SAMPLE: &str = include_str!("../../../tests/progress/room-1.json");
    const LATE: &str = include_str!("../../../tests/progress/room-1-late.json");

    fn with_room(text: &str) -> (tempfile::TempDir, Store) {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("class")).unwrap();
        std::fs::write(folder.path().join("class/room-BCDFGH.json"), text).unwrap();
        let store = Store::open(folder.path(), Some("Ana")).unwrap();
        (folder, store)
    }

    #[test]
    fn a_game_is_given_once_and_does_not_come_back_after_a_reset() {
        let ((folder, mut store), now) = (with_room(SAMPLE), "2027-01-04T12:00:00[UTC]".parse().unwrap());
        let (code, mut room) = Rooms::all(&store).read.remove(0);
        collect(&mut store, &now, &code, &room);
        collect_all(&mut store, &now);
        assert_eq!(store.progress().games().len(), 2);
        store.profile().reset(folder.path()).unwrap();
        (room.games[2].resigned, room.games[2].ended) = (Some(1), Some(now.datetime()));
        code.file(folder.path()).change(|stored| *stored = room).unwrap();
        store.refresh();
        collect_all(&mut store, &now);
        assert_eq!(Vec::from_iter(store.progress().games().iter().map(|game| &game.id)), ["room-BCDFGH-3"]);
    }

    #[test]
    fn a_game_lost_on_time_is_rated_and_a_room_that_cannot_be_read_is_told_of() {
        let rooms = Rooms::all(&with_room(LATE).1);
        let points = Vec::from_iter(standings(&rooms, Date::MIN).values().map(Standing::points));
        let room = &rooms.read[0].1;
        assert!(points == [1016, 984] && room.games[0].is_late && room.hurried.is_some() && rooms.trouble().is_none());
        for damaged in ["{", &LATE.replace("kalah1", "kalah9")] {
            assert!(Rooms::all(&with_room(damaged).1).trouble().unwrap().starts_with("1 room cannot be read"));
        }
    }

    #[test]
    fn only_unhelped_games_are_rated_and_only_recent_ones_are_counted() {
        let rooms = Rooms::all(&with_room(SAMPLE).1);
        let on = |today| {
            let all = standings(&rooms, first_day(today));
            Vec::from_iter(all.iter().map(|(who, it)| (who.to_string(), it.points(), it.lately.games())))
        };
        assert_eq!(on(date(2027, 1, 29)), [("Ana".to_owned(), 1016, 1), ("McKay".to_owned(), 984, 1)]);
        assert_eq!(on(date(2027, 1, 30))[0], ("Ana".to_owned(), 1016, 0));
    }
}
