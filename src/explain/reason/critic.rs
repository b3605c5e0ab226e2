//! Setting a sowing beside every right one.

use std::collections::HashSet;

use super::choice::choose;
use super::mistake::{Cost, Mistake};
use super::views::Reason;
use crate::explain::account::Account;
use crate::explain::case::{Case, Count, TURNS_IN_SIGHT};
use crate::explain::fact::holding::{Stake, is_ending};
use crate::explain::perfect::{PerfectLine, perfect_turns};
use crate::rules::{Position, Sowing, Turn};
use crate::solver::Oracle;

/// Knows what makes a sowing right in one position, and the line that follows each right one.
pub struct Critic<'a> {
    oracle: &'a dyn Oracle,
    margin: i32,
    count: Count,
    /// Nearest the store first.
    rights: Vec<Account>,
}

impl<'a> Critic<'a> {
    /// Only perfect sowings are right.
    pub fn of_perfect_play(position: &Position, oracle: &'a dyn Oracle) -> Critic<'a> {
        let margin = oracle.value(position);
        // Only the narrowest win and a tie are goals that a player has in mind without being told.
        let stake = (0..=2).contains(&margin).then(|| Stake::of(position, margin));
        let count = if is_ending(position) { Count::Holdings(stake) } else { Count::Stores };
        Critic::new(position, margin, count, oracle)
    }

    /// A sowing is right if it finishes at least `margin` ahead, as the learner has been told to.
    pub fn of_goal(position: &Position, margin: i32, oracle: &'a dyn Oracle) -> Critic<'a> {
        match is_ending(position) {
            true => Critic::of_ending(position, margin, oracle),
            false => Critic::new(position, margin, Count::Stores, oracle),
        }
    }

    /// The same, but told by holdings however many seeds are in play.
    pub fn of_ending(position: &Position, margin: i32, oracle: &'a dyn Oracle) -> Critic<'a> {
        Critic::new(position, margin, Count::Holdings(Some(Stake::of(position, margin))), oracle)
    }

    fn new(position: &Position, margin: i32, count: Count, oracle: &'a dyn Oracle) -> Critic<'a> {
        let mut critic = Critic { oracle, margin, count, rights: Vec::new() };
        let rights = position.sowings().rev().filter(|sowing| oracle.achieves(sowing, margin));
        critic.rights = rights.map(|sowing| critic.account(sowing)).collect();
        critic
    }

    fn account(&self, first: Sowing) -> Account {
        Account::of(match self.count {
            Count::Holdings(_) => PerfectLine::to_the_end(&[first], self.oracle),
            Count::Stores => PerfectLine::for_turns(first, TURNS_IN_SIGHT, self.oracle),
        })
    }

    /// The ends to an account's turn that are as good as its own, one for each other board that they leave.
    fn other_ends(&self, account: &Account) -> Vec<Account> {
        let first = account.first();
        let rests = if first.is_extra_move() { perfect_turns(&first.after(), self.oracle) } else { Vec::new() };
        let mut boards = HashSet::from([account.after()]);
        let turns =
            rests.iter().filter(|rest| boards.insert(rest.after())).map(|rest| [&[first], rest.sowings()].concat());
        let line = |turn: Vec<Sowing>| match self.count {
            Count::Holdings(_) => PerfectLine::to_the_end(&turn, self.oracle),
            Count::Stores => PerfectLine::after_turn(&Turn::of(&turn), TURNS_IN_SIGHT - 1, self.oracle),
        };
        turns.map(line).map(Account::of).collect()
    }

    pub fn rights(&self) -> &[Account] {
        &self.rights
    }

    pub fn right(&self, sowing: &Sowing) -> Option<&Account> {
        self.rights.iter().find(|right| right.first() == *sowing)
    }

    /// The same, with `played` in place of the line that follows its first sowing.
    pub fn along(&self, played: &PerfectLine) -> Critic<'a> {
        let swapped =
            |it: &Account| if it.first() == played.first() { Account::of(played.clone()) } else { it.clone() };
        Critic { rights: self.rights.iter().map(swapped).collect(), ..*self }
    }

    /// `None` if the sowing is right, or if none is.
    pub fn judge(&self, sowing: &Sowing) -> Option<Mistake> {
        self.judge_beside(sowing, None)
    }

    /// The same, where the right sowing to compare it with may be settled already.
    pub(super) fn judge_beside(&self, sowing: &Sowing, named: Option<&Account>) -> Option<Mistake> {
        if self.rights.is_empty() || self.right(sowing).is_some() {
            return None;
        }
        let Critic { oracle, margin, count, .. } = *self;
        let (cost, wrong) = (Cost::of(oracle, sowing), self.account(*sowing));
        let case = Case {
            wrong: &wrong,
            other_ends: &self.other_ends(&wrong),
            rights: &self.rights,
            named,
            count,
            cost: (margin - cost.kept + 1) / 2,
            margin,
            oracle,
        };
        let (reason, explained, merit, sequel) = match choose(&case) {
            Some((idea, it)) => {
                (Some(Reason { idea, wrong: *sowing, fault: it.fault }), it.weight, it.merit, it.sequel)
            }
            None => (None, 0, Vec::new(), Vec::new()),
        };
        let better = merit.first().and_then(|clause| self.right(&clause.event.first())).unwrap_or(case.better());
        let (better, is_ending) = (better.line.clone(), case.is_ending());
        Some(Mistake { cost, is_ending, reason, merit, sequel, explained, line: wrong.line, better })
    }
}

impl Mistake {
    /// `None` if the sowing keeps the exact value.
    pub fn of(oracle: &dyn Oracle, sowing: &Sowing) -> Option<Mistake> {
        (!oracle.is_perfect(sowing)).then(|| Critic::of_perfect_play(&sowing.before(), oracle).judge(sowing))?
    }
}
