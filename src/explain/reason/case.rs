//! A wrong sowing beside every right one, and the choice of the reason that best tells them apart.

use std::cmp::Reverse;

use super::{Count, Reason, ending, relay, tactics};
use crate::explain::fact::holding::holding;
use crate::explain::perfect::PerfectLine;
use crate::rules::{Position, Side};

pub struct Case<'a> {
    pub wrong: &'a PerfectLine,
    pub rights: &'a [PerfectLine],
    pub count: Count,
    /// The seeds of final score by which the wrong sowing falls short.
    pub cost: i32,
}

/// A reason that holds, and the seeds of difference that it accounts for.
pub struct Finding {
    pub reason: Reason,
    pub weight: i32,
}

/// The test of an idea on a position. It finds a reason only if that separates the wrong pit from every right one.
pub type Test = fn(&Case) -> Option<Finding>;

/// Of two that weigh the same, the earlier is the easier to see.
const IN_AN_ENDING: [Test; 10] = [
    ending::too_late,
    tactics::capture_allowed,
    ending::gift,
    tactics::capture_missed,
    ending::feeding,
    ending::too_soon,
    tactics::trap_allowed,
    tactics::trap_missed,
    ending::forced_gift,
    ending::their_gift_missed,
];

/// What shows within a turn each is looked for first, then what takes a turn more.
const BEFORE_THE_ENDING: [&[Test]; 4] = [
    &[tactics::capture_allowed, tactics::capture_missed, tactics::chain_allowed, tactics::chain_missed],
    &[tactics::poor_exchange],
    &[tactics::trap_allowed, tactics::trap_missed, tactics::next_turn],
    &[ending::gift],
];

/// The same two lists under avalanche, which has relays in place of captures and traps.
const IN_AN_ENDING_OF_RELAYS: [Test; 7] = [
    ending::too_late,
    ending::gift,
    relay::relay_missed,
    relay::relay_allowed,
    ending::too_soon,
    ending::forced_gift,
    ending::their_gift_missed,
];
const BEFORE_AN_ENDING_OF_RELAYS: [&[Test]; 4] = [
    &[tactics::chain_missed, tactics::chain_allowed],
    &[tactics::poor_exchange],
    &[tactics::next_turn],
    &[ending::gift],
];

/// An extra move is worth more than the one seed that it banks.
const EXTRA_MOVES: [Test; 2] = [tactics::chain_missed, tactics::chain_allowed];

impl Case<'_> {
    /// The weightiest reason, if any accounts for a fair share of the cost.
    pub fn finding(&self) -> Option<Finding> {
        let weightiest = |tests: &[Test], least: i32| {
            let findings = tests.iter().filter_map(|test| test(self)).filter(|finding| finding.weight >= least);
            findings.min_by_key(|finding| Reverse(finding.weight.min(if self.is_ending() { self.cost } else { 99 })))
        };
        let fair_share = (self.cost + 2) / 3;
        let (in_an_ending, before_it): (&[Test], _) = match self.wrong.first().rules().has_relays() {
            true => (&IN_AN_ENDING_OF_RELAYS, BEFORE_AN_ENDING_OF_RELAYS),
            false => (&IN_AN_ENDING, BEFORE_THE_ENDING),
        };
        if self.is_ending() {
            // A threat that was missed is no reason against a turn that takes more than the right one does.
            let takes_more = self.wrong.first_turn().taken() > self.most(|line| line.first_turn().taken());
            let misleads = |finding: &Finding| takes_more && matches!(finding.reason, Reason::TrapMissed { .. });
            return weightiest(in_an_ending, fair_share).filter(|finding| !misleads(finding));
        }
        let first_of = |least| before_it.iter().find_map(|tests| weightiest(tests, least));
        // Before the ending a small loss often grows, so a small reason will do if the harm is already there to see.
        let small = || first_of(2).or_else(|| weightiest(&EXTRA_MOVES, 1));
        first_of(fair_share.max(2)).or_else(|| self.is_behind().then(small)?)
    }

    /// Whether the wrong line is behind every right one, in the stores or in the holding, after two turns or three.
    fn is_behind(&self) -> bool {
        let measures: [fn(&Position, Side) -> i32; 2] = [Position::lead, |it, side| holding(it, side).into()];
        measures.iter().any(|measure| {
            [1, 2].into_iter().any(|turn| {
                let after = |line: &PerfectLine| measure(&line.position_after(turn), self.side());
                self.rights.iter().all(|right| after(right) > after(self.wrong))
            })
        })
    }

    pub fn side(&self) -> Side {
        self.wrong.side()
    }

    pub fn is_ending(&self) -> bool {
        self.count != Count::Stores
    }

    /// The most that any right line has of something.
    pub fn most<T: Ord + Default>(&self, measure: impl Fn(&PerfectLine) -> T) -> T {
        self.rights.iter().map(measure).max().unwrap_or_default()
    }

    /// The right line that has least of something.
    pub fn with_least<T: Ord>(&self, measure: impl Fn(&PerfectLine) -> T) -> Option<&PerfectLine> {
        self.rights.iter().min_by_key(|line| measure(line))
    }
}

/// A finding, if `more` is more than `less`.
pub fn gap(more: impl Into<i32>, less: impl Into<i32>, reason: impl FnOnce() -> Option<Reason>) -> Option<Finding> {
    let weight = more.into() - less.into();
    (weight > 0).then(reason)?.map(|reason| Finding { reason, weight })
}
