//! A sowing that falls short of perfect play: what it costs, and why.

use super::course;
use super::views::{Reason, longest, told_capture};
use crate::explain::account::{Prize, What};
use crate::explain::clause::{Clause, Role};
use crate::explain::idea::Idea;
use crate::explain::perfect::PerfectLine;
use crate::rules::{Sowing, Turn};
use crate::solver::Oracle;

/// With more sowings than this, a chain of relays is too long to be seen before it is begun.
const MOST_SOWINGS_IN_SIGHT: usize = 5;

/// A capture or a chain of this many seeds catches the eye.
const SIZEABLE: i32 = 3;

/// What a sowing throws away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cost {
    pub sowing: Sowing,
    /// The mover's final margin with the best sowing, and with this one.
    pub best: i32,
    pub kept: i32,
}

impl Cost {
    pub fn of(oracle: &dyn Oracle, sowing: &Sowing) -> Cost {
        let kept = oracle.value_for(&sowing.after(), sowing.side());
        Cost { sowing: *sowing, best: oracle.value(&sowing.before()), kept }
    }

    pub fn clauses(self) -> Vec<Clause> {
        course::finish(self.sowing, self.best, self.kept)
    }

    /// The fall in the mover's own final score: half the fall in the margin.
    pub fn seeds(self) -> i32 {
        (self.best - self.kept) / 2
    }
}

/// A sowing that is not right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub cost: Cost,
    /// Whether it is counted in holdings, to the end of the game.
    pub is_ending: bool,
    /// `None` where there is no short reason.
    pub reason: Option<Reason>,
    /// What the better sowing does instead.
    pub merit: Vec<Clause>,
    /// What comes of it later, a sentence each.
    pub sequel: Vec<Clause>,
    /// The seeds of difference from a right sowing that the reason accounts for.
    pub explained: i32,
    /// The sowing and the perfect play that follows: in an ending, to the end of the game.
    pub line: PerfectLine,
    /// The same for the right sowing that it is compared with.
    pub better: PerfectLine,
}

impl Mistake {
    pub fn sowing(&self) -> Sowing {
        self.line.first()
    }

    pub fn idea(&self) -> Option<Idea> {
        Some(self.reason.as_ref()?.idea)
    }

    /// Whether the reason is more than half of the story, and so is any capture that it names.
    pub fn is_mostly_explained(&self) -> bool {
        let told = self.reason.as_ref().map(|reason| told_capture(&reason.fault).map_or(self.explained, i32::from));
        told.is_some_and(|told| 2 * told.min(self.explained) > self.cost.seeds())
    }

    /// Whether something stands out on the board that the reason leaves out: a capture or a chain sets the two lines apart,
    /// they make no use of the seeds that they are fed, or a shape hangs on how a chain is finished.
    pub fn overlooks_a_tactic(&self) -> bool {
        let Some(reason) = &self.reason else { return false };
        let lead = |turn, measure: fn(&Turn) -> u8| {
            let on = |line: &PerfectLine| line.turn(turn).map_or(0, |it| i32::from(measure(&it)));
            on(&self.better) - on(&self.line)
        };
        let is_a_tactic = |it: &Clause| {
            use What::*;
            matches!(it.event.what, Banks { .. } | Captures { .. } | Threatens { .. } | Secures { .. })
        };
        let misses_a_capture = lead(0, Turn::captured) >= SIZEABLE;
        if reason.fault.iter().any(|it| it.role != Role::Aside && is_a_tactic(it)) {
            return misses_a_capture && matches!(reason.idea, Idea::ChainAllowed | Idea::CountTheReply);
        }
        let captures = lead(0, Turn::captured) - lead(1, Turn::captured) + lead(2, Turn::captured);
        let tactic = captures.max(-lead(1, Turn::banked) - 1);
        let is_unused = reason.idea == Idea::Starving && self.line.turn(1).is_some_and(|reply| reply.given() > 0);
        let is_of_a_chain = self.sowing().is_extra_move() && reason.line().len() > 1;
        misses_a_capture || is_unused || is_of_a_chain || tactic >= SIZEABLE && 2 * tactic >= self.cost.seeds()
    }

    /// Whether any reply that the reason tells of is the biggest of its kind. A learner looks for that one, and would be
    /// puzzled by a smaller.
    pub fn tells_the_biggest_reply(&self) -> bool {
        let after = self.line.first_turn().after();
        let mut told = self.reason.iter().flat_map(|reason| &reason.fault).filter(|clause| clause.event.turn() == 1);
        told.all(|clause| match clause.event.what {
            What::Captures { size, .. } => size == Prize::Capture.open_in(&after),
            What::Banks { seeds } => seeds == Prize::Bank.open_in(&after),
            _ => true,
        })
    }

    /// Whether a person could have seen the turns that show it. A long chain of relays can only be followed.
    pub fn is_in_sight(&self) -> bool {
        let mut turns = self.better.turns().take(1).chain(self.line.turns().take(2));
        !self.sowing().rules().has_relays() || turns.all(|turn| turn.len() <= MOST_SOWINGS_IN_SIGHT)
    }

    /// The wrong line, for the board.
    pub fn demonstration(&self) -> Demonstration {
        let told = self.reason.as_ref().map_or(&[][..], |reason| &reason.fault);
        Demonstration::of(&self.line, told, &self.sequel)
    }

    /// The same for the better sowing.
    pub fn better_demonstration(&self) -> Demonstration {
        Demonstration::of(&self.better, &self.merit, &self.sequel)
    }
}

/// A line to step through, of which the first sowings are worth watching at once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Demonstration {
    pub line: Vec<Sowing>,
    pub shown: usize,
}

impl Demonstration {
    fn of(perfect: &PerfectLine, told: &[Clause], sequel: &[Clause]) -> Demonstration {
        let (spoken_of, later) = (longest(perfect.first(), told), longest(perfect.first(), sequel));
        let shown = spoken_of.len().max(perfect.first_turn().sowings().len());
        let lines = [later, perfect.sowings().to_vec(), spoken_of.clone()].into_iter();
        let line = lines.filter(|line| line.starts_with(&spoken_of)).max_by_key(Vec::len).unwrap_or(spoken_of);
        Demonstration { shown: shown.min(line.len()), line }
    }
}
