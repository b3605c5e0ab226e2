//! A room's games, and the referee of all that its players do.

use std::cmp::Ordering;

use jiff::SignedDuration;
use jiff::civil::DateTime;

use crate::game::{Contest, Game, Opponent, Tally};
use crate::notation::record::{self, line};
use crate::progress::{Profile, Room, RoomGame};
use crate::rules::{Pit, Position, Side};

pub const MOST_GAMES: usize = 100;
/// From being asked to hurry. Without it, a player who is losing could walk away and never be rated.
pub const TIME_TO_SOW: SignedDuration = SignedDuration::from_mins(3);

pub enum Act {
    /// After so many sowings.
    Sow(usize, Pit),
    Resign,
    WantHelp(bool),
    /// After so many sowings.
    Hint(usize, String),
    /// After so many sowings.
    Hurry(usize),
    Claim,
    WantRematch,
}

pub fn new_game(start: Position) -> RoomGame {
    RoomGame { line: line::write(&Game::new(start)), ..RoomGame::default() }
}

pub fn seat(side: Side) -> usize {
    usize::from(side == Side::North)
}

pub fn player(room: &Room, side: Side) -> Option<Profile> {
    Profile::named(Some(room.players.get(seat(side))?)).ok()
}

pub fn side_of(room: &Room, profile: &Profile) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| player(room, side).as_ref() == Some(profile))
}

pub fn name(room: &Room, side: Side) -> String {
    player(room, side).filter(|it| !it.is_default()).map_or_else(|| "the host".to_owned(), |it| it.to_string())
}

/// A game as one side would save it.
pub fn contest(room: &Room, stored: &RoomGame, you: Side) -> Option<Contest> {
    let contest = Contest::new(record::read(&stored.line, None).ok()?, Opponent::FarFriend, you);
    let gave_up = stored.resigned.and_then(|seat| Side::BOTH.get(seat).copied());
    Some(Contest { gave_up, name: Some(name(room, you.other())), ..contest })
}

pub fn tally(room: &Room, side: Side) -> Tally {
    room.games.iter().filter_map(|it| contest(room, it, side)).fold(Tally::default(), |all, it| all.and(it.result()))
}

/// How a game went for south, if it counts: it is over, both sides sowed, and no hint was taken.
pub fn rated_result(room: &Room, stored: &RoomGame) -> Option<Ordering> {
    contest(room, stored, Side::South).filter(|it| !stored.is_helped && it.game.turns().count() > 1)?.result()
}

/// Whether a player is waiting for a sowing in a game in which both have sown.
pub fn may_hurry(game: &Game, side: Side) -> bool {
    game.end().to_move() == Some(side.other()) && game.turns().count() > 1
}

/// What the player to move has left, if they have been asked to hurry.
pub fn time_left(room: &Room, now: DateTime) -> Option<SignedDuration> {
    Some(TIME_TO_SOW - now.duration_since(room.hurried?))
}

