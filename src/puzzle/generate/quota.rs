//! What a batch of puzzles still lacks, by difficulty and by phase of the game.

use std::collections::HashMap;
use std::ops::Range;

use crate::exercise::Attempt;
use crate::explain::reason::Idea;
use crate::puzzle::mark::{Mark, Phase};
use crate::puzzle::{Kind, Rated, rating};
use crate::rules::{Position, Side};

/// From this rating up, the greedy rule must fail.
const OBVIOUS_BELOW: u16 = 1100;
/// From this rating up, knowing an ending's kind must not be enough to find the pit.
const CANDIDATES_FROM: u16 = 1200;
/// Every kind has some puzzles with these ratings.
pub const HARDEST: Range<u16> = 1800..2500;
pub const LOWEST_IN_THE_MIDDLE_GAME: u16 = 700;
const USUAL_IDEA_PERCENT: usize = 14;
const MOST_USES_OF_A_ROW: usize = 3;
/// Games seldom give these, and then on nearly empty rows, which the common ideas would use up first.
pub const SCARCE_IDEAS: [Idea; 3] = [Idea::TheirForcedGift, Idea::TooSoon, Idea::TooLate];
/// For those, and for hoards, in which the other side's row is nearly empty too.
const MOST_USES_OF_A_SCARCE_ROW: usize = 8;

/// Where positions are looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Supply {
    Games,
    /// The last turns of games, for endings with a scarce idea.
    LastTurns,
    /// Positions from games, with a harder row in place of the learner's.
    Sharpened,
    /// Positions with a big pit, from games between players who hoard.
    Hoarded,
    /// Positions from games with 30 seeds or more in the pits, for a kind that otherwise does without them.
    Early,
}

#[derive(Debug)]
struct Band {
    ratings: Range<u16>,
    wanted: usize,
    /// Early positions abound and would crowd out the rest.
    early_allowed: usize,
    size: usize,
    marks: HashMap<Mark, usize>,
}

impl Band {
    fn has_room_for(&self, rating: u16, marks: &[Mark], idea_percent: usize) -> bool {
        let percent = |mark: &Mark| match mark {
            Mark::Tie => 20,
            Mark::Win(_) => 40,
            Mark::ExtraMove => 50,
            Mark::Capture => 20,
            Mark::Approach(_) => 37,
            Mark::Idea(_) => idea_percent,
            Mark::SmallPrize => 30,
            Mark::Combination(Some(_)) => 25,
            _ if self.ratings.start < OBVIOUS_BELOW => 100,
            Mark::FirstThought => 12,
            Mark::Combination(None) => 40,
            _ if self.ratings.start < CANDIDATES_FROM => 100,
            Mark::OnlyCandidate => 0,
            Mark::Leftmost | Mark::Rightmost => 53,
        };
        let has_room = |mark| self.marks.get(mark).copied().unwrap_or(0) < (self.size * percent(mark)).div_ceil(100);
        self.ratings.contains(&rating) && marks.iter().all(has_room)
    }

    /// Takes in the band above, with what it has and what it lacks.
    fn absorb(&mut self, above: &Band) {
        self.ratings.end = above.ratings.end;
        self.wanted += above.wanted;
        self.early_allowed += above.early_allowed;
        self.size += above.size;
        above.marks.iter().for_each(|(&mark, count)| *self.marks.entry(mark).or_default() += count);
    }
}

#[derive(Debug)]
pub struct Quota {
    bands: Vec<Band>,
    /// The fewest decisions, with a wrong pit to be had, on the way to the goal.
    decisions: usize,
    /// The share of a band that one idea may have.
    idea_percent: usize,
    /// How often each row of each side has been used. Small rows recur, and would make puzzles look alike. The easy
    /// puzzles of the last turns are counted apart, since a scarce idea has few rows and its hard puzzles would use them up.
    rows: HashMap<(Side, [u8; 6], bool), usize>,
    has_scarce_rows: bool,
    pub supply: Supply,
}

