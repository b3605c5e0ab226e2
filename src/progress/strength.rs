//! First tries, and the ratings that follow from them.

use std::cell::OnceCell;

use jiff::civil::Date;

use super::{Rating, Score};

#[derive(Clone, Copy, Debug)]
pub struct FirstTry {
    /// The puzzle's rating.
    pub puzzle: u16,
    pub solved: bool,
    pub hints: u8,
    pub day: Date,
}

impl FirstTry {
    /// `last` is the day of the try before. The days between the two were spent away.
    pub fn rate(self, before: Rating, last: Option<Date>) -> Rating {
        let away = last.map_or(0, |last| self.day.duration_since(last).as_hours() / 24 - 1);
        before.after_days_away(away.try_into().unwrap_or(0)).after(self.puzzle, self.solved, self.hints)
    }
}

#[derive(Debug)]
struct OfKind {
    name: String,
    score: Score,
    start: Rating,
    tries: Vec<FirstTry>,
    /// Worked out when first asked for, which spares the menu half of a long history's arithmetic.
    rating: OnceCell<Rating>,
}

#[derive(Debug, Default)]
pub struct Strength {
    pub rating: Rating,
    pub score: Score,
    pub history: Vec<i32>,
    pub run: i32,
    last_day: Option<Date>,
    kinds: Vec<OfKind>,
}

impl Strength {
    pub fn add(&mut self, name: String, first: FirstTry) {
        let index = self.kinds.iter().position(|kind| kind.name == name).unwrap_or_else(|| {
            let start = self.rating.for_new_kind();
            self.kinds.push(OfKind {
                name,
                score: Score::default(),
                start,
                tries: Vec::new(),
                rating: OnceCell::new(),
            });
            self.kinds.len() - 1
        });
        let kind = &mut self.kinds[index];
        kind.score.add(first.solved);
        if let Some(rating) = kind.rating.get_mut() {
            *rating = first.rate(*rating, kind.tries.last().map(|last| last.day));
        }
        kind.tries.push(first);
        self.score.add(first.solved);
        self.rating = first.rate(self.rating, self.last_day.replace(first.day));
        self.history.push(self.rating.points());
        self.run = match (first.solved, first.hints) {
            (true, 0) => self.run.max(0) + 1,
            (true, _) => 0,
            (false, _) => self.run.min(0) - 1,
        };
    }

    pub fn score_of(&self, kind: &str) -> Score {
        self.kind(kind).map_or_else(Score::default, |kind| kind.score)
    }

    pub fn rating_of(&self, kind: &str) -> Rating {
        let Some(kind) = self.kind(kind) else { return self.rating.for_new_kind() };
        let rate = |(rating, last), first: &FirstTry| (first.rate(rating, last), Some(first.day));
        *kind.rating.get_or_init(|| kind.tries.iter().fold((kind.start, None), rate).0)
    }

    fn kind(&self, name: &str) -> Option<&OfKind> {
        self.kinds.iter().find(|kind| kind.name == name)
    }
}

#[cfg(test)]
mod tests {
    use jiff::ToSpan;
    use jiff::civil::date;

    use super::*;

    #[test]
    fn after_time_away_a_rating_is_less_sure_and_moves_further() {
        let back_after = |days: i32| {
            let (mut strength, day) = (Strength::default(), date(2027, 1, 4));
            let mut add =
                |solved, day| strength.add("chain".to_owned(), FirstTry { puzzle: 1200, solved, hints: 0, day });
            (0..60).for_each(|turn| add(turn % 2 == 0, day));
            add(true, day + days.days());
            assert_eq!(strength.rating_of("chain").is_provisional(), strength.rating.is_provisional());
            (strength.history[60] - strength.history[59], strength.rating.is_provisional())
        };
        let (next_day, next_year) = (back_after(1), back_after(365));
        assert_eq!([back_after(0), back_after(-400)], [next_day; 2]);
        assert!(!next_day.1 && next_year.1 && next_year.0 > 4 * next_day.0, "{next_day:?} {next_year:?}");
    }

    #[test]
    fn a_kinds_rating_is_its_own_and_the_same_whenever_it_is_asked_for() {
        let (mut watched, mut unwatched) = (Strength::default(), Strength::default());
        let days = date(2027, 1, 4).series(5.days());
        for ((kind, solved), day) in [("chain", true), ("avoid", false)].repeat(10).into_iter().zip(days) {
            for strength in [&mut watched, &mut unwatched] {
                strength.add(kind.to_owned(), FirstTry { puzzle: 1200, solved, hints: 0, day });
            }
            watched.rating_of("chain");
        }
        assert_eq!(watched.rating_of("chain"), unwatched.rating_of("chain"));
        let points = [watched.rating_of("avoid"), watched.rating, watched.rating_of("chain")].map(Rating::points);
        assert!(points.is_sorted_by(|a, b| a < b), "{points:?}");
    }
}
