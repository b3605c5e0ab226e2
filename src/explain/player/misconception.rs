//! The known ways of getting the rules wrong. Each is a slightly different game, so an answer is diagnosed by playing
//! the sowing under every one of them and seeing which gives that answer.

use crate::rules::{BySide, Laws, Place, Reach, RuleSet, Side, Sowing};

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
    ForgotEmptyCapture,
    ForgotRelay,
    RelayedOnlyAtHome,
    CapturedInAvalanche,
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
    pub const ALL: [Misconception; 14] = [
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
        ForgotEmptyCapture,
        ForgotRelay,
        RelayedOnlyAtHome,
        CapturedInAvalanche,
    ];

    /// Whether it is a mistake under these rules, and one that an answer can show.
    pub fn arises_under(self, rules: RuleSet) -> bool {
        match self {
            CapturedOppositeEmpty => rules == RuleSet::Standard,
            ForgotEmptyCapture => rules == RuleSet::EmptyCapture,
            ForgotRelay | RelayedOnlyAtHome | CapturedInAvalanche => rules.has_relays(),
            CapturedOnTheirSide | CapturedSameNumber | LeftCapturingSeed => rules.has_captures(),
            // One place out, a relay lifts another pit, and so these could explain any answer.
            CountedStartingPit | SkippedOwnStore | SkippedEmptiedPit => !rules.has_relays(),
            SowedTheirStore | ForgotSweep | SweptToWrongSide => true,
        }
    }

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
            ForgotEmptyCapture => "forgot-empty-capture",
            ForgotRelay => "forgot-relay",
            RelayedOnlyAtHome => "relayed-only-at-home",
            CapturedInAvalanche => "captured-in-avalanche",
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
            ForgotEmptyCapture => "forgetting the empty capture",
            ForgotRelay => "stopping where a relay goes on",
            RelayedOnlyAtHome => "relaying only on the sower's own side",
            CapturedInAvalanche => "capturing in avalanche",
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
            ForgotEmptyCapture => "Under these rules the last seed is banked even with nothing opposite.",
            ForgotRelay => "A last seed in a pit that holds seeds lifts them all, and the sowing goes on.",
            RelayedOnlyAtHome => "A relay lifts a pit on either side of the board.",
            CapturedInAvalanche => "Avalanche has no captures: a last seed in an empty pit stays there.",
        }
    }

    /// The id of the lesson that teaches the rule.
    pub fn lesson(self) -> &'static str {
        match self {
            CountedStartingPit | SkippedOwnStore | SowedTheirStore => "sowing",
            SkippedEmptiedPit => "lap",
            CapturedOppositeEmpty | CapturedOnTheirSide | CapturedSameNumber | LeftCapturingSeed => "capture",
            ForgotSweep | SweptToWrongSide => "sweep",
            ForgotEmptyCapture => "empty-capture",
            ForgotRelay | RelayedOnlyAtHome | CapturedInAvalanche => "avalanche",
        }
    }

    /// The rules as they would be if this were right.
    fn laws(self, rules: RuleSet) -> Laws {
        let laws = Laws::of(rules);
        match self {
            CountedStartingPit => Laws { drops_in_lifted_pit_first: true, ..laws },
            // With no store to fill, a relay might never end.
            SkippedOwnStore => Laws { feeds_own_store: false, relays: Reach::Nowhere, ..laws },
            SowedTheirStore => Laws { feeds_other_store: true, ..laws },
            SkippedEmptiedPit => Laws { refills_lifted_pit: false, ..laws },
            CapturedOppositeEmpty => Laws { needs_seeds_opposite: false, ..laws },
            ForgotEmptyCapture => Laws { needs_seeds_opposite: true, ..laws },
            CapturedOnTheirSide => Laws { captures: Reach::BothSides, ..laws },
            CapturedInAvalanche => Laws { captures: Reach::OwnSide, ..laws },
            CapturedSameNumber => Laws { takes_same_number: true, ..laws },
            LeftCapturingSeed => Laws { banks_capturing_seed: false, ..laws },
            ForgotRelay => Laws { relays: Reach::Nowhere, ..laws },
            RelayedOnlyAtHome => Laws { relays: Reach::OwnSide, ..laws },
            ForgotSweep | SweptToWrongSide => laws,
        }
    }

    /// The sowing as it would go if this were the rule.
    pub fn imagine(self, sowing: &Sowing) -> Belief {
        let (before, mover, laws) = (sowing.before(), sowing.side(), self.laws(sowing.rules()));
        let sown = laws.sow(before.board(), mover, sowing.pit()).expect("the pit has been sown, so it holds seeds");
        let (rows, stores) = (sown.board.rows, sown.board.stores);
        let left = BySide::from_fn(|side| rows[side].iter().sum::<u8>());
        let swept = |side: Side| match self {
            ForgotSweep => 0,
            SweptToWrongSide => left[side.other()],
            _ => left[side],
        };
        Belief {
            last: sown.last,
            captured: sown.capture.map_or(0, |capture| capture.taken + u8::from(laws.banks_capturing_seed)),
            banked: stores[mover] - before.store(mover),
            score: (left.south == 0 || left.north == 0).then(|| BySide::from_fn(|side| stores[side] + swept(side))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Pit;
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
    fn a_slip_is_one_only_where_the_rules_say_otherwise() {
        let (lone, relay) = ("1,0,1,0,0,2,0/0,3,0,0,5,1,0 s empty-capture", "start avalanche");
        assert!(!CapturedOppositeEmpty.arises_under(RuleSet::EmptyCapture));
        assert_eq!(imagined(ForgotEmptyCapture, lone, 3).banked, 0);
        assert_eq!(imagined(ForgotRelay, relay, 1).last, Place::Pit(Side::South, Pit::ALL[4]));
        assert_eq!(imagined(RelayedOnlyAtHome, relay, 1).last, Place::Pit(Side::North, Pit::ALL[2]));
        assert_eq!(imagined(CapturedInAvalanche, "1,0,1,0,0,2,0/0,3,0,0,5,1,0 s avalanche", 1).captured, 6);
    }

    #[test]
    fn sweeping_slips_change_the_score() {
        let score = |slip| imagined(slip, "0,0,0,0,0,1,20/1,2,0,0,0,4,20", 6).score.map(|s| (s.south, s.north));
        assert_eq!(score(ForgotSweep), Some((21, 20)));
        assert_eq!(score(SweptToWrongSide), Some((28, 20)));
        assert_eq!(score(LeftCapturingSeed), Some((21, 27)));
    }
}
