//! The exact solver. A value is the final margin under perfect play, stores included, for the side
//! to move; for south once the game is over.
//!
//! ```
//! use kalah_tutor::{rules::Position, solver::Solver};
//!
//! // Perfect play from the start wins 28–20.
//! assert_eq!(Solver::new().value(&Position::start()), 8);
//! ```

mod allowance;
mod analysis;
mod board;
pub(crate) mod book;
mod cache;
mod claim;
mod foresight;
mod knowledge;
mod limit;
mod memory;
mod narrow;
mod net;
mod oracle;
mod outlook;
mod search;
mod settled;
mod share;
mod sketch;
pub(crate) mod table;
#[cfg(test)]
mod tests;
pub(crate) mod training;

use std::num::NonZero;
use std::path::PathBuf;
use std::sync::Arc;
use std::{fmt, io};

pub(crate) use self::allowance::Allowance;
pub(crate) use self::analysis::{Analysis, Detail, News};
use self::board::Board;
use self::foresight::Foresight;
use self::knowledge::Knowledge;
pub(crate) use self::limit::Limit;
use self::narrow::{Narrowing, budgets};
pub(crate) use self::oracle::{BoundedOracle, Memory, Oracle, TooDeep};
pub(crate) use self::share::{Pool, Share};
use self::table::Table;
use crate::rules::{Position, RuleSet, Sowing};

/// What a solver may use.
#[derive(Clone, Debug)]
pub(crate) struct Options {
    /// Where the endgame table is kept. With none, or none writable, it lives in memory.
    pub cache_dir: Option<PathBuf>,
    pub threads: usize,
    pub book: bool,
    /// For each rule set that is put to it.
    pub memory: Allowance,
}

/// What is proven of a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub low: i32,
    pub high: i32,
}

impl Bounds {
    pub fn exact(self) -> Option<i32> {
        (self.low == self.high).then_some(self.low)
    }

    /// From the bounds on the position after a sowing to those for the side that makes it.
    fn for_the_sower(self, sowing: &Sowing) -> Bounds {
        let (one, other) = (sowing.for_the_other_end(self.low), sowing.for_the_other_end(self.high));
        Bounds { low: one.min(other), high: one.max(other) }
    }
}

/// Finds exact values, under each position's own rules. It may be shared between threads, which then share what it has learned.
///
/// It starts with next to no memory and takes more as its searches add up, to about 320 MB. Positions of a
/// standard game take seconds at most; one with far more than 60 seeds in the pits can take hours.
pub struct Solver {
    by_rules: Arc<[Knowledge; RuleSet::ALL.len()]>,
    threads: usize,
    uses_book: bool,
    share: Option<Arc<Share>>,
}

impl Solver {
    /// A solver that is ready at once, uses every core and touches no file.
    pub fn new() -> Solver {
        let threads = std::thread::available_parallelism().map_or(1, NonZero::get);
        Solver::with(Options { cache_dir: None, threads, book: true, memory: Allowance::USUAL })
    }

    /// A solver that is ready at once. It reads the table if one is on disk, and never writes one unasked.
    pub(crate) fn with(options: Options) -> Solver {
        let Options { cache_dir, threads, book, memory } = options;
        let knowledge = |rules| Knowledge::new(Table::new(rules, cache_dir.as_deref(), threads, memory.table), memory);
        Solver { by_rules: Arc::new(RuleSet::ALL.map(knowledge)), threads, uses_book: book, share: None }
    }

    /// The same solver for one of many people, whose searches each have one thread and keep to their share.
    pub(crate) fn shared(&self, share: &Arc<Share>) -> Solver {
        Solver { by_rules: self.by_rules.clone(), threads: 1, uses_book: self.uses_book, share: Some(share.clone()) }
    }

    /// A solver with no book, and a table in memory of just `seeds` seeds: for work that must be repeatable.
    pub(crate) fn with_fixed_table(rules: RuleSet, seeds: usize, threads: usize) -> io::Result<Solver> {
        let memory = Allowance { table: table::Ceiling::at(0), ..Allowance::USUAL };
        let solver = Solver::with(Options { cache_dir: None, threads, book: false, memory });
        solver.knowledge(rules).table.prepare(seeds, &Limit::default(), &mut |_| {})?;
        Ok(solver)
    }

    fn knowledge(&self, rules: RuleSet) -> &Knowledge {
        &self.by_rules[rules as usize]
    }

    /// Makes sure of the standard game's usual table, building it if need be. Reports the share done, 0 to 1.
    pub(crate) fn prepare_table(&self, progress: &mut dyn FnMut(f64)) {
        self.prepare_table_within(RuleSet::Standard, &Limit::default(), progress);
    }

    fn prepare_table_within(&self, rules: RuleSet, limit: &Limit, progress: &mut dyn FnMut(f64)) {
        let table = &self.knowledge(rules).table;
        // A table that cannot be saved still serves from memory, and the search is exact with none at all.
        let _ = table.prepare(table.usual_seeds(), limit, progress);
    }

    /// The position's value, if the opening book has it.
    pub(crate) fn booked(&self, position: &Position) -> Option<i32> {
        Narrowing::new(self, position).bounds().exact()
    }

    /// A sowing that the book shows to be perfect, in a large game, where to try any other pit could take minutes.
    pub(crate) fn booked_sowing(&self, position: &Position) -> Option<Sowing> {
        (position.total_seeds() > book::LARGE_GAME).then(|| self.furthest_booked(position).0)?
    }