/// Does what a player asks in the game of this number, counted from 1. `None` if the room no longer allows it.
pub fn apply(room: &mut Room, side: Side, number: usize, act: Act, now: DateTime) -> Option<()> {
    let Contest { mut game, .. } = contest(room, room.games.last()?, side).filter(|_| number == room.games.len())?;
    let is_to_move = |at: usize| game.sowings().len() == at && game.end().to_move() == Some(side);
    let is_late = time_left(room, now).is_some_and(|left| !left.is_positive());
    let (is_helped, stored) =
        (room.wants_help == [true; 2], room.games.last_mut().filter(|_| room.players.len() == 2)?);
    match (act, stored.ended) {
        (Act::Sow(at, pit), None) if is_to_move(at) => {
            stored.ended = game.sow(pit).ok()?.after().is_over().then_some(now);
            (stored.line, room.hint, room.hurried) = (line::write(&game), None, None);
        }
        (Act::Resign, None) => (stored.resigned, stored.ended, room.hint) = (Some(seat(side)), Some(now), None),
        (Act::Hurry(at), None) if may_hurry(&game, side) && game.sowings().len() == at && room.hurried.is_none() => {
            room.hurried = Some(now);
        }
        (Act::Claim, None) if may_hurry(&game, side) && is_late => {
            (stored.resigned, stored.is_late, stored.ended) = (Some(seat(side.other())), true, Some(now));
            room.hint = None;
        }
        (Act::WantHelp(wants), None) => room.wants_help[seat(side)] = wants,
        (Act::Hint(at, hint), None) if is_to_move(at) && is_helped => {
            (stored.is_helped, room.hint) = (true, Some(hint))
        }
        (Act::WantRematch, Some(_)) if number < MOST_GAMES => {
            room.wants_rematch[seat(side)] = true;
            if room.wants_rematch == [true; 2] {
                room.games.push(new_game(game.start().mirrored()));
                (room.wants_rematch, room.wants_help, room.hurried) = Default::default();
            }
        }
        _ => return None,
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::RuleSet;

    fn room(rules: RuleSet) -> Room {
        let players = vec!["Ana".to_owned(), "Ben".to_owned()];
        Room { players, games: vec![new_game(Position::start().with_rules(rules))], ..Room::default() }
    }

    #[test]
    fn a_series_keeps_its_rules_and_changes_the_first_mover() {
        for (rules, now) in RuleSet::ALL.map(|rules| (rules, DateTime::default())) {
            let mut room = room(rules);
            for (number, first) in [(1, Side::South), (2, Side::North)] {
                let start = Position::start().with_rules(rules);
                let mut game = Game::new(if first == Side::South { start } else { start.mirrored() });
                while let Some(sowing) = game.end().sowings().next() {
                    apply(&mut room, sowing.side(), number, Act::Sow(game.sowings().len(), sowing.pit()), now).unwrap();
                    game.sow(sowing.pit()).unwrap();
                }
                let stored = room.games.last().unwrap();
                assert_eq!(
                    (contest(&room, stored, first).unwrap().game, game.sowings()[0].side()),
                    (game.clone(), first)
                );
                assert_eq!(rated_result(&room, stored), Some(game.end().lead(Side::South).cmp(&0)), "{rules}");
                Side::BOTH.into_iter().for_each(|side| apply(&mut room, side, number, Act::WantRematch, now).unwrap());
            }
        }
    }

    #[test]
    fn a_player_who_walks_away_loses_three_minutes_after_being_asked_to_hurry() {
        let (mut room, south, north) = (room(RuleSet::Standard), Side::South, Side::North);
        let acts = [
            (0, north, Act::Hurry(0), false),
            (0, south, Act::Sow(0, Pit::ALL[0]), true),
            (0, north, Act::Sow(1, Pit::ALL[0]), true),
            (0, south, Act::Hurry(2), false),
            (0, north, Act::Hurry(2), true),
            (200, south, Act::Sow(2, Pit::ALL[3]), true),
            (200, south, Act::Claim, false),
            (200, south, Act::Hurry(1), false),
            (200, south, Act::Hurry(3), true),
            (379, south, Act::Claim, false),
            (380, north, Act::Claim, false),
            (380, south, Act::Claim, true),
            (380, north, Act::Sow(3, Pit::ALL[1]), false),
        ];
        for (index, (second, side, act, is_allowed)) in acts.into_iter().enumerate() {
            let now = DateTime::default() + SignedDuration::from_secs(second);
            assert_eq!(apply(&mut room, side, 1, act, now).is_some(), is_allowed, "act {index}");
        }
        assert_eq!(rated_result(&room, &room.games[0]), Some(Ordering::Greater));
    }

    #[test]
    fn the_referee_refuses_what_is_out_of_turn_stale_illegal_or_not_agreed() {
        let mut room = room(RuleSet::Standard);
        let (south, north, pit) = (Side::South, Side::North, Pit::ALL[2]);
        let acts = [
            (north, 1, Act::Sow(0, pit), false),
            (south, 1, Act::Sow(0, pit), true),
            (south, 1, Act::Sow(0, Pit::ALL[0]), false),
            (south, 1, Act::Sow(1, pit), false),
            (south, 1, Act::WantHelp(true), true),
            (south, 1, Act::Hint(1, String::new()), false),
            (north, 1, Act::WantHelp(true), true),
            (south, 1, Act::Hint(1, String::new()), true),
            (south, 1, Act::WantRematch, false),
            (north, 1, Act::Resign, true),
            (south, 1, Act::Resign, false),
            (south, 1, Act::WantRematch, true),
            (north, 1, Act::WantRematch, true),
            (north, 1, Act::Resign, false),
            (south, 2, Act::Sow(0, pit), false),
            (north, 2, Act::Hint(0, String::new()), false),
            (north, 2, Act::Sow(0, pit), true),
        ];
        for (index, (side, number, act, is_allowed)) in acts.into_iter().enumerate() {
            let before = room.clone();
            let done = apply(&mut room, side, number, act, DateTime::default()).is_some();
            assert_eq!((done, room != before), (is_allowed, is_allowed), "act {index}");
        }
        assert_eq!((tally(&room, south).won, rated_result(&room, &room.games[0])), (1, None));
    }
}
