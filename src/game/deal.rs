//! Starting boards with the seeds dealt at random.

use rand::{Rng, RngExt};

use crate::rules::{Position, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deal {
    /// Each side's row is dealt by itself.
    Free,
    /// Both sides get the same row.
    Mirrored,
}

impl Deal {
    /// An opening with each side's seeds dealt again among its own pits, one at least to each.
    pub fn of(self, opening: Position, rng: &mut impl Rng) -> Position {
        let mut half = || {
            let mut half = [1, 1, 1, 1, 1, 1, 0];
            (6..opening.seeds_at_home(Side::South)).for_each(|_| half[rng.random_range(0..6)] += 1);
            half
        };
        let south = half();
        let north = if self == Deal::Mirrored { south } else { half() };
        let dealt = Position::new(south, north, opening.mover()).expect("it has as many seeds as the opening");
        dealt.with_rules(opening.rules())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rand::SeedableRng;

    use super::*;
    use crate::rules::RuleSet;

    #[test]
    fn each_side_keeps_its_share_and_no_pit_is_empty() {
        let mut rng = rand_pcg::Pcg64Mcg::seed_from_u64(1);
        for (deal, seeds) in [(Deal::Free, 3), (Deal::Free, 6), (Deal::Mirrored, 4)] {
            let opening = Position::opening(seeds).with_rules(RuleSet::Avalanche);
            let dealt: HashSet<Position> = (0..100).map(|_| deal.of(opening, &mut rng)).collect();
            let is_fair = |it: &Position, side| it.seeds_at_home(side) == 6 * seeds && !it.row(side).contains(&0);
            assert!(dealt.iter().all(|it| it.rules() == opening.rules() && Side::BOTH.iter().all(|&s| is_fair(it, s))));
            let mirrored = dealt.iter().filter(|it| it.row(Side::South) == it.row(Side::North)).count();
            assert!(dealt.len() > 90 && (mirrored == dealt.len()) == (deal == Deal::Mirrored), "{deal:?}");
        }
    }
}
