//! First tries, and the ratings that follow from them.

use std::cell::OnceCell;

use super::{Rating, Score};

#[derive(Clone, Copy, Debug)]
pub struct FirstTry {
    /// The puzzle's rating.
    pub puzzle: u16,
    pub solved: bool,
    pub hints: u8,
}

impl FirstTry {
    fn rate(self, before: Rating) -> Rating {
        before.after(self.puzzle, self.solved, self.hints)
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
        kind.tries.push(first);
        if let Some(rating) = kind.rating.get_mut() {
            *rating = first.rate(*rating);
        }
        self.score.add(first.solved);
        self.rating = first.rate(self.rating);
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
        *kind.rating.get_or_init(|| kind.tries.iter().fold(kind.start, |rating, first| first.rate(rating)))
    }

    fn kind(&self, name: &str) -> Option<&OfKind> {
        self.kinds.iter().find(|kind| kind.name == name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_kinds_rating_is_its_own_and_the_same_whenever_it_is_asked_for() {
        let (mut watched, mut unwatched) = (Strength::default(), Strength::default());
        for (kind, solved) in [("chain", true), ("avoid", false)].repeat(10) {
            for strength in [&mut watched, &mut unwatched] {
                strength.add(kind.to_owned(), FirstTry { puzzle: 1200, solved, hints: 0 });
            }
            watched.rating_of("chain");
        }
        assert_eq!(watched.rating_of("chain"), unwatched.rating_of("chain"));
        let points = [watched.rating_of("avoid"), watched.rating, watched.rating_of("chain")].map(Rating::points);
        assert!(points.is_sorted_by(|a, b| a < b), "{points:?}");
    }
}
