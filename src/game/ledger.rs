//! The value of a game after every sowing, and so what each sowing cost.

use std::cmp::Reverse;
use std::ops::Range;
use std::time::Duration;

use super::adviser::Budget;
use super::effort::{Effort, WorkDone};
use super::{Adviser, Game, Value, estimate};
use crate::explain::reason::Mistake;
use crate::rules::{Position, Side};
use crate::solver::Limit;

const SOLVING: Budget = Budget { usual: 3000, deep: 200 };
const EXPLAINING: Budget = Budget { usual: 1200, deep: 100 };
/// The reason for one early mistake in a larger game can take longer than all of the ledger.
const EXPLAINING_A_LARGE_GAME: Budget = Budget { usual: 200, deep: 100 };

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
    fn of(game: Game, adviser: &Adviser, limit: &Limit, effort: &Effort) -> Ledger {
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
fn shares_done(positions: &[Position]) -> Vec<f64> {
    let work = |position: &Position| 1.25f64.powi(position.seeds_in_play().into());
    let total: f64 = positions.iter().map(work).sum();
    positions.iter().scan(0.0, |done, position| Some(std::mem::replace(done, *done + work(position)) / total)).collect()
}

/// A ledger, with its mistakes explained.
#[derive(Clone, Debug)]
pub struct Review {
    pub ledger: Ledger,
    explained: Vec<(usize, Mistake)>,
}

impl Review {
    pub fn of(game: Game, adviser: &Adviser, time_limit: Option<Duration>, effort: &Effort) -> Review {
        let timed = time_limit.map(|time| Limit::of_time(Some(time)));
        let start = game.start();
        let limit = |budget: Budget| effort.limit(timed.clone().unwrap_or_else(|| budget.for_game_from(&start)));
        let ledger = Ledger::of(game, adviser, &limit(SOLVING), effort);
        let is_large = start.total_seeds() > Position::start().total_seeds();
        let limit = limit(if is_large { EXPLAINING_A_LARGE_GAME } else { EXPLAINING });
        // A reason looks three turns on, which is further than the book goes.
        let mistakes: Vec<usize> = ledger.mistakes().rev().filter(|&at| at >= ledger.estimated().end).collect();
        let positions: Vec<Position> = mistakes.iter().map(|&at| ledger.game.position_at(at)).collect();
        let explain = |(at, done): (usize, f64)| {
            effort.report(Some(WorkDone { label: "Explaining the mistakes", done }));
            Some((at, adviser.exactly(&limit, |oracle| Mistake::of(oracle, &ledger.game.sowings()[at]))??))
        };
        let explained = mistakes.into_iter().zip(shares_done(&positions)).filter_map(explain).collect();
        Review { ledger, explained }
    }

    /// The mistakes of a side, or of both, that have a short reason: the costliest first.
    pub fn lessons(&self, side: Option<Side>) -> Vec<(usize, &Mistake)> {
        let mut lessons: Vec<_> = self.mistakes_of(side).filter(|(_, mistake)| mistake.fault.is_some()).collect();
        lessons.sort_by_key(|&(at, mistake)| (Reverse(mistake.cost.seeds()), at));
        lessons
    }

    /// The mistakes of a side, or of both, that only a solver would see, in order.
    pub fn subtleties(&self, side: Option<Side>) -> Vec<usize> {
        self.mistakes_of(side).filter(|(_, mistake)| mistake.fault.is_none()).map(|(at, _)| at).collect()
    }

    fn mistakes_of(&self, side: Option<Side>) -> impl Iterator<Item = (usize, &Mistake)> {
        let explained = self.explained.iter().rev().map(|(at, mistake)| (*at, mistake));
        explained.filter(move |(_, mistake)| side.is_none_or(|side| side == mistake.sowing().side()))
    }

    /// Why a sowing is a mistake, if it is one and that was proven in time.
    pub fn mistake(&self, index: usize) -> Option<&Mistake> {
        self.explained.iter().find(|(at, _)| *at == index).map(|(_, mistake)| mistake)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::solver::Solver;
    use crate::testing::{positions, seeded};

    fn game_of(start: Position, picks: &[usize]) -> Game {
        let mut picks = picks.iter();
        Game::played(start, |position| position.sowings().cycle().nth(*picks.next()?))
    }

    fn assert_adds_up(ledger: &Ledger) {
        let given = |side| 2 * ledger.seeds_lost(side);
        let (start, end) = (ledger.value(0, Side::South).margin, ledger.end_value(Side::South).margin);
        assert_eq!(start - given(Side::South) + given(Side::North), end);
        assert!(ledger.indices().all(|at| ledger.loss(at).margin() >= 0));
    }

    #[test]
    fn with_no_time_a_deep_game_is_estimated_and_still_adds_up() {
        let (solver, game) = (Solver::new(), game_of(Position::opening(6), &[0, 3, 1, 4, 1, 5, 2, 0]));
        let review = Review::of(game, &Adviser::new(&solver), Some(Duration::ZERO), &Effort::default());
        assert_eq!((review.ledger.estimated(), review.explained.len()), (0..9, 0));
        assert_adds_up(&review.ledger);
    }

    #[test]
    fn a_five_seed_game_is_exact_while_it_is_in_the_book() {
        let solver = Solver::new();
        for first in 0..6 {
            let game = game_of(Position::opening(5), &[first, 3, 1, 4, 1, 5, 2, 0]);
            let ledger = Review::of(game, &Adviser::new(&solver), Some(Duration::ZERO), &Effort::default()).ledger;
            assert_eq!(ledger.value(0, Side::South), Value { margin: 10, exact: true });
            assert!((0..3).all(|at| ledger.loss(at).exact) && ledger.estimated().end == 9);
            assert_adds_up(&ledger);
        }
    }

    proptest! {
        #![proptest_config(seeded(48))]

        #[test]
        fn every_loss_is_the_solvers(start in positions(14), picks in prop::collection::vec(0..6usize, 0..30)) {
            let (solver, game) = (Solver::new(), game_of(start, &picks));
            let review = Review::of(game.clone(), &Adviser::new(&solver), None, &Effort::default());
            assert_adds_up(&review.ledger);
            for (at, sowing) in game.sowings().iter().enumerate() {
                let loss = Loss { best: solver.value(&sowing.before()), kept: solver.value_of(sowing), exact: true };
                prop_assert_eq!(review.ledger.loss(at), loss);
                prop_assert_eq!(review.mistake(at).is_some(), loss.is_mistake());
            }
            let settled = review.ledger.turning_point().map_or(0, |at| at + 1);
            let result = |at| review.ledger.value(at, Side::South).margin.signum();
            prop_assert!((settled..=game.sowings().len()).all(|at| result(at) == result(settled)));
        }
    }
}
