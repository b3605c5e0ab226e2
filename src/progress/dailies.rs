//! Daily puzzles and their streak. Only calendar dates are compared, so the length of a day never matters.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

/// How the first try at a date's puzzle went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyResult {
    pub solved: bool,
    pub hints: u8,
    /// Whether it was opened on its own date. That keeps the streak, solved or not.
    pub on_time: bool,
}

#[derive(Debug, Default)]
pub struct Dailies {
    results: BTreeMap<Date, DailyResult>,
    /// The dates that count towards a streak.
    kept: BTreeSet<Date>,
}

impl Dailies {
    pub fn add(&mut self, date: Date, result: DailyResult) {
        self.results.entry(date).or_insert(result).on_time |= result.on_time;
        self.kept.extend(result.on_time.then_some(date));
    }

    pub fn keep(&mut self, date: Date) {
        self.kept.insert(date);
    }

    pub fn is_kept(&self, date: Date) -> bool {
        self.kept.contains(&date)
    }

    pub fn result(&self, date: Date) -> Option<DailyResult> {
        self.results.get(&date).copied()
    }

    /// The run that is still alive: today's puzzle may be yet to play. After a journey west it may reach past today.
    pub fn streak(&self, today: Date) -> u32 {
        let alive = |&(first, last): &(Date, Date)| days(last, today) <= 1 && days(today, first) <= 2;
        self.runs().into_iter().filter(alive).map(length).max().unwrap_or(0)
    }

    pub fn longest_streak(&self) -> u32 {
        self.runs().into_iter().map(length).max().unwrap_or(0)
    }

    /// The first and last date of each unbroken run.
    fn runs(&self) -> Vec<(Date, Date)> {
        let dates: Vec<Date> = self.kept.iter().copied().collect();
        dates.chunk_by(|&a, &b| days(a, b) == 1).map(|run| (run[0], run[run.len() - 1])).collect()
    }
}

fn days(from: Date, to: Date) -> i64 {
    to.duration_since(from).as_hours() / 24
}

fn length((first, last): (Date, Date)) -> u32 {
    days(first, last) as u32 + 1
}
