//! The learner's sowings in each day's tournament, and the lines that friends sent.

use std::collections::BTreeMap;

use jiff::civil::Date;

#[derive(Debug, Default)]
pub struct Tournaments {
    entries: BTreeMap<Date, Vec<String>>,
    friends: BTreeMap<Date, Vec<String>>,
}

impl Tournaments {
    /// No record takes a sowing back. One that parts from every entry, as another machine's may, is a new entry.
    pub(super) fn add(&mut self, date: Date, pits: String) {
        let entries = self.entries.entry(date).or_default();
        if entries.iter().any(|entry| entry.starts_with(&pits)) {
            return;
        }
        match entries.iter_mut().find(|entry| pits.starts_with(entry.as_str())) {
            Some(entry) => *entry = pits,
            None => entries.push(pits),
        }
    }

    pub(super) fn add_friend(&mut self, date: Date, line: String) {
        self.friends.entry(date).or_default().push(line);
    }

    pub(super) fn is_begun(&self) -> bool {
        !self.entries.is_empty()
    }

    /// The learner's sowings, a digit each, in every entry for a date. The one that was begun first comes first.
    pub fn entries(&self, date: Date) -> &[String] {
        self.entries.get(&date).map_or(&[], Vec::as_slice)
    }

    /// In the order in which they came.
    pub fn friends(&self, date: Date) -> &[String] {
        self.friends.get(&date).map_or(&[], Vec::as_slice)
    }
}
