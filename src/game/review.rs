//! A game's ledger, with its mistakes explained.

use std::cmp::Reverse;
use std::time::Duration;

use super::adviser::Budget;
use super::effort::{Effort, WorkDone};
use super::ledger::{Ledger, shares_done};
use super::{Adviser, Game};
use crate::explain::reason::Mistake;
use crate::rules::{Position, Side};
use crate::solver::Limit;

const SOLVING: Budget = Budget { usual: 3000, deep: 200 };
const EXPLAINING: Budget = Budget { usual: 1200, deep: 100 };
/// The reason for one early mistake in a larger game can take longer than all of the ledger.
const EXPLAINING_A_LARGE_GAME: Budget = Budget { usual: 100, deep: 100 };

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
        let positions: Vec<Position> = mistakes.iter().map(|&at| ledger.game().position_at(at)).collect();
        let explain = |(at, done): (usize, f64)| {
            effort.report(Some(WorkDone { label: "Explaining the mistakes", done }));
            Some((at, adviser.exactly(&limit, |oracle| Mistake::of(oracle, &ledger.game().sowings()[at]))??))
        };
        let explained = mistakes.into_iter().zip(shares_done(&positions)).filter_map(explain).collect();
        Review { ledger, explained }
    }

    /// The mistakes of a side, or of both, that have a short reason. Those made while the game was in doubt come first, and
    /// within each group the costliest.
    pub fn lessons(&self, side: Option<Side>) -> Vec<(usize, &Mistake)> {
        let mut lessons: Vec<_> = self.mistakes_of(side).filter(|(_, mistake)| mistake.reason.is_some()).collect();
        lessons.sort_by_key(|&(at, mistake)| (self.was_decided(at), Reverse(mistake.cost.seeds()), at));
        lessons
    }

    /// Whether the result was settled before a sowing: it comes after the turning point or, in a game that has none,
    /// one side was far ahead.
    pub fn was_decided(&self, index: usize) -> bool {
        const FAR_AHEAD: i32 = 12;
        self.ledger.turning_point().map_or(self.ledger.loss(index).best.abs() >= FAR_AHEAD, |turning| index > turning)
    }

    /// The mistakes of a side, or of both, that only a solver would see, in order.
    pub fn subtleties(&self, side: Option<Side>) -> Vec<usize> {
        self.mistakes_of(side).filter(|(_, mistake)| mistake.reason.is_none()).map(|(at, _)| at).collect()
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
    use crate::game::{Loss, Value};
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
        assert!((0..ledger.game().sowings().len()).all(|at| ledger.loss(at).margin() >= 0));
    }

    #[test]
    fn with_no_time_a_deep_game_is_estimated_and_still_adds_up() {
        let (solver, game) = (Solver::new(), game_of(crate::testing::too_deep(), &[0, 3, 1, 4, 1, 5, 2, 0]));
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