    /// Of the booked perfect sowings, the one whose line the book follows furthest, and the seeds left at its end.
    fn furthest_booked(&self, position: &Position) -> (Option<Sowing>, u8) {
        let value = self.booked(position);
        let keeps_it =
            |it: &Sowing| value.is_some_and(|value| self.booked(&it.after()) == Some(it.for_the_other_end(value)));
        let lines = position.sowings().rev().filter(keeps_it).map(|it| (Some(it), self.furthest_booked(&it.after()).1));
        lines.min_by_key(|&(_, seeds)| seeds).unwrap_or((None, position.seeds_in_play()))
    }

    /// The boards searched so far.
    pub(crate) fn nodes(&self) -> u64 {
        self.by_rules.iter().map(Knowledge::nodes).sum()
    }

    /// The position's exact value.
    ///
    /// ```
    /// # use kalah_tutor::solver::Solver;
    /// let ending = "1,4,0,0,1,0,17/0,1,0,1,0,3,20 s".parse()?;
    /// assert_eq!(Solver::new().value(&ending), 2);
    /// # Ok::<(), kalah_tutor::rules::PositionError>(())
    /// ```
    pub fn value(&self, position: &Position) -> i32 {
        let mut narrowing = Narrowing::new(self, position);
        narrowing.advance(&Limit::default(), u64::MAX);
        narrowing.bounds().low
    }

    /// The exact value of a sowing, for the side that makes it.
    ///
    /// ```
    /// # use kalah_tutor::{rules::Position, solver::Solver};
    /// let solver = Solver::new();
    /// let values: Vec<i32> = Position::start().sowings().map(|sowing| solver.value_of(&sowing)).collect();
    /// assert_eq!(values, [-14, -10, 8, -2, -8, 4]);
    /// ```
    pub fn value_of(&self, sowing: &Sowing) -> i32 {
        sowing.for_the_other_end(self.value(&sowing.after()))
    }

    /// Perfect play by both sides to the end of the game. Of equally good pits it takes the one nearest the store.
    ///
    /// ```
    /// # use kalah_tutor::{rules::{Position, Side}, solver::Solver};
    /// let line = Solver::new().best_line(&Position::start());
    /// assert_eq!(line[0].pit().number(), 3);
    /// assert_eq!(line[line.len() - 1].after().store(Side::South), 28);
    /// ```
    pub fn best_line(&self, position: &Position) -> Vec<Sowing> {
        let mut line = Vec::new();
        self.extend_line(&mut line, position, self.value(position), &Limit::default());
        line
    }

    /// Whether a sowing is worth at least `margin` to the side that makes it. Far cheaper than its value.
    pub(crate) fn achieves(&self, sowing: &Sowing, margin: i32) -> bool {
        self.achieves_within(sowing, margin, &Limit::default()) == Some(true)
    }

    /// The same, or nothing if the limit is reached first.
    pub(crate) fn achieves_within(&self, sowing: &Sowing, margin: i32, limit: &Limit) -> Option<bool> {
        let mut after = Narrowing::new(self, &sowing.after());
        if sowing.after().mover() == sowing.side() {
            after.reaches(margin, limit)
        } else {
            after.reaches(1i32.saturating_sub(margin), limit).map(|reached| !reached)
        }
    }

    /// What can be proven of the position's value before the limit is reached.
    pub(crate) fn value_within(&self, position: &Position, limit: &Limit) -> Bounds {
        let mut narrowing = Narrowing::new(self, position);
        for budget in budgets(position, limit) {
            narrowing.advance(limit, budget);
            if narrowing.bounds().exact().is_some() || limit.is_reached() {
                break;
            }
        }
        narrowing.bounds()
    }
}

impl Default for Solver {
    fn default() -> Solver {
        Solver::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Solver").field("threads", &self.threads).finish_non_exhaustive()
    }
}

/// Whether the processor has the instructions that the quicker build of the search uses.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn has_avx2() -> bool {
    is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("bmi2")
}

/// A guess at the mover's gain, with [`net::ONE`] to a seed.
fn guess(board: Board, rules: RuleSet) -> i32 {
    match rules {
        RuleSet::Standard | RuleSet::EmptyCapture => net::USUAL.gain(board, board.seeds()),
        RuleSet::Avalanche => search::turns::guess(board) * net::ONE,
    }
}

/// A guess at the position's value in quarters of a seed, from a search of so many sowings on the net for big boards.
/// There is none for a game of the usual size, or under rules that the net cannot judge.
pub(crate) fn foresee(position: &Position, sowings: i32) -> Option<i32> {
    (position.total_seeds() > net::USUAL_SEEDS && !position.rules().has_relays()).then(|| {
        let (mut foresight, seeds) = (Foresight::new(position.rules(), &net::BIG), position.seeds_in_play());
        let gain = if position.is_over() { 0 } else { foresight.gain(Board::of(position), sowings) };
        4 * book::worst(position) + 8 * gain.clamp(0, i32::from(seeds) * net::ONE) / net::ONE
    })
}

/// A quick guess at the position's value, for games too deep to solve. It is never to be shown as a fact.
pub(crate) fn estimate(position: &Position) -> i32 {
    let seeds = i32::from(position.seeds_in_play());
    let gain = (guess(Board::of(position), position.rules()) + net::ONE / 2) / net::ONE;
    position.lead(position.mover()) + 2 * gain.clamp(0, seeds) - seeds
}
