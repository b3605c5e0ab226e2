//! Two small learned guesses. They only order moves, so they can cost time but never change a value.
//!
//! Both have one shape. Each input picks a vector of weights, and the vectors are added up. The first half of the
//! sum, cut off at zero, is multiplied by the second half, and the products add up to the output.

use super::board::{Board, Move};

/// A weight of 1 as stored.
pub(super) const UNIT: i32 = 1024;
/// An output of 1.
pub(super) const ONE: i32 = 256;

pub(super) const GAIN_WIDTH: usize = 128;
pub(super) const GAIN_VECTORS: usize = 12 * GAIN_COUNTS;
/// The gain net tells this many pit sizes apart.
const GAIN_COUNTS: usize = 20;

pub(super) const EASE_WIDTH: usize = 64;
/// One set for extra moves and one for the others.
pub(super) const EASE_VECTORS: usize = 2 * EASE_SET;
const EASE_SET: usize = 12 * 16 + 2 * 32;

const GAIN_BYTES: usize = 2 * GAIN_WIDTH * GAIN_VECTORS;
const EASE_BYTES: usize = 2 * EASE_WIDTH * EASE_VECTORS;

/// The vectors of the gain net, then of the ease net, little-endian and aligned to the processor's cache lines.
#[repr(C, align(64))]
pub(super) struct Weights(pub [u8; GAIN_BYTES + EASE_BYTES]);

pub(super) static TRAINED: Weights = Weights(*include_bytes!("net.bin"));

impl Weights {
    pub fn nets(&self) -> Nets<'_> {
        let (gain, ease) = self.0.split_at(GAIN_BYTES);
        let sized = "the weights have the sizes of the nets";
        Nets {
            gain: bytemuck::cast_slice(gain).try_into().expect(sized),
            ease: bytemuck::cast_slice(ease).try_into().expect(sized),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Nets<'a> {
    gain: &'a [[i16; GAIN_WIDTH]; GAIN_VECTORS],
    ease: &'a [[i16; EASE_WIDTH]; EASE_VECTORS],
}

impl Nets<'_> {
    /// The mover's gain on a board of `seeds` seeds.
    #[inline(always)]
    pub fn gain(self, board: Board, seeds: i32) -> i32 {
        (output(self.gain, gain_inputs(board)) + seeds * ONE) / 2
    }

    /// How quickly a move will prove what its mover needs, to be compared with the other moves'.
    #[inline(always)]
    pub fn ease(self, inputs: [usize; 14]) -> i32 {
        output(self.ease, inputs)
    }
}

#[inline(always)]
pub(super) fn gain_inputs(board: Board) -> [usize; 12] {
    let mut inputs = [0; 12];
    for pit in 0..6 {
        inputs[pit] = pit * GAIN_COUNTS + board.mine.pit(pit).min(GAIN_COUNTS - 1);
        inputs[pit + 6] = (pit + 6) * GAIN_COUNTS + board.theirs.pit(pit).min(GAIN_COUNTS - 1);
    }
    inputs
}

/// The board after a move, the `need` of whoever sows next, and the board's `distance` from the table.
#[inline(always)]
pub(super) fn ease_inputs(sowing: &Move, need: i32, distance: i32) -> [usize; 14] {
    let set = usize::from(sowing.is_extra) * EASE_SET;
    let mut inputs = [0; 14];
    for pit in 0..6 {
        // Fuller pits are too rare to be worth a slower sum.
        inputs[pit] = set + pit * 16 + sowing.after.mine.pit(pit) % 16;
        inputs[pit + 6] = set + (pit + 6) * 16 + sowing.after.theirs.pit(pit) % 16;
    }
    inputs[12] = set + 12 * 16 + (need as usize).min(31);
    inputs[13] = set + 12 * 16 + 32 + (distance as usize).min(31);
    inputs
}

/// Written in lanes, which the compiler turns into whatever vector instructions the caller may use.
#[inline(always)]
fn output<const WIDTH: usize, const INPUTS: usize>(vectors: &[[i16; WIDTH]], inputs: [usize; INPUTS]) -> i32 {
    const LANES: usize = 16;
    let mut totals = [0i32; LANES];
    for start in (0..WIDTH / 2).step_by(LANES) {
        let (mut gates, mut values) = ([0i16; LANES], [0i16; LANES]);
        for input in inputs {
            for lane in 0..LANES {
                gates[lane] = gates[lane].wrapping_add(vectors[input][start + lane]);
                values[lane] = values[lane].wrapping_add(vectors[input][WIDTH / 2 + start + lane]);
            }
        }
        for lane in 0..LANES {
            totals[lane] = totals[lane].wrapping_add(i32::from(gates[lane].max(0)) * i32::from(values[lane]));
        }
    }
    totals.into_iter().fold(0, i32::wrapping_add) >> (UNIT * UNIT / ONE).ilog2()
}
