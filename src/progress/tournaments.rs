//! The learner's first go at each day's tournament, and the lines that friends sent.

use std::collections::BTreeMap;

use jiff::civil::Date;

#[derive(Debug, Default)]
pub struct Tournaments {
    goes: BTreeMap<Date, String>,
    friends: BTreeMap<Date, Vec<String>>,
}

impl Tournaments {
    /// Only a record that carries the go on counts, so no second window or merged log can take a sowing back.
    pub(super) fn go_on(&mut self, date: Date, pits: String) {
        let so_far = self.goes.entry(date).or_default();
        if pits.starts_with(so_far.as_str()) {
            *so_far = pits;
        }
    }

    pub(super) fn add_friend(&mut self, date: Date, line: String) {
        self.friends.entry(date).or_default().push(line);
    }

    pub(super) fn is_begun(&self) -> bool {
        !self.goes.is_empty()
    }

    /// The learner's sowings so far, a digit each.
    pub fn pits(&self, date: Date) -> &str {
        self.goes.get(&date).map_or("", String::as_str)
    }

    /// In the order in which they came.
    pub fn friends(&self, date: Date) -> &[String] {
        self.friends.get(&date).map_or(&[], Vec::as_slice)
    }
}
