//! Daily puzzles and the streak. Only calendar dates are compared, so the length of a day never matters.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

/// A single missed day leaves a streak standing, unless another was missed within this many days before it.
const DAYS_BETWEEN_MISSES: i64 = 7;

/// Which of a date's two puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    Easy,
    Main,
}

impl Tier {
    pub const BOTH: [Tier; 2] = [Tier::Easy, Tier::Main];
}

/// How the first sitting at a date's puzzle went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyResult {
    /// The try at which it was solved, counted from 1.
    pub solved_at: Option<u8>,
    /// Those taken before the first try was decided.
    pub hints: u8,
    /// Whether it was opened on its own date. That keeps the streak, solved or not.
    pub on_time: bool,
}

#[derive(Debug, Default)]
pub struct Dailies {
    results: BTreeMap<(Date, Tier), DailyResult>,
    /// The dates that count towards a streak.
    kept: BTreeSet<Date>,
}

#[derive(Clone, Copy)]
struct Streak {
    first: Date,
    last: Date,
    days_kept: u32,
    /// The day after the latest one that was missed.
    came_back: Option<Date>,
}

impl Streak {
    fn reaches(self, date: Date) -> bool {
        let may_miss = self.came_back.is_none_or(|back| days(back, date) >= DAYS_BETWEEN_MISSES);
        days(self.last, date) <= 1 + i64::from(may_miss)
    }
}

impl Dailies {
    pub fn add(&mut self, date: Date, tier: Tier, result: DailyResult) {
        self.results.entry((date, tier)).or_insert(result).on_time |= result.on_time;
        self.kept.extend(result.on_time.then_some(date));
    }

    pub fn solve_later(&mut self, date: Date, tier: Tier, tries: u8) {
        self.results.entry((date, tier)).and_modify(|result| result.solved_at = result.solved_at.or(Some(tries)));
    }

    pub fn keep(&mut self, date: Date) {
        self.kept.insert(date);
    }

    pub fn is_kept(&self, date: Date) -> bool {
        self.kept.contains(&date)
    }

    pub fn result(&self, date: Date, tier: Tier) -> Option<DailyResult> {
        self.results.get(&(date, tier)).copied()
    }

    /// The streak that is still alive: today may be yet to play. After a journey west it may reach past today.
    pub fn streak(&self, today: Date) -> u32 {
        let alive = |streak: &Streak| streak.reaches(today) && days(today, streak.first) <= 2;
        self.streaks().into_iter().filter(alive).map(|streak| streak.days_kept).max().unwrap_or(0)
    }

    pub fn longest_streak(&self) -> u32 {
        self.streaks().iter().map(|streak| streak.days_kept).max().unwrap_or(0)
    }

    fn streaks(&self) -> Vec<Streak> {
        let mut streaks: Vec<Streak> = Vec::new();
        for &date in &self.kept {
            match streaks.last_mut().filter(|streak| streak.reaches(date)) {
                Some(streak) => {
                    let came_back = (days(streak.last, date) > 1).then_some(date).or(streak.came_back);
                    *streak = Streak { last: date, days_kept: streak.days_kept + 1, came_back, ..*streak };
                }
                None => streaks.push(Streak { first: date, last: date, days_kept: 1, came_back: None }),
            }
        }
        streaks
    }
}

fn days(from: Date, to: Date) -> i64 {
    to.duration_since(from).as_hours() / 24
}

#[cfg(test)]
mod tests {
    use jiff::ToSpan;
    use jiff::civil::date;

    use super::*;

    /// The streak on the last of these days, of which `x` was kept and `.` was not.
    fn streak(calendar: &str) -> u32 {
        let (mut dailies, dates) = (Dailies::default(), date(2027, 1, 4).series(1.day()));
        let days: Vec<(Date, char)> = dates.zip(calendar.chars()).collect();
        days.iter().filter(|(_, mark)| *mark == 'x').for_each(|&(day, _)| dailies.keep(day));
        dailies.streak(days[days.len() - 1].0)
    }

    #[test]
    fn one_missed_day_in_a_week_is_forgiven_and_not_counted() {
        assert_eq!(["xxx.", "xxx..", "xxx.x", "xx.xxxxxx.x"].map(streak), [3, 3, 4, 9]);
        assert_eq!(["xxx...", "xxx..x", "xx.xxxxx.x", "xx.x.."].map(streak), [0, 1, 1, 0]);
    }
}
