//! The positions of the opening repertoire that have been tried.

use std::collections::HashMap;

use jiff::civil::Date;

use super::schedule::Schedule;

#[derive(Debug, Default)]
pub struct Openings {
    /// Whether the latest try was right.
    latest: HashMap<String, bool>,
    /// The pits of the latest right turn.
    turns: HashMap<String, String>,
    pub(super) missed: Schedule,
}

impl Openings {
    pub(super) fn add(&mut self, position: String, day: Date, turn: Option<String>) {
        self.missed.tried(&position, day, turn.is_some(), 0);
        self.latest.insert(position.clone(), turn.is_some());
        self.turns.extend(turn.map(|turn| (position, turn)));
    }

    pub fn is_begun(&self) -> bool {
        !self.latest.is_empty()
    }

    /// Whether the latest try was right; `None` before the first.
    pub fn knows(&self, position: &str) -> Option<bool> {
        self.latest.get(position).copied()
    }

    pub fn chosen_turn(&self, position: &str) -> Option<&str> {
        self.turns.get(position).map(String::as_str)
    }

    /// The missed positions that are due for review, in no order.
    pub fn due(&self, today: Date) -> impl Iterator<Item = &str> {
        self.missed.entries().filter(move |&(day, _)| day <= today).map(|(_, position)| position)
    }
}
