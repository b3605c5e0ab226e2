//! What was done on each day.

use std::collections::BTreeMap;
use std::ops::RangeBounds;

use jiff::civil::Date;

use super::Score;

/// What was done in a day, or in several.
#[derive(Clone, Debug, Default)]
pub struct Work {
    /// The keys of the lessons that were finished, in order.
    pub lessons: Vec<String>,
    /// Puzzles, lesson steps and opening positions that came back after a miss.
    pub reviews: Score,
    /// Drill questions, and puzzles that were neither dailies nor reviews.
    pub practice: Score,
    /// The tries that moved the rating under the standard rules.
    pub rated: Score,
}

#[derive(Debug, Default)]
pub(super) struct Journal(BTreeMap<Date, Work>);

impl Journal {
    pub fn on(&mut self, day: Date) -> &mut Work {
        self.0.entry(day).or_default()
    }

    pub fn during(&self, days: impl RangeBounds<Date>) -> Work {
        let sum = |a: Score, b: Score| Score { right: a.right + b.right, tried: a.tried + b.tried };
        self.0.range(days).fold(Work::default(), |all, (_, day)| Work {
            lessons: [all.lessons, day.lessons.clone()].concat(),
            reviews: sum(all.reviews, day.reviews),
            practice: sum(all.practice, day.practice),
            rated: sum(all.rated, day.rated),
        })
    }
}
