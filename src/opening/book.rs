//! The rows of `book.txt`: one for each position in which the learner is to sow.
//!
//! `36,21 412 4:1,3,45 8:2,…` is the way there from the start, how often in 1,000 the robots choose the last turn of
//! it, and then for each pit its exact value and its perfect line, for as far as a reason looks.

use std::collections::HashMap;
use std::fmt;
use std::sync::LazyLock;

use super::Seat;
use crate::explain::fact::turn::Turn;
use crate::game::Game;
use crate::rules::{Pit, Position, Side, Sowing};
use crate::solver::Oracle;

pub(super) const TEXT: &str = include_str!("book.txt");

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let rows = TEXT.lines().filter(|row| !row.starts_with('#'));
    rows.map(|row| Entry::read(row).expect("the tests read every row")).collect()
});

#[derive(Debug)]
pub struct Entry {
    /// From the start to here.
    pub game: Game,
    /// In the middle of a turn, and at the start, it is 1,000.
    pub per_mille: u16,
    /// For each legal pit: its value to the mover, and the line that it begins.
    pub pits: Vec<(i32, Game)>,
}

impl Entry {
    /// Each comes after the one that leads to it.
    pub fn all() -> &'static [Entry] {
        &ENTRIES
    }

    pub fn at(position: &Position) -> Option<&'static Entry> {
        static INDEX: LazyLock<HashMap<Position, &Entry>> =
            LazyLock::new(|| ENTRIES.iter().rev().map(|entry| (entry.position(), entry)).collect());
        INDEX.get(position).copied()
    }

    pub fn position(&self) -> Position {
        self.game.end()
    }

    /// What progress knows it by.
    pub fn key(&self) -> String {
        self.position().to_string()
    }

    pub fn seat(&self) -> Seat {
        if self.position().mover() == Side::South { Seat::First } else { Seat::Second }
    }

    pub fn begins_a_turn(&self) -> bool {
        !self.game.sowings().last().is_some_and(Sowing::is_extra_move)
    }

    /// How often the robots choose the turn that led here, from 0 to 1.
    pub fn share(&self) -> f64 {
        f64::from(self.per_mille) / 1000.0
    }

    /// Each legal sowing, with the mover's final margin after it.
    pub fn values(&self) -> impl Iterator<Item = (Sowing, i32)> {
        self.pits.iter().map(|(value, line)| (line.sowings()[0], *value))
    }

    pub fn margin(&self) -> i32 {
        self.values().map(|(_, value)| value).max().expect("the game is not over")
    }

    pub fn best(&self) -> Vec<Pit> {
        self.values().filter(|&(_, value)| value == self.margin()).map(|(sowing, _)| sowing.pit()).collect()
    }

    /// Every perfect way to finish the turn.
    pub fn perfect_turns(&self) -> Vec<Turn> {
        let is_perfect = |it: &Sowing| Entry::at(&it.before()).is_some_and(|entry| entry.best().contains(&it.pit()));
        let turns = Turn::all_by(&self.position(), |position, _| position.sowings().filter(is_perfect));
        turns.filter(|turn| !turn.last().is_extra_move()).collect()
    }

    fn read(row: &str) -> Option<Entry> {
        let line = |start: Position, text: &str| {
            let (mut game, mut digits) = (Game::new(start), text.chars().filter_map(|digit| digit.to_digit(10)));
            digits.try_for_each(|digit| game.sow(Pit::new(digit as u8)?).ok().map(drop)).map(|()| game)
        };
        let mut words = row.split(' ');
        let (game, per_mille) = (line(Position::start(), words.next()?)?, words.next()?.parse().ok()?);
        let pit = |word: &str| {
            let (value, pits) = word.split_once(':')?;
            Some((value.parse().ok()?, line(game.end(), pits)?))
        };
        Some(Entry { pits: words.map(pit).collect::<Option<_>>()?, game, per_mille })
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let way = if self.game.sowings().is_empty() { "start".to_owned() } else { self.game.written("", ",") };
        write!(formatter, "{way} {}", self.per_mille)?;
        self.pits.iter().try_for_each(|(value, line)| write!(formatter, " {value}:{}", line.written("", ",")))
    }
}

/// It answers all that a reason asks about its own position, as a test shows for every entry, and nothing else.
impl Oracle for Entry {
    fn can_search(&self) -> bool {
        false
    }

    fn value(&self, position: &Position) -> i32 {
        if *position == self.position() {
            return self.margin();
        }
        let (sowing, value) = self.values().find(|(it, _)| it.after() == *position).expect("it is one sowing on");
        if sowing.is_extra_move() { value } else { -value }
    }

    fn achieves(&self, sowing: &Sowing, margin: i32) -> bool {
        self.value_for(&sowing.after(), sowing.side()) >= margin
    }

    fn best_sowing(&self, position: &Position) -> Option<Sowing> {
        let mut perfect = self.pits.iter().flat_map(|(_, line)| &line.sowings()[1..]);
        (!position.is_over()).then(|| *perfect.find(|it| it.before() == *position).expect("it is on a stored line"))
    }
}
