//! What the unit tests share.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::rules::{Position, Side};

/// For `#![proptest_config(seeded(256))]`: the same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(48), failure_persistence: None, ..ProptestConfig::default() }
}

pub fn position(text: &str) -> Position {
    text.parse().unwrap()
}

/// It would take many minutes to solve, and no book can have it, since play never reaches it.
pub fn too_deep() -> Position {
    position("7,5,6,6,6,6,0/6,6,6,6,6,6,0 s")
}

/// Unfinished 48-seed positions with at most `most` seeds in the pits, some with one very full pit.
pub fn positions(most: usize) -> impl Strategy<Value = Position> {
    let seeds = prop::collection::vec(0..16usize, 2..=most);
    (seeds, 0..12usize, 0..=48u8, any::<bool>())
        .prop_map(|(seeds, favourite, share, north_moves)| {
            let mut halves = [[0; 7]; 2];
            for &pit in &seeds {
                let pit = if pit < 12 { pit } else { favourite };
                halves[pit / 6][pit % 6] += 1;
            }
            let stored = 48 - seeds.len() as u8;
            halves[0][6] = share % (stored + 1);
            halves[1][6] = stored - halves[0][6];
            Position::new(halves[0], halves[1], if north_moves { Side::North } else { Side::South }).unwrap()
        })
        .prop_filter("the game is over", |position| !position.is_over())
}
