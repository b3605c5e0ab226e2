//! What a batch of puzzles still lacks, by difficulty and by phase of the game.

use std::collections::HashMap;
use std::ops::Range;

use crate::puzzle::{Attempt, Kind, Rated, rating};
use crate::rules::{Position, Side};

/// From this rating up, the greedy rule must fail.
const OBVIOUS_BELOW: u16 = 1100;
const MOST_USES_OF_A_ROW: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Early,
    Middle,
    Late,
}

impl Phase {
    pub const ALL: [Phase; 3] = [Phase::Early, Phase::Middle, Phase::Late];

    pub fn of(position: &Position) -> Phase {
        match position.seeds_in_play() {
            30.. => Phase::Early,
            20.. => Phase::Middle,
            _ => Phase::Late,
        }
    }
}

#[derive(Debug)]
struct Band {
    ratings: Range<u16>,
    wanted: usize,
    /// Early positions abound and would crowd out the rest.
    early_allowed: usize,
}

#[derive(Debug)]
pub struct Quota {
    bands: Vec<Band>,
    /// The fewest decisions, with a wrong pit to be had, on the way to the goal.
    decisions: usize,
    /// How often each row of each side has been used. Small rows recur, and would make puzzles look alike.
    rows: HashMap<(Side, [u8; 6]), usize>,
}

impl Quota {
    pub fn new(bands: impl IntoIterator<Item = (Range<u16>, usize)>, decisions: usize) -> Quota {
        let band = |(ratings, wanted): (Range<u16>, usize)| Band { ratings, wanted, early_allowed: wanted.div_ceil(5) };
        Quota { bands: bands.into_iter().map(band).collect(), decisions, rows: HashMap::new() }
    }

    /// About a third each of easy, middling and hard.
    pub fn for_bank(kind: Kind, count: usize) -> Quota {
        let third = count / 3;
        let easy = (550..OBVIOUS_BELOW, third);
        match kind {
            // Those that beat the greedy rule are too scarce to choose among.
            Kind::Chain | Kind::Lap => Quota::new([easy, (OBVIOUS_BELOW..2500, count - third)], 1),
            _ => Quota::new([easy, (OBVIOUS_BELOW..1600, count - 2 * third), (1600..2500, third)], 1),
        }
    }

    pub fn above_the_easiest(count: usize) -> Quota {
        Quota::new([(OBVIOUS_BELOW..2500, count)], 1)
    }

    pub fn is_full(&self) -> bool {
        self.bands.iter().all(|band| band.wanted == 0)
    }

    fn open_bands(&self, position: &Position) -> impl Iterator<Item = &Band> {
        let is_early = Phase::of(position) == Phase::Early;
        self.bands.iter().filter(move |band| band.wanted > 0 && (band.early_allowed > 0 || !is_early))
    }

    pub fn wants_position(&self, position: &Position) -> bool {
        let used = |side| self.rows.get(&(side, position.row(side))).copied().unwrap_or(0);
        self.open_bands(position).next().is_some() && Side::BOTH.into_iter().all(|side| used(side) < MOST_USES_OF_A_ROW)
    }

    /// What can be told from the way to the goal, before the costly rating.
    pub fn wants_line(&self, start: &Attempt) -> bool {
        let is_decision =
            |at: &Attempt| !at.is_solved() && at.right_sowings().len() < at.position().legal_pits().count();
        let may_be_obvious = self.open_bands(&start.position()).any(|band| band.ratings.start < OBVIOUS_BELOW);
        (may_be_obvious || !rating::greedy_solves(start))
            && start.main_line().filter(is_decision).count() >= self.decisions
    }

    pub fn wants_rating(&self, rating: u16, start: &Attempt) -> bool {
        self.open_bands(&start.position()).any(|band| band.ratings.contains(&rating))
            && (rating < OBVIOUS_BELOW || !rating::greedy_solves(start))
    }

    /// Counts a puzzle in, if there is still room for it.
    pub fn take(&mut self, rated: &Rated) -> bool {
        let position = &rated.puzzle.position;
        if !self.wants_position(position) {
            return false;
        }
        let early = usize::from(Phase::of(position) == Phase::Early);
        let has_room =
            |band: &&mut Band| band.ratings.contains(&rated.rating) && band.wanted > 0 && band.early_allowed >= early;
        let Some(band) = self.bands.iter_mut().find(has_room) else { return false };
        band.wanted -= 1;
        band.early_allowed -= early;
        for side in Side::BOTH {
            *self.rows.entry((side, position.row(side))).or_default() += 1;
        }
        true
    }
}
