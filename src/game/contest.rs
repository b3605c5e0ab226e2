//! A game together with who plays it, and the text that it is saved as.

use std::cmp::Ordering;

use super::{Game, Robot};
use crate::notation::record::{self, line};
use crate::rules::{Position, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Robot(Robot),
    /// At the same keyboard.
    Friend,
    /// By lines of text sent to and fro.
    FarFriend,
    /// In a game that was played elsewhere and entered here, which may have been between two other people.
    Elsewhere {
        is_learners: bool,
    },
}

impl Opponent {
    /// "the greedy robot", "a friend".
    pub fn title(self) -> String {
        match self {
            Opponent::Robot(robot) => format!("the {} robot", robot.name()),
            Opponent::Friend => "a friend".into(),
            Opponent::Elsewhere { .. } => "someone elsewhere".into(),
            Opponent::FarFriend => "a far-away friend".into(),
        }
    }

    pub fn robot(self) -> Option<Robot> {
        if let Opponent::Robot(robot) = self { Some(robot) } else { None }
    }

    pub fn is_coached_by_default(self) -> bool {
        matches!(self, Opponent::Robot(robot) if robot.is_weak())
    }

    fn word(self) -> &'static str {
        match self {
            Opponent::Robot(robot) => robot.name(),
            Opponent::Friend => "friend",
            Opponent::FarFriend => "far",
            Opponent::Elsewhere { is_learners: true } => "elsewhere",
            Opponent::Elsewhere { is_learners: false } => "others",
        }
    }
}

