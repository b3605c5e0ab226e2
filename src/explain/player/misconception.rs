//! The known ways of getting the rules wrong. Each is a slightly different game, so an answer is diagnosed by playing
//! the sowing under every one of them and seeing which gives that answer.

use crate::rules::{BySide, Pit, Place, Side, Sowing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misconception {
    CountedStartingPit,
    SkippedOwnStore,
    SowedTheirStore,
    SkippedEmptiedPit,
    CapturedOppositeEmpty,
    CapturedOnTheirSide,
    CapturedSameNumber,
    LeftCapturingSeed,
    ForgotSweep,
    SweptToWrongSide,
}

use Misconception::*;

/// What someone expects of a sowing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Belief {
    pub last: Place,
    pub captured: u8,
    pub banked: u8,
    /// The stores at the end, if the game is thought to be over.
    pub score: Option<BySide<u8>>,
}

impl Misconception {
    pub const ALL: [Misconception; 10] = [
        SowedTheirStore,
        SkippedEmptiedPit,
        CountedStartingPit,
        SkippedOwnStore,
        LeftCapturingSeed,
        CapturedOppositeEmpty,
        CapturedOnTheirSide,
        CapturedSameNumber,
        ForgotSweep,
        SweptToWrongSide,
    ];

    /// The name under which it is stored.
    pub fn name(self) -> &'static str {
        match self {
            CountedStartingPit => "counted-starting-pit",
            SkippedOwnStore => "skipped-own-store",
            SowedTheirStore => "sowed-their-store",
            SkippedEmptiedPit => "skipped-emptied-pit",
            CapturedOppositeEmpty => "captured-opposite-empty",
            CapturedOnTheirSide => "captured-on-their-side",
            CapturedSameNumber => "captured-same-number",
            LeftCapturingSeed => "left-capturing-seed",
            ForgotSweep => "forgot-sweep",
            SweptToWrongSide => "swept-to-wrong-side",
        }
    }

    /// The slip as a phrase, to follow "you may be".
    pub fn describe(self) -> &'static str {
        match self {
            CountedStartingPit => "counting the starting pit",
            SkippedOwnStore => "skipping the sower's own store",
            SowedTheirStore => "sowing into the other player's store",
            SkippedEmptiedPit => "skipping the emptied pit on a lap",
            CapturedOppositeEmpty => "capturing opposite an empty pit",
            CapturedOnTheirSide => "capturing on the wrong side",
            CapturedSameNumber => "capturing from the pit with the same number",
            LeftCapturingSeed => "leaving the capturing seed behind",
            ForgotSweep => "forgetting the sweep",
            SweptToWrongSide => "giving the sweep to the wrong side",
        }
    }

    /// The rule that puts it right.
    pub fn rule(self) -> &'static str {
        match self {
            CountedStartingPit => "Start counting at the place after the pit.",
            SkippedOwnStore => "A player's own store takes a seed on the way past.",
            SowedTheirStore => "Seeds never drop in the other player's store.",
            SkippedEmptiedPit => "The pit that was emptied takes a seed like any other.",
            CapturedOppositeEmpty => "With nothing opposite, the seed stays where it lands.",
            CapturedOnTheirSide => "A player captures only by landing on their own side.",
            CapturedSameNumber => "Pit 1 faces pit 6, 2 faces 5, and 3 faces 4.",
            LeftCapturingSeed => "The capturing seed goes to the store too.",
            ForgotSweep => "Seeds left in the pits count too.",
            SweptToWrongSide => "Each side keeps the seeds in its own pits.",
        }
    }

    /// The id of the lesson that teaches the rule.
    pub fn lesson(self) -> &'static str {
        match self {
            CountedStartingPit | SkippedOwnStore | SowedTheirStore => "sowing",
            SkippedEmptiedPit => "lap",
            CapturedOppositeEmpty | CapturedOnTheirSide | CapturedSameNumber | LeftCapturingSeed => "capture",
            ForgotSweep | SweptToWrongSide => "sweep",
        }
    }

    /// The sowing as it would go if this were the rule.
    pub fn imagine(self, sowing: &Sowing) -> Belief {
        let (before, mover) = (sowing.before(), sowing.side());
        let start = Place::Pit(mover, sowing.pit());
        let (mut rows, mut stores) = (BySide::from_fn(|s| before.row(s)), BySide::from_fn(|s| before.store(s)));
        rows[mover][sowing.pit().index()] = 0;

        let mut last = start;
        for place in self.route(start, mover).take(sowing.seeds().into()) {
            match place {
                Place::Pit(side, pit) => rows[side][pit.index()] += 1,
                Place::Store(side) => stores[side] += 1,
            }
            last = place;
        }
        let captured = self.capture(&mut rows, mover, last);
        stores[mover] += captured;

        let left = BySide::from_fn(|side| rows[side].iter().sum::<u8>());
        let swept = |side: Side| match self {
            ForgotSweep => 0,
            SweptToWrongSide => left[side.other()],
            _ => left[side],
        };
        let score = (left.south == 0 || left.north == 0).then(|| BySide::from_fn(|side| stores[side] + swept(side)));
        Belief { last, captured, banked: stores[mover] - before.store(mover), score }
    }

    fn route(self, start: Place, mover: Side) -> impl Iterator<Item = Place> {
        // Each place is followed as its owner would follow it, so that both stores come up.
        let round = std::iter::successors(Some(start), |&place| match place {
            Place::Pit(owner, _) | Place::Store(owner) => Some(place.next(owner)),
        });
        round.skip(usize::from(self != CountedStartingPit)).filter(move |&place| match place {
            Place::Store(owner) if owner == mover => self != SkippedOwnStore,
            Place::Store(_) => self == SowedTheirStore,
            Place::Pit(..) => place != start || self != SkippedEmptiedPit,
        })
    }

    /// Takes any captured seeds off the rows, and counts them.
    fn capture(self, rows: &mut BySide<[u8; 6]>, mover: Side, last: Place) -> u8 {
        let Place::Pit(side, landing) = last else { return 0 };
        let facing: Pit = if self == CapturedSameNumber { landing } else { landing.opposite() };
        let is_capture = rows[side][landing.index()] == 1
            && (side == mover || self == CapturedOnTheirSide)
            && (rows[side.other()][facing.index()] > 0 || self == CapturedOppositeEmpty);
        if !is_capture {
            return 0;
        }
        let own = if self == LeftCapturingSeed { 0 } else { std::mem::take(&mut rows[side][landing.index()]) };
        own + std::mem::take(&mut rows[side.other()][facing.index()])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::position;

    fn imagined(misconception: Misconception, board: &str, pit: usize) -> Belief {
        misconception.imagine(&position(board).sow(Pit::ALL[pit - 1]).unwrap())
    }

    #[test]
    fn counting_slips_move_the_last_seed() {
        let (mine, theirs) = (|n: usize| Place::Pit(Side::South, Pit::ALL[n - 1]), Side::North);
        assert_eq!(imagined(CountedStartingPit, "start", 3).last, mine(6));
        assert_eq!(imagined(SkippedOwnStore, "start", 3).last, Place::Pit(theirs, Pit::ALL[0]));
        assert_eq!(imagined(SowedTheirStore, "1,1,1,1,1,8,0/1,1,1,1,1,1,0", 6).last, Place::Store(theirs));
        assert_eq!(imagined(SkippedEmptiedPit, "1,13,1,1,1,1,0/1,1,1,1,1,1,0", 2).last, mine(3));
    }

    #[test]
    fn capturing_slips_change_the_count() {
        let board = "1,0,1,0,0,2,0/0,3,0,0,5,1,0";
        assert_eq!(imagined(LeftCapturingSeed, board, 1).captured, 5);
        assert_eq!(imagined(CapturedSameNumber, board, 1).captured, 4);
        assert_eq!(imagined(CapturedOppositeEmpty, board, 3).captured, 1);
        assert_eq!(imagined(CapturedOnTheirSide, "1,0,0,0,3,3,0/1,0,0,0,5,1,0", 6).captured, 4);
    }

    #[test]
    fn sweeping_slips_change_the_score() {
        let score = |slip| imagined(slip, "0,0,0,0,0,1,20/1,2,0,0,0,4,20", 6).score.map(|s| (s.south, s.north));
        assert_eq!(score(ForgotSweep), Some((21, 20)));
        assert_eq!(score(SweptToWrongSide), Some((28, 20)));
        assert_eq!(score(LeftCapturingSeed), Some((21, 27)));
    }
}
