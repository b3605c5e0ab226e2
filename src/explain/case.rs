//! A wrong sowing beside every right one: what an idea is tested on, and what it finds.

use super::account::Account;
use super::clause::Clause;
use super::fact::holding::Stake;
use super::fact::turn::{Turn, taken};
use crate::rules::{Position, Side, Sowing};
use crate::solver::Oracle;

/// Before the ending, a tactic must show within this many turns: the mover's, the reply and the mover's next.
pub const TURNS_IN_SIGHT: usize = 3;

/// What a reason's figures count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// What reaches the stores.
    Stores,
    /// What changes the holdings, and what was at stake if the goal is a final score.
    Holdings(Option<Stake>),
}

#[derive(Clone, Copy)]
pub struct Case<'a> {
    pub wrong: &'a Account,
    /// Where the wrong sowing earns an extra move, the other ends to its turn that are as good.
    pub other_ends: &'a [Account],
    /// At least one.
    pub rights: &'a [Account],
    /// The right sowing to set beside the wrong one, where that is settled already, as it is in praise.
    pub named: Option<&'a Account>,
    pub count: Count,
    /// The seeds of final score by which the wrong sowing falls short.
    pub cost: i32,
    /// The mover's final margin after a right sowing.
    pub margin: i32,
    pub oracle: &'a dyn Oracle,
}

/// The test of an idea. It finds something only if that separates the wrong pit from every right one.
pub type Test = fn(&Case) -> Option<Finding>;

/// One comparison, of which blame, hint and praise are three views. Its clauses have no subject.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// The seeds of difference that it accounts for.
    pub weight: i32,
    /// What the wrong pit does. It does not say which pit is right.
    pub fault: Vec<Clause>,
    /// What one right pit does instead. Every event is on that pit's line.
    pub merit: Vec<Clause>,
    /// What follows from the fault, for those who ask why: whole sentences.
    pub sequel: Vec<Clause>,
}

impl Finding {
    /// `None` unless it has some weight.
    pub fn of(weight: i32, fault: Vec<Clause>, merit: Vec<Clause>) -> Option<Finding> {
        (weight > 0).then_some(Finding { weight, fault, merit, sequel: Vec::new() })
    }
}

impl<'a> Case<'a> {
    pub fn side(&self) -> Side {
        self.wrong.first().side()
    }

    pub fn them(&self) -> Side {
        self.side().other()
    }

    pub fn start(&self) -> Position {
        self.wrong.first().before()
    }

    pub fn is_ending(&self) -> bool {
        self.count != Count::Stores
    }

    pub fn stake(&self) -> Option<Stake> {
        if let Count::Holdings(stake) = self.count { stake } else { None }
    }

    /// The most that any right line has of something.
    pub fn most<T: Ord>(&self, measure: impl Fn(&Account) -> T) -> T {
        self.rights.iter().map(measure).max().expect("a case has a right sowing")
    }

    pub fn least<T: Ord>(&self, measure: impl Fn(&Account) -> T) -> T {
        self.rights.iter().map(measure).min().expect("a case has a right sowing")
    }

    /// By how much the wrong line has less of something good than every right one.
    pub fn gap(&self, good: impl Fn(&Account) -> i32) -> i32 {
        self.least(&good) - good(self.wrong)
    }

    /// The same for the seeds that each side captures within the turns in sight, the mover's less theirs.
    pub fn gap_in_captures(&self) -> i32 {
        let signed = |it: &Sowing| i32::from(taken(it)) * if it.side() == self.side() { 1 } else { -1 };
        self.gap(|it| it.through(TURNS_IN_SIGHT - 1).iter().map(signed).sum())
    }

    pub fn all(&self, test: impl Fn(&Account) -> bool) -> bool {
        self.rights.iter().all(test)
    }

    /// The right line to speak of: the one that is named, or else the one with the least of `key`.
    pub fn better_by<T: Ord>(&self, key: impl Fn(&Account) -> T) -> &'a Account {
        self.named.or_else(|| self.rights.iter().min_by_key(|right| key(right))).expect("a case has a right sowing")
    }

    /// The same where any will do, and the simplest is the easiest to watch.
    pub fn better(&self) -> &'a Account {
        self.better_by(|right| right.line.transfers().count())
    }

    pub fn right_sowings(&self) -> Vec<Sowing> {
        self.rights.iter().map(Account::first).collect()
    }

    pub fn right_turns(&self) -> Vec<Turn> {
        self.rights.iter().map(|right| right.turn.clone()).collect()
    }
}

/// A turn that falls short of a goal for this turn, beside the turn that meets it.
pub struct Shortfall<'a> {
    /// The wrong sowing, and the best end to its turn.
    pub wrong: &'a Turn,
    pub plan: &'a Turn,
    /// The first sowing of every turn that meets the goal.
    pub rights: &'a [Sowing],
}