impl Quota {
    pub fn new(bands: impl IntoIterator<Item = (Range<u16>, usize)>, decisions: usize) -> Quota {
        let band = |(ratings, wanted): (Range<u16>, usize)| Band {
            ratings,
            wanted,
            early_allowed: wanted.div_ceil(5),
            size: wanted,
            marks: HashMap::new(),
        };
        Quota {
            bands: bands.into_iter().map(band).collect(),
            decisions,
            idea_percent: USUAL_IDEA_PERCENT,
            rows: HashMap::new(),
            has_scarce_rows: false,
            supply: Supply::Games,
        }
    }

    /// With room for half of a band to turn on one idea, where there are few to be had.
    pub fn of_any_ideas(bands: impl IntoIterator<Item = (Range<u16>, usize)>) -> Quota {
        Quota { idea_percent: 50, ..Quota::new(bands, 1) }
    }

    /// With room for two thirds, which a kind that has only two common ideas needs.
    pub fn of_few_ideas(bands: impl IntoIterator<Item = (Range<u16>, usize)>) -> Quota {
        Quota { idea_percent: 65, ..Quota::new(bands, 1) }
    }

    /// For the daily list, whose days are too few to share out among ideas.
    pub fn of_days(bands: impl IntoIterator<Item = (Range<u16>, usize)>, decisions: usize) -> Quota {
        Quota { idea_percent: 100, ..Quota::new(bands, decisions) }
    }

    /// About a third each of easy, middling and hard; for endings, four even bands and a smaller one above them.
    pub fn for_bank(kind: Kind, count: usize) -> Quota {
        let (third, ninth) = (count / 3, count / 9);
        let easy = (550..OBVIOUS_BELOW, third);
        match kind {
            Kind::Hoard | Kind::Finish => {
                let hardest = if kind == Kind::Hoard { count / 6 } else { ninth };
                let bands = [600..900, 900..1200, 1200..1500, 1500..HARDEST.start];
                let bands = bands.into_iter().zip(0..).map(|(ratings, at)| (ratings, (count - hardest + at) / 4));
                // At first there is so little room for each idea that the scarce ones must be found too.
                Quota {
                    idea_percent: 8,
                    has_scarce_rows: kind == Kind::Hoard,
                    ..Quota::new(bands.chain([(HARDEST, hardest)]), 1)
                }
            }
            // Those that beat the greedy rule are too scarce to choose among.
            Kind::Chain | Kind::Lap => Quota::new([easy, (OBVIOUS_BELOW..2500, count - third)], 1),
            Kind::Capture => Quota::new([easy, (OBVIOUS_BELOW..1500, count - third - ninth), (1500..2500, ninth)], 1),
            Kind::Avoid | Kind::Trap => {
                let hard = [(1600..HARDEST.start, third - ninth), (HARDEST, ninth)];
                Quota::new([easy, (OBVIOUS_BELOW..1600, count - 2 * third)].into_iter().chain(hard), 1)
            }
            Kind::Shape | Kind::BigPit => {
                let (easy, hardest) = (count * 3 / 10, count / 7);
                let hard = [(1500..HARDEST.start, count - 2 * easy - hardest), (HARDEST, hardest)];
                let bands = [(LOWEST_IN_THE_MIDDLE_GAME..CANDIDATES_FROM, easy), (CANDIDATES_FROM..1500, easy)];
                Quota::of_few_ideas(bands.into_iter().chain(hard))
            }
            Kind::Best => {
                let (bands, hardest) = ([550..OBVIOUS_BELOW, OBVIOUS_BELOW..1450, 1450..HARDEST.start], count / 15);
                let bands = bands.into_iter().zip(0..).map(|(ratings, at)| (ratings, (count - hardest + at) / 3));
                Quota::of_any_ideas(bands.chain([(HARDEST, hardest)]))
            }
        }
    }

