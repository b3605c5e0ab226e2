//! Closes in on a position's value with yes-or-no questions, each put to as many threads as it is worth.

use std::thread::{Builder, ScopedJoinHandle};

use super::board::Board;
use super::foresight::{Foresight, depth_beside, logarithm};
use super::search::{Probe, Search, Team, turns};
use super::settled::QUICK_UP_TO;
use super::{Bounds, Limit, Solver, book, guess, net};
use crate::rules::{Position, RuleSet};

/// A question that one thread answers within this many nodes is not worth starting others for.
const NODES_ALONE: u64 = 1024;
/// A search that has come to rounds of this many nodes will take a while, and so shows bounds meanwhile.
const LONG_ENOUGH_TO_WATCH: u64 = 1 << 22;

/// The nodes allowed for a question in each round of a search that may be cut short. A round loses little by
/// starting again, because the cache keeps what the last one proved.
pub(super) fn budgets(position: &Position, limit: &Limit) -> impl Iterator<Item = u64> + use<> {
    let is_urgent = limit.wants_bounds || i32::from(position.seeds_in_play()) > QUICK_UP_TO;
    let first = if is_urgent { 1 << 16 } else { LONG_ENOUGH_TO_WATCH };
    std::iter::successors(Some(first), |&budget: &u64| Some(budget.saturating_mul(2)))
}

/// What is proven so far of the mover's gain in one position.
pub(super) struct Narrowing<'a> {
    solver: &'a Solver,
    rules: RuleSet,
    board: Board,
    /// The final margin if the mover gains nothing more.
    worst: i32,
    low: i32,
    high: i32,
    /// The gain to ask about next, once a question has been answered.
    guess: Option<i32>,
}

impl<'a> Narrowing<'a> {
    pub fn new(solver: &'a Solver, position: &Position) -> Narrowing<'a> {
        let board = Board::of(position);
        let (seeds, rules) = (board.seeds(), position.rules());
        let booked = solver.uses_book.then(|| book::gain(board, rules)).flatten();
        let (low, high) = booked.map_or((0, seeds), |gain| (gain, gain));
        Narrowing { solver, rules, board, worst: book::worst(position), low, high, guess: None }
    }

    pub fn bounds(&self) -> Bounds {
        Bounds { low: self.worst + 2 * self.low, high: self.worst + 2 * self.high }
    }

    /// Whether the value is at least `margin`; nothing if the limit comes first.
    pub fn reaches(&mut self, margin: i32, limit: &Limit) -> Option<bool> {
        let need = margin.saturating_sub(self.worst - 1).div_euclid(2);
        if self.low < need && need <= self.high {
            self.ask(need, limit, u64::MAX)?;
        }
        Some(self.low >= need)
    }

    /// Works towards the exact value, until a question takes more than `budget` nodes or the limit is reached.
    pub fn advance(&mut self, limit: &Limit, budget: u64) {
        while self.low < self.high {
            let guess = self.guess.unwrap_or_else(|| first_guess(self.board, self.rules, limit, budget));
            let Some(gain) = self.ask(guess.clamp(self.low + 1, self.high), limit, budget) else {
                // Bounds deserve more work where they may be all the answer there is.
                return self.close_in_from_afar(guess, limit, budget / if limit.wants_bounds { 8 } else { 32 });
            };
            self.guess = Some(gain);
        }
    }

    /// Questions far from the value are cheap, and give bounds worth showing while the hard one is still open.
    fn close_in_from_afar(&mut self, guess: i32, limit: &Limit, budget: u64) {
        let mut is_cheap = [true; 2];
        while is_cheap.contains(&true) && !limit.is_reached() {
            for (is_cheap, from_above) in is_cheap.iter_mut().zip([false, true]).filter(|(is_cheap, _)| **is_cheap) {
                let room = if from_above { self.high - guess } else { guess - self.low - 1 };
                let need = if from_above { self.high - room / 8 } else { self.low + 1 + room / 8 };
                *is_cheap = room > 0 && self.low < need && need <= self.high && self.ask(need, limit, budget).is_some();
            }
        }
    }

    fn ask(&mut self, need: i32, limit: &Limit, budget: u64) -> Option<i32> {
        let gain = self.solver.answer(self.rules, Probe { board: self.board, need, limit, budget })?;
        *(if gain >= need { &mut self.low } else { &mut self.high }) = gain;
        Some(gain)
    }
}

/// Each question but the two on either side of the gain is wasted, so on a full board a guess is worth some search.
fn first_guess(board: Board, rules: RuleSet, limit: &Limit, budget: u64) -> i32 {
    let affordable = depth_beside(logarithm(budget)) / net::ONE;
    let (nets, depth) = (net::for_search_of(board.seeds()), ((board.seeds() - 28) / 2).min(affordable));
    let gain = match rules {
        RuleSet::Avalanche => return turns::guess(board) + 1,
        _ if depth <= 0 || board.is_over() => guess(board, rules),
        _ => Foresight::new(rules, nets).within(limit).gain(board, depth),
    };
    (gain + net::ONE / 2) / net::ONE
}

impl Solver {
    fn answer(&self, rules: RuleSet, probe: Probe) -> Option<i32> {
        let knowledge = self.knowledge(rules);
        knowledge.grow(probe.board.seeds(), probe.limit);
        if let Some(share) = &self.share {
            return Search::run(knowledge, Probe { limit: &probe.limit.within(share), ..probe }, None);
        }
        if self.threads <= 1 {
            return Search::run(knowledge, probe, None);
        }
        let alone = Search::run(knowledge, Probe { budget: NODES_ALONE, ..probe }, None);
        if alone.is_some() || probe.limit.is_reached() {
            return alone;
        }
        let team = Team::new();
        let join_in = || Search::run(knowledge, probe, Some(&team));
        std::thread::scope(|scope| {
            // Should a thread not start, the others do its share.
            let start = |_| Builder::new().spawn_scoped(scope, join_in).ok();
            let helpers: Vec<_> = (1..self.threads).map_while(start).collect();
            let answer = |helper: ScopedJoinHandle<_>| helper.join().unwrap_or_else(|e| std::panic::resume_unwind(e));
            join_in().or_else(|| helpers.into_iter().find_map(answer))
        })
    }
}