/// Games won, drawn and lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl Tally {
    /// With one more game, if it is over, as `side` fared in it.
    #[must_use]
    pub fn with(self, end: &Position, side: Side) -> Tally {
        self.and(end.is_over().then(|| end.lead(side).cmp(&0)))
    }

    /// With one more result, if there is one.
    #[must_use]
    pub fn and(mut self, result: Option<Ordering>) -> Tally {
        let count = match result {
            Some(Ordering::Greater) => &mut self.won,
            Some(Ordering::Equal) => &mut self.drawn,
            Some(Ordering::Less) => &mut self.lost,
            None => return self,
        };
        *count = count.saturating_add(1);
        self
    }

    pub fn games(self) -> u32 {
        self.won.saturating_add(self.drawn).saturating_add(self.lost)
    }

    fn read(text: &str) -> Option<Tally> {
        let mut counts = text.split('-').map(|count| count.parse().ok());
        Some(Tally { won: counts.next()??, drawn: counts.next()??, lost: counts.next()?? })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contest {
    pub game: Game,
    pub opponent: Opponent,
    /// The learner's side; at a shared keyboard, the side that scores are given for.
    pub you: Side,
    pub coach: bool,
    /// Whether this is a first game, with a gentle robot and a guide.
    pub is_guided: bool,
    /// Whether it counts towards the rating for play: it could from the start, and no help has been taken.
    pub is_rated: bool,
    /// The earlier games of the series.
    pub earlier: Tally,
    /// The side that lost before the last sowing: it resigned, or the game was stopped once it could not catch up.
    pub gave_up: Option<Side>,
    /// What the learner calls a human opponent.
    pub name: Option<String>,
    /// In a far-away game, whether the learner has had help, and whether the friend's lines say that they have.
    pub is_helped: bool,
    pub is_friend_helped: bool,
}

impl Contest {
    /// The first game of a series, with the coach that goes with the opponent.
    pub fn new(game: Game, opponent: Opponent, you: Side) -> Contest {
        Contest {
            game,
            opponent,
            you,
            coach: opponent.is_coached_by_default(),
            is_guided: false,
            is_rated: false,
            earlier: Tally::default(),
            gave_up: None,
            name: None,
            is_helped: false,
            is_friend_helped: false,
        }
    }

    /// "the greedy robot", "a friend", "Ana".
    pub fn opponent_title(&self) -> String {
        self.name.clone().unwrap_or_else(|| self.opponent.title())
    }

    /// How the game went for the learner, once it is over.
    pub fn result(&self) -> Option<Ordering> {
        let end = self.game.end();
        match self.gave_up {
            Some(side) => Some(if side == self.you { Ordering::Less } else { Ordering::Greater }),
            None => end.is_over().then(|| end.lead(self.you).cmp(&0)),
        }
    }

    /// The side that has more than half the seeds in its store, and so cannot be caught.
    pub fn sure_winner(&self) -> Option<Side> {
        let position = self.game.end();
        Side::BOTH.into_iter().find(|&side| position.store(side) > position.total_seeds() / 2)
    }

    /// The side that gave up while the stores left the game open.
    pub fn resigned(&self) -> Option<Side> {
        self.gave_up.filter(|_| self.sure_winner().is_none())
    }

    pub fn is_won_against_a_robot(&self) -> bool {
        matches!(self.opponent, Opponent::Robot(_)) && self.result() == Some(Ordering::Greater)
    }

    /// The side that is "you", unless two share the keyboard or the game was not the learner's.
    pub fn learner(&self) -> Option<Side> {
        (!matches!(self.opponent, Opponent::Friend | Opponent::Elsewhere { is_learners: false })).then_some(self.you)
    }

    /// The series, with this game if it is over.
    pub fn series(&self) -> Tally {
        self.earlier.and(self.result())
    }

    /// The next game of the series, in which the other player moves first.
    pub fn rematch(&self) -> Contest {
        Contest { game: Game::new(self.game.start().mirrored()), ..self.again() }
    }

    /// The next game of the series, from the same position as this one.
    pub fn again(&self) -> Contest {
        let (game, coach) = (Game::new(self.game.start()), self.coach || self.is_guided);
        Contest {
            game,
            coach,
            is_guided: false,
            earlier: self.series(),
            gave_up: None,
            is_helped: false,
            is_friend_helped: false,
            ..self.clone()
        }
    }

    /// Whether this is a far-away game that `received` carries on, as far as the learner's move or the end.
    pub fn is_continued_by(&self, received: &Game) -> bool {
        let is_yours = received.end().to_move().is_none_or(|side| side == self.you);
        self.opponent == Opponent::FarFriend && is_yours && received.since(&self.game).is_some()
    }

    /// How many sowings would be left by an undo: all before the last one made at this keyboard.
    pub fn undo_point(&self) -> Option<usize> {
        match self.opponent {
            Opponent::Robot(_) => self.game.last_move_of(self.you),
            Opponent::Friend | Opponent::Elsewhere { .. } => self.game.sowings().len().checked_sub(1),
            // A turn that the friend has answered stands.
            Opponent::FarFriend => self.game.last_move_of(self.you).filter(|at| at + 1 == self.game.sowings().len()),
        }
    }

    /// `kalah1:4s:36,21 against=greedy you=south coach=on series=1-0-2`.
    pub fn to_text(&self) -> String {
        let (game, against, you) = (line::write(&self.game), self.opponent.word(), self.you);
        let (coach, Tally { won, drawn, lost }) = (if self.coach { "on" } else { "off" }, self.earlier);
        let guide = if self.is_guided { " guide=on" } else { "" };
        let rated = if self.is_rated { " rated=on" } else { "" };
        let gave_up = self.gave_up.map_or_else(String::new, |side| format!(" gave-up={side}"));
        let name = self.name.as_ref().map_or_else(String::new, |name| format!(" name={}", name.replace(' ', "+")));
        let helped = if self.is_helped { " helped=on" } else { "" };
        let friend_helped = if self.is_friend_helped { " friend-helped=on" } else { "" };
        let series = format!("series={won}-{drawn}-{lost}");
        format!(
            "{game} against={against} you={you} coach={coach} {series}{guide}{rated}{gave_up}{name}{helped}{friend_helped}"
        )
    }

    /// Passes over any `name=value` that it does not know, so that later versions may add some.
    pub fn from_text(text: &str) -> Option<Contest> {
        let field = |name: &str| text.split_whitespace().find_map(|word| word.strip_prefix(name)?.strip_prefix('='));
        let entered = [true, false].map(|is_learners| Opponent::Elsewhere { is_learners });
        let people = [Opponent::Friend, Opponent::FarFriend].into_iter().chain(entered);
        let mut opponents = Robot::ALL.map(Opponent::Robot).into_iter().chain(people);
        let side = |name| Side::BOTH.into_iter().find(|side| field(name) == Some(&side.to_string()));
        Some(Contest {
            opponent: opponents.find(|opponent| field("against") == Some(opponent.word()))?,
            you: side("you")?,
            gave_up: side("gave-up"),
            name: field("name").map(|name| name.replace('+', " ")),
            coach: field("coach") == Some("on"),
            is_guided: field("guide") == Some("on"),
            is_rated: field("rated") == Some("on"),
            is_helped: field("helped") == Some("on"),
            is_friend_helped: field("friend-helped") == Some("on"),
            earlier: field("series").and_then(Tally::read).unwrap_or_default(),
            game: record::read(text, None).ok()?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAVED: &str = "kalah1:4s:36,21 against=greedy you=south coach=on series=1-0-2";

    #[test]
    fn the_saved_format_stays_as_it_is() {
        let contest = Contest {
            is_guided: false,
            is_rated: false,
            game: record::read("3 6 2 1", None).unwrap(),
            opponent: Opponent::Robot(Robot::Greedy),
            you: Side::South,
            coach: true,
            earlier: Tally { won: 1, drawn: 0, lost: 2 },
            gave_up: None,
            name: None,
            is_helped: false,
            is_friend_helped: false,
        };
        assert_eq!(contest.to_text(), SAVED);
        assert_eq!(Contest::from_text(&format!("{SAVED} clock=300")), Some(contest));
        assert!(Contest::from_text(&format!("{SAVED} rated=on")).unwrap().is_rated);
    }

    #[test]
    fn a_rematch_changes_who_begins_and_counts_the_game() {
        let text = "kalah1:0,0,0,0,0,1,24/1,0,0,0,0,0,22s:6 against=far you=north series=1-0-2";
        let rematch = Contest::from_text(text).unwrap().rematch();
        assert_eq!(rematch.game.end().to_string(), "1,0,0,0,0,0,22/0,0,0,0,0,1,24 n");
        assert_eq!((rematch.you, rematch.earlier), (Side::North, Tally { won: 1, drawn: 0, lost: 3 }));
    }

    #[test]
    fn undo_goes_back_to_the_last_sowing_made_here() {
        let point = |against| Contest::from_text(&SAVED.replace("greedy", against)).unwrap().undo_point();
        assert_eq!([point("greedy"), point("friend"), point("far")], [Some(1), Some(3), None]);
    }
}
