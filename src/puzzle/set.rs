//! Puzzles taken together, from a pack or the bank, and choosing among them.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;

use super::{Kind, Rated};

/// Proven puzzles in their order, with their author's words.
#[derive(Clone, Debug)]
pub struct PuzzleSet {
    pub title: Option<String>,
    pub puzzles: Vec<Noted>,
}

#[derive(Clone, Debug)]
pub struct Noted {
    pub rated: Rated,
    pub note: Option<String>,
}

impl PuzzleSet {
    pub fn of(puzzles: &[Rated]) -> PuzzleSet {
        PuzzleSet { title: None, puzzles: puzzles.iter().map(|&rated| Noted { rated, note: None }).collect() }
    }

    pub fn only(&self, wanted: &Wanted) -> PuzzleSet {
        let puzzles = self.puzzles.iter().filter(|noted| wanted.includes(noted.rated)).cloned().collect();
        PuzzleSet { title: self.title.clone(), puzzles }
    }

    /// Keeps `count` puzzles in their order, drawn by the seed with as even a share of each kind as there can be.
    pub fn draw(&mut self, count: usize, seed: u64) {
        let mut numbered: Vec<(usize, Noted)> = self.puzzles.drain(..).enumerate().collect();
        numbered.shuffle(&mut Pcg64Mcg::seed_from_u64(seed));
        let mut seen = [0; Kind::ALL.len()];
        let round = |(place, noted): (usize, Noted)| {
            let of_its_kind = &mut seen[noted.rated.puzzle.kind as usize];
            *of_its_kind += 1;
            (*of_its_kind, place, noted)
        };
        let mut dealt: Vec<_> = numbered.into_iter().map(round).collect();
        dealt.sort_by_key(|&(round, ..)| round);
        dealt.truncate(count);
        dealt.sort_by_key(|&(_, place, _)| place);
        self.puzzles = dealt.into_iter().map(|(.., noted)| noted).collect();
    }
}

/// The puzzles that someone asks for.
#[derive(Clone, Debug)]
pub struct Wanted {
    /// With none, any kind.
    pub kinds: Vec<Kind>,
    pub ratings: Option<RatingRange>,
}

impl Wanted {
    /// Each once, in the same order however they were given.
    pub fn kinds(&self) -> Vec<Kind> {
        Kind::ALL.into_iter().filter(|kind| self.kinds.is_empty() || self.kinds.contains(kind)).collect()
    }

    /// Whether asking for these has already said what an ending's plan is.
    pub fn names_the_plan(&self) -> bool {
        self.kinds().iter().filter(|kind| kind.is_ending()).count() == 1
    }

    fn includes(&self, Rated { puzzle, rating }: Rated) -> bool {
        (self.kinds.is_empty() || self.kinds.contains(&puzzle.kind))
            && self.ratings.is_none_or(|ratings| ratings.to_range().contains(&rating))
    }
}

/// Ratings from one to another, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatingRange {
    low: u16,
    high: u16,
}

impl RatingRange {
    const ALL: RatingRange = RatingRange { low: 0, high: 9999 };

    pub fn to_range(self) -> Range<u16> {
        self.low..self.high + 1
    }
}

impl FromStr for RatingRange {
    type Err = String;

    fn from_str(text: &str) -> Result<RatingRange, String> {
        let text = text.trim().to_lowercase();
        let ends = ["..=", "..", "-", "–", "to", ":", ",", "+", " "].iter().find_map(|mark| text.split_once(mark));
        let end = |end: &str, open: u16| match end.trim() {
            "" => Some(open),
            number => number.parse().ok().filter(|&number| number <= RatingRange::ALL.high),
        };
        match ends.and_then(|(low, high)| end(low, RatingRange::ALL.low).zip(end(high, RatingRange::ALL.high))) {
            Some((low, high)) => Ok(RatingRange { low: low.min(high), high: low.max(high) }),
            None => Err("give a range of ratings, such as 600-1000, or 1500- for 1500 and up".to_owned()),
        }
    }
}

impl fmt::Display for RatingRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.low, self.high)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::bank;

    #[test]
    fn a_range_is_read_however_it_is_typed() {
        let read = |text: &str| text.parse().map(RatingRange::to_range).ok();
        for text in ["600-1000", " 600 – 1000 ", "600..1000", "600 TO 1000", "600,1000", "600 1000", "1000-600"] {
            assert_eq!(read(text), Some(600..1001), "{text}");
        }
        assert_eq!(["1500-", "1500+", "-900"].map(read), [Some(1500..10_000), Some(1500..10_000), Some(0..901)]);
        assert_eq!(["900", "easy", "1-2-3", "0-65535", ""].map(read), [const { None }; 5]);
    }

    #[test]
    fn a_draw_shares_the_kinds_evenly_and_follows_its_seed() {
        let wanted = Wanted { kinds: vec![Kind::Trap, Kind::Chain], ratings: "600-1000".parse().ok() };
        let drawn = |seed| {
            let mut set = PuzzleSet::of(bank(crate::rules::RuleSet::Standard)).only(&wanted);
            set.draw(12, seed);
            set.puzzles.iter().map(|noted| noted.rated).collect::<Vec<_>>()
        };
        assert_eq!(drawn(1).iter().filter(|rated| rated.puzzle.kind == Kind::Trap).count(), 6);
        assert!(drawn(1).iter().all(|rated| (600..=1000).contains(&rated.rating)));
        assert!(drawn(1) == drawn(1) && drawn(1) != drawn(2));
    }
}
