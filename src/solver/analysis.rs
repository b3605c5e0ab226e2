//! A whole position at once, for someone who is waiting: every pit, the best line, and news on the way.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use super::narrow::{Narrowing, budgets};
use super::{Bounds, Limit, Solver};
use crate::rules::{Pit, Position, Sowing};

/// A position calls for the endgame table if it has this many seeds in play, and is not solved at the first try.
const DEEP: u8 = 30;
const FIRST_TRY: Duration = Duration::from_millis(40);
/// News of a search that takes less time than this would only flicker.
const QUIET: Duration = Duration::from_millis(500);
const NEWS_EVERY: Duration = Duration::from_millis(50);

/// How much to find out. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Detail {
    Value,
    Pits,
    Line,
}

/// What is proven of a position, all for the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Analysis {
    pub position: Position,
    pub value: Bounds,
    pub pits: Vec<(Sowing, Bounds)>,
    /// As much of the best line as was found.
    pub line: Vec<Sowing>,
}

impl Analysis {
    /// Whether every value in it is exact.
    pub fn is_exact(&self) -> bool {
        self.value.exact().is_some() && self.pits.iter().all(|(_, bounds)| bounds.exact().is_some())
    }

    /// The pits that are proven to be as good as any.
    pub fn best_pits(&self) -> Vec<Pit> {
        let is_best = |(sowing, bounds): &&(Sowing, Bounds)| {
            self.pits.iter().all(|(other, rival)| other == sowing || bounds.low >= rival.high)
        };
        self.pits.iter().filter(is_best).map(|(sowing, _)| sowing.pit()).collect()
    }
}

/// What a long analysis is doing.
#[derive(Clone, Debug)]
pub(crate) enum News {
    /// Building the endgame table, with the share done.
    Table(f64),
    Search(Analysis),
}

impl Solver {
    /// Analyses a position, building the default table if it calls for that. While that is built, or once half a
    /// second has passed, `watch` is called often; the analysis ends early if it returns false or the limit is reached.
    pub(crate) fn analyse(
        &self,
        position: &Position,
        detail: Detail,
        limit: &Limit,
        watch: &mut dyn FnMut(&News) -> bool,
    ) -> Analysis {
        let began = Instant::now();
        let mut work = Work::new(self, position, detail);
        let first_try = limit.deadline.into_iter().chain([began + FIRST_TRY]).min();
        if work.run(&limit.clone().until(first_try), &mut |_| {}) || limit.is_reached() {
            return work.analysis();
        }

        let cancel = limit.cancel.clone().unwrap_or_default();
        let limit = limit.clone().cancelled_by(&cancel);
        let mut latest = News::Search(work.analysis());
        let (sender, receiver) = mpsc::channel();
        std::thread::scope(|scope| {
            let work = &mut work;
            scope.spawn(move || {
                if position.seeds_in_play() >= DEEP {
                    self.prepare_table_within(position.rules(), &limit, &mut |done| {
                        drop(sender.send(News::Table(done)))
                    });
                }
                work.run(&limit, &mut |analysis| drop(sender.send(News::Search(analysis))));
            });
            let mut is_shown = false;
            loop {
                match receiver.recv_timeout(NEWS_EVERY) {
                    Ok(news) => latest = news,
                    Err(mpsc::RecvTimeoutError::Timeout) => {}
                    Err(mpsc::RecvTimeoutError::Disconnected) => break,
                }
                is_shown |= matches!(latest, News::Table(_)) || began.elapsed() >= QUIET;
                if is_shown && !watch(&latest) {
                    break cancel.store(true, Relaxed);
                }
            }
        });
        work.analysis()
    }

    /// The best sowing in a position of known value: of several, the one nearest the store. There is none if the
    /// game is over or the limit comes first.
    pub(super) fn best_sowing_within(&self, position: &Position, value: i32, limit: &Limit) -> Option<Sowing> {
        if let Some(booked) = self.booked_sowing(position) {
            return Some(booked);
        }
        let mut sowings = position.sowings().rev().peekable();
        loop {
            let sowing = sowings.next()?;
            if sowings.peek().is_none() || self.achieves_within(&sowing, value, limit)? {
                return Some(sowing);
            }
        }
    }

    /// Carries a line of perfect play on from `position`, whose value is `value`, as far as the limit allows.
    pub(super) fn extend_line(&self, line: &mut Vec<Sowing>, position: &Position, value: i32, limit: &Limit) {
        loop {
            let next = line.last().map_or(*position, Sowing::after);
            let value = if next.mover() == position.mover() { value } else { -value };
            let Some(sowing) = self.best_sowing_within(&next, value, limit) else { return };
            line.push(sowing);
        }
    }
}

/// An analysis that can be stopped and taken up again.
struct Work<'a> {
    solver: &'a Solver,
    position: Position,
    detail: Detail,
    whole: Narrowing<'a>,
    pits: Vec<(Sowing, Narrowing<'a>)>,
    line: Vec<Sowing>,
}

impl<'a> Work<'a> {
    fn new(solver: &'a Solver, position: &Position, detail: Detail) -> Work<'a> {
        let sowings = position.sowings().filter(|_| detail >= Detail::Pits);
        let pits = sowings.map(|sowing| (sowing, Narrowing::new(solver, &sowing.after()))).collect();
        Work { solver, position: *position, detail, whole: Narrowing::new(solver, position), pits, line: Vec::new() }
    }

    /// Returns whether it is finished. The pits take turns, so that each has bounds if the limit comes first.
    fn run(&mut self, limit: &Limit, report: &mut dyn FnMut(Analysis)) -> bool {
        report(self.analysis());
        for budget in budgets(&self.position, limit) {
            if self.pits.is_empty() {
                self.whole.advance(limit, budget);
                report(self.analysis());
            }
            for at in 0..self.pits.len() {
                self.pits[at].1.advance(limit, budget);
                report(self.analysis());
            }
            if self.analysis().is_exact() || limit.is_reached() {
                break;
            }
        }
        let analysis = self.analysis();
        if self.detail < Detail::Line || !analysis.is_exact() {
            return analysis.is_exact();
        }
        self.solver.extend_line(&mut self.line, &self.position, analysis.value.low, limit);
        self.line.last().map_or(self.position, Sowing::after).is_over()
    }

    fn analysis(&self) -> Analysis {
        let whole = self.whole.bounds();
        let for_the_sower = |(sowing, after): &(Sowing, Narrowing)| {
            let Bounds { low, high } = after.bounds().for_the_sower(sowing);
            (*sowing, Bounds { low, high: high.min(whole.high) })
        };
        let pits: Vec<(Sowing, Bounds)> = self.pits.iter().map(for_the_sower).collect();
        let low = pits.iter().map(|(_, bounds)| bounds.low).fold(whole.low, i32::max);
        let high = pits.iter().map(|(_, bounds)| bounds.high).max().unwrap_or(whole.high);
        Analysis { position: self.position, value: Bounds { low, high }, pits, line: self.line.clone() }
    }
}
