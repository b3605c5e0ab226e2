//! A small learned guess at the mover's gain. It only orders moves, so it can cost time but never change a value.
//!
//! Each pit adds a vector chosen by its seeds. The first half of the sum, cut off at zero, is multiplied by the
//! second half, and the products add up to the mover's margin.

use super::board::Board;

pub(super) const WIDTH: usize = 64;
/// Pits with more seeds than this can tell apart share the vector of a pit with a lap fewer.
pub(super) const COUNTS: usize = 26;
/// A weight of 1 as stored.
pub(super) const UNIT: f32 = 512.0;
/// A gain of one seed as guessed.
pub(super) const SEED: i32 = 256;

#[repr(C, align(64))]
struct Weights([[[i16; WIDTH]; COUNTS]; 12]);

static WEIGHTS: Weights = {
    let bytes: &[u8; size_of::<Weights>()] = include_bytes!("net.bin");
    let mut weights = [[[0; WIDTH]; COUNTS]; 12];
    let mut at = 0;
    while at < bytes.len() / 2 {
        weights[at / WIDTH / COUNTS][at / WIDTH % COUNTS][at % WIDTH] =
            i16::from_le_bytes([bytes[2 * at], bytes[2 * at + 1]]);
        at += 1;
    }
    Weights(weights)
};

#[inline(always)]
pub(super) fn inputs(board: Board) -> [usize; 12] {
    std::array::from_fn(|pit| {
        let seeds = if pit < 6 { board.mine.pit(pit) } else { board.theirs.pit(pit - 6) };
        seeds.min(COUNTS - 1)
    })
}

/// The mover's gain on a board of `seeds` seeds, in parts of a [`SEED`].
#[inline(always)]
pub(super) fn guess(board: Board, seeds: i32) -> i32 {
    let mut sum = [0i16; WIDTH];
    for (vectors, count) in WEIGHTS.0.iter().zip(inputs(board)) {
        for (sum, weight) in sum.iter_mut().zip(&vectors[count]) {
            *sum = sum.wrapping_add(*weight);
        }
    }
    let mut margin = 0i32;
    for at in 0..WIDTH / 2 {
        margin = margin.wrapping_add(i32::from(sum[at].max(0)) * i32::from(sum[at + WIDTH / 2]));
    }
    (margin >> ((UNIT * UNIT) as i32 / SEED * 2).ilog2()) + seeds * SEED / 2
}
