//! A sowing that falls short of perfect play: what it costs, and why.

use super::case::Case;
use super::relay::MOST_SOWINGS_IN_SIGHT;
use super::{Besides, Count, Fault, Idea, Reason};
use crate::explain::fact::holding::{Stake, is_ending};
use crate::explain::perfect::PerfectLine;
use crate::rules::{Position, Sowing};
use crate::solver::Oracle;

/// Before the ending, a reason must show within this many turns: the mover's, the reply and the mover's next.
pub const TURNS_IN_SIGHT: usize = 3;

/// What a sowing throws away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cost {
    pub position: Position,
    /// The mover's final margin with the best sowing, and with this one.
    pub best: i32,
    pub kept: i32,
}

impl Cost {
    pub fn of(oracle: &dyn Oracle, sowing: &Sowing) -> Cost {
        let position = sowing.before();
        Cost { position, best: oracle.value(&position), kept: oracle.value_for(&sowing.after(), sowing.side()) }
    }

    /// The fall in the mover's own final score: half the fall in the margin.
    pub fn seeds(self) -> i32 {
        (self.best - self.kept) / 2
    }
}

/// What makes a sowing right in one position, with the line that follows each right one.
pub struct Standard<'a> {
    oracle: &'a dyn Oracle,
    margin: i32,
    count: Count,
    /// Nearest the store first.
    rights: Vec<PerfectLine>,
}

impl<'a> Standard<'a> {
    /// Only perfect sowings are right.
    pub fn of_perfect_play(position: &Position, oracle: &'a dyn Oracle) -> Standard<'a> {
        let margin = oracle.value(position);
        // Only the narrowest win and a tie are goals that a player has in mind without being told.
        let stake = (0..=2).contains(&margin).then(|| Stake::of(position, margin));
        let count = if is_ending(position) { Count::Holdings(stake) } else { Count::Stores };
        Standard::new(position, margin, count, oracle)
    }

    /// A sowing is right if it finishes at least `margin` ahead, as the learner has been told to.
    pub fn of_goal(position: &Position, margin: i32, oracle: &'a dyn Oracle) -> Standard<'a> {
        match is_ending(position) {
            true => Standard::of_ending(position, margin, oracle),
            false => Standard::new(position, margin, Count::Stores, oracle),
        }
    }

    /// The same, but told by holdings however many seeds are in play.
    pub fn of_ending(position: &Position, margin: i32, oracle: &'a dyn Oracle) -> Standard<'a> {
        Standard::new(position, margin, Count::Holdings(Some(Stake::of(position, margin))), oracle)
    }

    fn new(position: &Position, margin: i32, count: Count, oracle: &'a dyn Oracle) -> Standard<'a> {
        let mut standard = Standard { oracle, margin, count, rights: Vec::new() };
        let rights = position.sowings().rev().filter(|sowing| oracle.achieves(sowing, margin));
        standard.rights = rights.map(|sowing| standard.line(sowing)).collect();
        standard
    }

    fn line(&self, first: Sowing) -> PerfectLine {
        match self.count {
            Count::Holdings(_) => PerfectLine::to_the_end(&[first], self.oracle),
            Count::Stores => PerfectLine::for_turns(first, TURNS_IN_SIGHT, self.oracle),
        }
    }

    pub fn rights(&self) -> &[PerfectLine] {
        &self.rights
    }

    /// The same, with `played` in place of the line that follows its first sowing.
    pub fn along(&self, played: &PerfectLine) -> Standard<'a> {
        let rights = self.rights.iter().map(|line| if line.first() == played.first() { played } else { line });
        Standard { rights: rights.cloned().collect(), ..*self }
    }

    /// `None` if the sowing is right, or if none is.
    pub fn judge(&self, sowing: &Sowing) -> Option<Mistake> {
        if self.rights.iter().any(|right| right.first() == *sowing) {
            return None;
        }
        let better = self.rights.iter().min_by_key(|line| line.transfers().count())?.clone();
        let (cost, line) = (Cost::of(self.oracle, sowing), self.line(*sowing));
        let shortfall = (self.margin - cost.kept + 1) / 2;
        let case = Case { wrong: &line, rights: &self.rights, count: self.count, cost: shortfall };
        let finding = case.finding();
        let besides = finding.as_ref().and_then(|finding| Besides::of(&case, &finding.reason, self.oracle));
        let explained = finding.as_ref().map_or(0, |finding| finding.weight);
        let fault = finding.map(|it| Fault { turn: line.first_turn(), reason: it.reason, count: self.count });
        Some(Mistake { cost, count: self.count, fault, besides, explained, line, better })
    }
}

/// A sowing that is not right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub cost: Cost,
    pub count: Count,
    /// `None` where there is no short reason.
    pub fault: Option<Fault>,
    pub besides: Option<Besides>,
    /// The seeds of difference from a right sowing that the fault accounts for.
    pub explained: i32,
    /// The sowing and what follows: in an ending, to the end of the game.
    pub line: PerfectLine,
    /// The same for a right sowing.
    pub better: PerfectLine,
}

impl Mistake {
    /// `None` if the sowing keeps the exact value.
    pub fn of(oracle: &dyn Oracle, sowing: &Sowing) -> Option<Mistake> {
        let position = sowing.before();
        let is_perfect = oracle.achieves(sowing, oracle.value(&position));
        (!is_perfect).then(|| Standard::of_perfect_play(&position, oracle).judge(sowing))?
    }

    pub fn sowing(&self) -> Sowing {
        self.line.first()
    }

    pub fn idea(&self) -> Option<Idea> {
        self.fault.as_ref().map(Fault::idea)
    }

    /// Whether a person could have seen the turns that show it. A long chain of relays can only be followed.
    pub fn is_in_sight(&self) -> bool {
        let mut turns = self.better.turns().take(1).chain(self.line.turns().take(2));
        !self.sowing().rules().has_relays() || turns.all(|turn| turn.len() <= MOST_SOWINGS_IN_SIGHT)
    }

    /// Whether its turn banks so much more than the better one that the reply which it allows does not make up for it.
    pub fn is_bait(&self) -> bool {
        let head_start = i32::from(self.line.first_turn().banked()) - i32::from(self.better.first_turn().banked());
        let reason = self.fault.as_ref().map(|fault| &fault.reason);
        let is_reply = matches!(reason, Some(Reason::CaptureAllowed { .. } | Reason::ChainAllowed { .. }));
        self.count == Count::Stores && is_reply && head_start >= self.explained.max(2)
    }

    /// As much of the line as it takes to show on the board what is wrong.
    pub fn shown(&self) -> &[Sowing] {
        let sowings = self.line.sowings();
        let through_turn = |last: usize| self.line.turns().take(last + 1).map(<[Sowing]>::len).sum();
        let length = match self.fault.as_ref().map(|fault| &fault.reason) {
            Some(Reason::NextTurn { .. }) => sowings.len(),
            _ if self.count == Count::Stores => through_turn(1),
            Some(Reason::CaptureAllowed { .. } | Reason::RelayAllowed { .. }) => through_turn(1),
            Some(Reason::Gift { later: None, .. } | Reason::CaptureMissed { .. } | Reason::RelayMissed { .. }) => {
                through_turn(0)
            }
            Some(Reason::Gift { later: Some(last), .. } | Reason::TooLate { loss: last, .. }) => last.at + 1,
            Some(Reason::ForcedGift { gift, .. } | Reason::Feeding { gift, .. }) => gift.at + 1,
            _ => sowings.len(),
        };
        &sowings[..length]
    }
}
