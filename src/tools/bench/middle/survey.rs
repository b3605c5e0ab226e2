//! Every choice that was made in some seeded games, with each pit's exact value.

use std::ops::RangeInclusive;

use crate::rules::{Position, Sowing};
use crate::solver::Solver;
use crate::tools::bench::matches::{Player, Starts, seeded_game};

/// The stages of a game, by the seeds in the pits.
pub const STAGES: [RangeInclusive<u8>; 4] = [37..=42, 27..=36, 17..=26, 8..=16];

pub struct Decision {
    pub played: Sowing,
    pub values: Vec<(Sowing, i32)>,
}

impl Decision {
    pub fn position(&self) -> Position {
        self.played.before()
    }

    pub fn value(&self) -> i32 {
        self.values.iter().map(|&(_, value)| value).max().unwrap_or(0)
    }

    /// The seeds that a sowing costs, which are half the fall in the margin.
    pub fn loss(&self, sowing: &Sowing) -> i32 {
        self.values.iter().find(|(it, _)| it == sowing).map_or(0, |(_, value)| (self.value() - value) / 2)
    }

    pub fn is_within(&self, seeds: &RangeInclusive<u8>) -> bool {
        seeds.contains(&self.position().seeds_in_play())
    }
}

pub fn decisions(games: u32, solver: &Solver) -> Vec<Decision> {
    let player = Player::Graduate { blur: 7, knows_repertoire: false };
    let sowings = |number| seeded_game(player, player, Starts::Fair, number, solver).0.sowings().to_vec();
    let is_a_choice = |it: &Sowing| it.before().seeds_in_play() <= 42 && it.before().legal_pits().count() > 1;
    let decision = |played: Sowing| {
        let values = played.before().sowings().map(|it| (it, solver.value_of(&it))).collect();
        Decision { played, values }
    };
    (0..games).flat_map(sowings).filter(is_a_choice).map(decision).collect()
}

pub fn mean(numbers: impl IntoIterator<Item = f64>) -> f64 {
    let (sum, count) = numbers.into_iter().fold((0.0, 0), |(sum, count), number| (sum + number, count + 1));
    sum / f64::from(count.max(1))
}

/// The share that are true.
pub fn percent(cases: impl IntoIterator<Item = bool>) -> f64 {
    100.0 * mean(cases.into_iter().map(f64::from))
}
