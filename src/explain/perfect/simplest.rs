//! Of all the perfect lines to the end of a game, the one that is easiest to tell.

use std::collections::HashMap;

use crate::explain::fact::holding::{holding, transfer};
use crate::rules::{Pit, Position, Side, Sowing};
use crate::solver::Oracle;

/// The perfect line with the fewest transfers, then the earliest, then the pits nearest the store.
pub fn line(position: &Position, oracle: &dyn Oracle) -> Vec<Sowing> {
    let margin = oracle.value_for(position, Side::South);
    let mut search = Search { oracle, margin, known: HashMap::new() };
    // Every turn may transfer, but few lines need more than a handful, and a small allowance keeps the search small.
    (0..=MOST_TRANSFERS).find_map(|allowed| search.best(position, allowed));
    let next = |position: &Position| match search.known.get(position) {
        Some(Known::Best(best)) => position.sow(best.first?).ok(),
        _ => None,
    };
    std::iter::successors(next(position), |last| next(&last.after())).collect()
}

/// More than any game has.
const MOST_TRANSFERS: usize = 1000;

/// The best line from a position.
#[derive(Clone, Default)]
struct Best {
    first: Option<Pit>,
    /// Where in the line its transfers fall.
    places: Vec<usize>,
}

enum Known {
    MoreThan(usize),
    Best(Best),
}

struct Search<'a> {
    oracle: &'a dyn Oracle,
    /// South's final margin, which every perfect line keeps.
    margin: i32,
    known: HashMap<Position, Known>,
}

impl Search<'_> {
    /// `None` if every perfect line has more transfers than are allowed.
    fn best(&mut self, position: &Position, mut allowed: usize) -> Option<Best> {
        let Some(mover) = position.to_move() else { return Some(Best::default()) };
        let held_margin = 2 * i32::from(holding(position, Side::South)) - i32::from(position.total_seeds());
        let fewest = match self.known.get(position) {
            Some(Known::Best(best)) => return (best.places.len() <= allowed).then(|| best.clone()),
            Some(Known::MoreThan(too_few)) => too_few + 1,
            None => usize::from(held_margin != self.margin),
        };
        if allowed < fewest {
            return None;
        }
        let margin = if mover == Side::South { self.margin } else { -self.margin };
        let mut found: Option<Best> = None;
        for sowing in position.sowings().rev() {
            let own = usize::from(transfer(&sowing, mover) != 0);
            if own > allowed || !self.oracle.achieves(&sowing, margin) {
                continue;
            }
            let Some(rest) = self.best(&sowing.after(), allowed - own) else { continue };
            let places: Vec<usize> = (0..own).chain(rest.places.iter().map(|place| place + 1)).collect();
            if found.as_ref().is_none_or(|best| (places.len(), &places) < (best.places.len(), &best.places)) {
                allowed = places.len();
                let is_unbeatable = allowed == fewest && places.iter().copied().eq(0..fewest);
                found = Some(Best { first: Some(sowing.pit()), places });
                if is_unbeatable {
                    break;
                }
            }
        }
        self.known.insert(*position, found.clone().map_or(Known::MoreThan(allowed), Known::Best));
        found
    }
}
