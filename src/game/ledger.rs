//! The value of a game after every sowing, and so what each sowing cost.

use std::ops::Range;

use super::effort::{Effort, WorkDone};
use super::{Adviser, Game, Value, estimate};
use crate::rules::{Position, Side};
use crate::solver::Limit;

/// What a sowing cost, in its mover's final margin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loss {
    pub best: i32,
    pub kept: i32,
    pub exact: bool,
}

impl Loss {
    pub fn margin(self) -> i32 {
        self.best - self.kept
    }

    /// The fall in the mover's own final score. Each seed lost is one more for the other side, so two of margin.
    pub fn seeds(self) -> i32 {
        self.margin() / 2
    }

    /// "win" or "draw", if the sowing let one go.
    pub fn result_thrown(self) -> Option<&'static str> {
        (self.best.signum() != self.kept.signum()).then_some(if self.best > 0 { "win" } else { "draw" })
    }

    /// Whether it is worth explaining. An estimate is easily a seed or two out, so more is asked of one.
    pub fn is_mistake(self) -> bool {
        if self.exact { self.seeds() >= 2 || self.result_thrown().is_some() } else { self.seeds() >= 3 }
    }
}

#[derive(Clone, Debug)]
pub struct Ledger {
    game: Game,
    /// South's, at the start and after each sowing.
    values: Vec<Value>,
}

impl Ledger {
    /// Solves from the end backwards, so that each position finds the later ones in the cache. Those left when the
    /// limit is reached are estimated.
    pub(super) fn of(game: Game, adviser: &Adviser, limit: &Limit, effort: &Effort) -> Ledger {
        let positions: Vec<Position> = (0..=game.sowings().len()).rev().map(|at| game.position_at(at)).collect();
        let mut values: Vec<Value> = Vec::new();
        for (position, done) in positions.iter().zip(shares_done(&positions)) {
            effort.report(Some(WorkDone { label: "Solving the game", done: done.max(limit.share_spent()) }));
            let later = values.last().map(|value| value.turned(Side::South, position.mover()));
            let is_hopeless = later.is_some_and(|value| !value.exact) || effort.is_cancelled();
            let solved = (!is_hopeless).then(|| adviser.solve(position, limit, effort));
            let value = solved.flatten().map(|margin| Value { margin, exact: true }).unwrap_or_else(|| {
                // The sowing that was made is worth what followed it, which keeps every loss at or above zero.
                let made = game.sowings().get(positions.len() - 1 - values.len());
                let others = position.sowings().filter(|sowing| Some(sowing) != made).map(|s| estimate::of_sowing(&s));
                let best = others.chain(later.map(|value| value.margin)).max();
                Value { margin: best.unwrap_or(position.lead(position.mover())), exact: position.is_over() }
            });
            values.push(value.turned(position.mover(), Side::South));
        }
        values.reverse();
        let mut ledger = Ledger { game, values };
        ledger.open_with_the_book(adviser);
        ledger
    }

    /// Puts the book's values in place of the first estimates. No sowing gains, so each value bounds the next.
    fn open_with_the_book(&mut self, adviser: &Adviser) {
        let mut is_in_book = true;
        for at in self.estimated() {
            let position = self.game.position_at(at);
            let booked = adviser.booked(&position).filter(|_| is_in_book);
            is_in_book = booked.is_some();
            if let Some(margin) = booked {
                self.values[at] = Value { margin, exact: true }.turned(position.mover(), Side::South);
            } else if let Some(last) = at.checked_sub(1) {
                let gained = (-self.loss(last).margin()).max(0);
                self.values[at].margin -=
                    if self.game.sowings()[last].side() == Side::South { gained } else { -gained };
            }
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The value for `side` once this many sowings had been made.
    pub fn value(&self, sowings: usize, side: Side) -> Value {
        self.values[sowings].turned(Side::South, side)
    }

    pub fn end_value(&self, side: Side) -> Value {
        self.value(self.game.sowings().len(), side)
    }

    /// The numbers of sowings after which the value is only an estimate: past the book, and too far from the end.
    pub fn estimated(&self) -> Range<usize> {
        let first = self.values.iter().position(|value| !value.exact).unwrap_or(0);
        first..self.values.iter().rposition(|value| !value.exact).map_or(0, |last| last + 1)
    }

    pub fn is_exact(&self) -> bool {
        self.estimated().is_empty()
    }

    pub fn loss(&self, index: usize) -> Loss {
        let side = self.game.sowings()[index].side();
        let (best, kept) = (self.value(index, side), self.value(index + 1, side));
        Loss { best: best.margin, kept: kept.margin, exact: best.exact && kept.exact }
    }

    fn indices(&self) -> Range<usize> {
        0..self.game.sowings().len()
    }

    /// What a side's sowings cost it in all.
    pub fn seeds_lost(&self, side: Side) -> i32 {
        self.indices().filter(|&at| self.game.sowings()[at].side() == side).map(|at| self.loss(at).seeds()).sum()
    }

    /// The sowings that are worth explaining, in order.
    pub fn mistakes(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.indices().filter(|&at| self.loss(at).is_mistake())
    }

    /// The last sowing that changed the result.
    pub fn turning_point(&self) -> Option<usize> {
        self.indices().rfind(|&at| self.loss(at).result_thrown().is_some())
    }
}

/// For each position, the share of the work that comes before it. Work grows by about a quarter with each seed.
pub(super) fn shares_done(positions: &[Position]) -> Vec<f64> {
    let work = |position: &Position| 1.25f64.powi(position.seeds_in_play().into());
    let total: f64 = positions.iter().map(work).sum();
    positions.iter().scan(0.0, |done, position| Some(std::mem::replace(done, *done + work(position)) / total)).collect()
}
