//! What finished games come to: a copy for each player, and the club's ratings. The rooms' files are the one source.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use jiff::ToSpan;
use jiff::civil::Date;
use skillratings::Outcomes;
use skillratings::elo::{EloConfig, EloRating, elo};

use super::series::{contest, player, rated_result, side_of};
use crate::flow::Session;
use crate::game::Tally;
use crate::progress::{Event, Profile, Room, RoomCode, Store};
use crate::rules::Side;
use crate::ui::Outcome;

pub const DAYS: i64 = 30;

/// The first of the last [`DAYS`] days.
pub fn first_day(today: Date) -> Date {
    today.saturating_sub((DAYS - 1).days())
}

pub fn rooms(store: &Store) -> Vec<(RoomCode, Room)> {
    store.data_dir().map(Room::all).unwrap_or_default()
}

/// Saves the learner's finished games in their own progress, though they may have been away at the end.
pub fn collect(session: &mut Session, rooms: &[(RoomCode, Room)]) -> Outcome {
    for (code, room) in rooms {
        let Some(side) = side_of(room, session.store.profile()) else { continue };
        for (stored, number) in room.games.iter().zip(1..).filter(|(stored, _)| stored.ended.is_some()) {
            let id = format!("room-{}-{number}", code.as_str());
            if !session.store.progress().has_had_game(&id)
                && let Some(contest) = contest(room, stored, side).filter(|it| !it.game.sowings().is_empty())
            {
                session.record(Event::game(&id, &contest.to_text(), ""))?;
            }
        }
    }
    Ok(())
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
pub fn standings(rooms: &[(RoomCode, Room)], since: Date) -> BTreeMap<Profile, Standing> {
    let mut games = Vec::new();
    for (_, room) in rooms {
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

    /// Never change it: every later version must open it.
    const SAMPLE: &str = include_str!("../../../tests/progress/room-1.json");

    #[test]
    fn only_unhelped_games_are_rated_and_only_recent_ones_are_counted() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("class")).unwrap();
        std::fs::write(folder.path().join("class/room-BCDFGH.json"), SAMPLE).unwrap();
        let on = |today| {
            let all = standings(&Room::all(folder.path()), first_day(today));
            Vec::from_iter(all.iter().map(|(who, it)| (who.to_string(), it.points(), it.lately.games())))
        };
        assert_eq!(on(date(2027, 1, 29)), [("Ana".to_owned(), 1016, 1), ("McKay".to_owned(), 984, 1)]);
        assert_eq!(on(date(2027, 1, 30))[0], ("Ana".to_owned(), 1016, 0));
    }
}