    /// Asks less of what is still wanted, so that a band or an idea that games seldom give holds nothing up.
    pub fn relax(&mut self, kind: Kind) {
        if kind.is_of_the_middle_game() {
            self.bands.dedup_by(|above, band| (band.wanted > 0).then(|| band.absorb(above)).is_some());
            return;
        }
        if !kind.is_ending() {
            let wanted = self.bands.iter().map(|band| band.wanted).sum();
            *self = Quota { idea_percent: 100, ..Quota::new([(OBVIOUS_BELOW..2500, wanted)], 1) };
            return;
        }
        if self.idea_percent >= USUAL_IDEA_PERCENT {
            self.bands.dedup_by(|above, band| {
                let joins = ![CANDIDATES_FROM, HARDEST.start].contains(&above.ratings.start);
                joins.then(|| band.absorb(above)).is_some()
            });
        }
        self.idea_percent *= 2;
    }

    #[must_use]
    pub fn drawn_from(mut self, supply: Supply) -> Quota {
        if supply == Supply::Early {
            self.bands.iter_mut().for_each(|band| band.early_allowed = band.wanted);
        }
        Quota { supply, ..self }
    }

    pub fn is_full(&self) -> bool {
        self.bands.iter().all(|band| band.wanted == 0)
    }

    fn open_bands(&self, position: &Position) -> impl Iterator<Item = &Band> {
        let is_early = Phase::of(position) == Phase::Early;
        self.bands.iter().filter(move |band| band.wanted > 0 && (band.early_allowed > 0 || !is_early))
    }

    pub fn wants_position(&self, position: &Position) -> bool {
        self.open_bands(position).any(|band| self.has_rows_for(position, band.ratings.start))
    }

    fn is_counted_apart(&self, rating: u16) -> bool {
        self.supply == Supply::LastTurns && rating < CANDIDATES_FROM
    }

    fn has_rows_for(&self, position: &Position, rating: u16) -> bool {
        let used =
            |side| self.rows.get(&(side, position.row(side), self.is_counted_apart(rating))).copied().unwrap_or(0);
        let is_scarce = self.has_scarce_rows || matches!(self.supply, Supply::LastTurns | Supply::Hoarded);
        let most_uses = if is_scarce { MOST_USES_OF_A_SCARCE_ROW } else { MOST_USES_OF_A_ROW };
        Side::BOTH.into_iter().all(|side| used(side) < most_uses)
    }

    /// What can be told from the way to the goal, before the costly rating.
    pub fn wants_line(&self, start: &Attempt) -> bool {
        let is_decision =
            |at: &Attempt| !at.is_solved() && at.right_sowings().len() < at.position().legal_pits().count();
        let may_be_obvious = self.open_bands(&start.position()).any(|band| band.ratings.start < OBVIOUS_BELOW);
        (may_be_obvious || !rating::greedy_solves(start))
            && start.main_line().filter(is_decision).count() >= self.decisions
    }

    pub fn wants_rating(&self, rating: u16, marks: &[Mark], start: &Attempt) -> bool {
        self.open_bands(&start.position()).any(|band| band.has_room_for(rating, marks, self.idea_percent))
            && (rating < OBVIOUS_BELOW || !rating::greedy_solves(start))
    }

    /// Counts a puzzle in, if there is still room for it.
    pub fn take(&mut self, rated: &Rated, marks: &[Mark]) -> bool {
        let position = &rated.puzzle.position;
        if !self.has_rows_for(position, rated.rating) {
            return false;
        }
        let early = usize::from(Phase::of(position) == Phase::Early);
        let has_room = |band: &&mut Band| {
            band.has_room_for(rated.rating, marks, self.idea_percent) && band.wanted > 0 && band.early_allowed >= early
        };
        let Some(band) = self.bands.iter_mut().find(has_room) else { return false };
        band.wanted -= 1;
        band.early_allowed -= early;
        marks.iter().for_each(|&mark| *band.marks.entry(mark).or_default() += 1);
        for side in Side::BOTH {
            *self.rows.entry((side, position.row(side), self.is_counted_apart(rated.rating))).or_default() += 1;
        }
        true
    }
}
