//! What a finished game came down to, and the best sowing that a side made in it.

use std::cmp::Reverse;

use super::adviser::Budget;
use super::effort::Effort;
use super::{Adviser, Game, Review};
use crate::explain::english::Explanation;
use crate::explain::fact::landing::seeds_given;
use crate::explain::fact::shape::BIG;
use crate::explain::fact::turn::{captured, greedy};
use crate::explain::reason::{Cost, Critic};
use crate::rules::{Pit, Side, Sowing};
use crate::solver::Oracle;

const PRAISING: Budget = Budget { usual: 200, deep: 50 };
/// Valuing every pit of a fuller board takes longer than the rest of a review, so those are looked at last.
const QUICK_SEEDS: u8 = 36;
/// A smaller capture or gift is not what a game is remembered for.
const MEMORABLE: u8 = 5;

/// The one event that moved the most seeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Climax {
    /// The index of its sowing.
    pub at: usize,
    pub owner: Side,
    pub pit: Pit,
    pub kind: ClimaxKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClimaxKind {
    /// The pit grew, with no sowing of its own since it held `from`, and was swept.
    Swept { from: u8, seeds: u8 },
    /// The pit fell to a capture of this size.
    Captured { size: u8 },
    /// The pit was big, and was sown across the board.
    Opened { seeds: u8, given: u8 },
}

impl Climax {
    pub fn of(game: &Game) -> Option<Climax> {
        let sown = game.sowings().iter().enumerate().filter_map(|(at, sowing)| Climax::of_sowing(at, sowing));
        let weight = |climax: &Climax| match climax.kind {
            ClimaxKind::Swept { seeds, .. } => seeds,
            ClimaxKind::Captured { size } => size,
            ClimaxKind::Opened { given, .. } => given,
        };
        // Relays lift pits that nobody has chosen, so a pit has no history of its own there.
        (!game.start().rules().has_relays()).then_some(())?;
        sown.chain(Climax::of_sweep(game)).filter(|climax| weight(climax) >= MEMORABLE).max_by_key(weight)
    }

    fn of_sowing(at: usize, sowing: &Sowing) -> Option<Climax> {
        let (owner, pit, kind) = match sowing.taking() {
            Some(it) => (sowing.side().other(), it.landing.opposite(), ClimaxKind::Captured { size: captured(sowing) }),
            None if sowing.seeds() >= BIG => {
                (sowing.side(), sowing.pit(), ClimaxKind::Opened { seeds: sowing.seeds(), given: seeds_given(sowing) })
            }
            None => return None,
        };
        Some(Climax { at, owner, pit, kind })
    }

    fn of_sweep(game: &Game) -> Option<Climax> {
        let last = game.last().filter(|last| last.after().is_over())?;
        let pits = Side::BOTH.into_iter().flat_map(|side| Pit::ALL.map(|pit| (side, pit)));
        let swept = pits.map(|(side, pit)| (last.row_before_sweep(side)[pit.index()], side, pit));
        let (seeds, owner, pit) = swept.max().filter(|&(seeds, ..)| seeds >= BIG)?;
        let is_growing =
            |sowing: &&Sowing| sowing.before().seeds(owner, pit) > 0 && (sowing.side(), sowing.pit()) != (owner, pit);
        let from = game.sowings().iter().rev().take_while(is_growing).last()?.before().seeds(owner, pit);
        Some(Climax { at: game.sowings().len() - 1, owner, pit, kind: ClimaxKind::Swept { from, seeds } })
    }
}

/// A perfect sowing that mattered, and that has a short reason.
#[derive(Clone, Debug)]
pub struct BestMove {
    pub at: usize,
    /// What the best of the wrong pits would have cost, in seeds.
    pub saved: i32,
    pub praise: Explanation,
}

impl BestMove {
    /// The one that saved the most, with a little extra credit where the obvious pit was wrong.
    pub fn of(review: &Review, side: Side, adviser: &Adviser, effort: &Effort) -> Option<BestMove> {
        /// Only so many are put into words before giving up.
        const TRIES: usize = 4;
        let (ledger, sowings) = (&review.ledger, review.ledger.game().sowings());
        let limit = effort.limit(PRAISING.for_game_from(&ledger.game().start()));
        let is_perfect =
            |&at: &usize| sowings[at].side() == side && ledger.loss(at).exact && ledger.loss(at).seeds() == 0;
        let (quick, slow): (Vec<usize>, Vec<usize>) = (0..sowings.len())
            .rev()
            .filter(is_perfect)
            .partition(|&at| sowings[at].before().seeds_in_play() <= QUICK_SEEDS);
        let best_of = |indices: &[usize]| {
            let weighed =
                indices.iter().filter_map(|&at| Some((at, adviser.exactly(&limit, |it| weigh(&sowings[at], it))??)));
            let mut weighed: Vec<_> = weighed.collect();
            weighed.sort_by_key(|&(at, (saved, is_obvious))| (Reverse(2 * saved + if is_obvious { 0 } else { 3 }), at));
            weighed.into_iter().take(TRIES).find_map(|(at, (saved, _))| {
                let sowing = &sowings[at];
                let praise =
                    |it: &dyn Oracle| Critic::of_perfect_play(&sowing.before(), it).praise(sowing, String::new());
                let praise = adviser.exactly(&limit, praise).filter(|praise| praise.idea.is_some())?;
                Some(BestMove { at, saved, praise })
            })
        };
        best_of(&quick).or_else(|| slow.chunks(1).take(TRIES).find_map(best_of))
    }
}

/// What the best wrong pit costs, and whether the obvious pit was right too. `None` if no pit is wrong.
fn weigh(sowing: &Sowing, oracle: &dyn Oracle) -> Option<(i32, bool)> {
    let position = sowing.before();
    let saved = position.sowings().map(|other| Cost::of(oracle, &other).seeds()).filter(|&cost| cost > 0).min()?;
    Some((saved, greedy(&position).is_some_and(|obvious| oracle.is_perfect(&obvious))))
}
