//! Two small learned guesses. They only choose what is searched first, so they can cost time but never change a value.
//!
//! Both have one shape. Each input picks a vector of weights, and the vectors are added up. The first half of the
//! sum, cut off at zero, is multiplied by the second half, and the products add up to the output.

use std::sync::LazyLock;

use super::board::Board;
use super::claim::Claim;

/// A weight of 1 as stored.
pub(crate) const UNIT: i32 = 1024;
/// An output of 1.
pub(crate) const ONE: i32 = 256;

pub(crate) const GAIN_WIDTH: usize = 128;
pub(crate) const GAIN_VECTORS: usize = 12 * GAIN_COUNTS;
/// The gain net tells this many pit sizes apart.
const GAIN_COUNTS: usize = 20;

pub(crate) const EASE_WIDTH: usize = 64;
/// One set for the prover's turns and one for the other side's.
pub(crate) const EASE_VECTORS: usize = 2 * EASE_SET;
const EASE_SET: usize = 12 * PIT_SIZES + 2 * EASE_COUNTS;
/// The ease net tells this many pit sizes apart. Fuller pits are too rare to be worth a slower sum.
const PIT_SIZES: usize = 32;
/// And this many needs, and as many distances.
const EASE_COUNTS: usize = 48;

/// The ease net is read two inputs at a time, from sums that are made beforehand: six pairs of pits, then the need
/// with the distance.
const PAIRED_SET: usize = 6 * PAIRS + EASE_COUNTS * EASE_COUNTS;
const PAIRS: usize = PIT_SIZES * PIT_SIZES;

/// A board of more seeds than a four-seed game has is a big one.
pub(crate) const USUAL_SEEDS: u8 = 48;

pub(super) static USUAL: LazyLock<Nets> = LazyLock::new(|| Nets::from_bytes(include_bytes!("net.bin")));
pub(super) static BIG: LazyLock<Nets> = LazyLock::new(|| Nets::from_bytes(include_bytes!("big-net.bin")));

/// The nets for a whole search that begins with so many seeds. The pits of a larger game stay uneven to its end.
pub(super) fn for_search_of(seeds: i32) -> &'static Nets {
    if seeds > USUAL_SEEDS.into() { &BIG } else { &USUAL }
}

/// Aligned to the processor's cache lines.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(64))]
struct Vector<const WIDTH: usize>([i16; WIDTH]);

pub(crate) struct Nets {
    gain: Box<[Vector<GAIN_WIDTH>; GAIN_VECTORS]>,
    paired_ease: Box<[Vector<EASE_WIDTH>; 2 * PAIRED_SET]>,
}

impl Nets {
    /// From the vectors of the gain net, then of the ease net, little-endian.
    pub fn from_bytes(bytes: &[u8]) -> Nets {
        let (gain, ease) = bytes.split_at(size_of::<[Vector<GAIN_WIDTH>; GAIN_VECTORS]>());
        let mut paired_ease = Vec::with_capacity(2 * PAIRED_SET);
        for set in vectors::<EASE_WIDTH>(ease).chunks(EASE_SET) {
            let (pits, others) = set.split_at(12 * PIT_SIZES);
            for pair in pits.chunks(2 * PIT_SIZES).chain([others]) {
                let (firsts, seconds) = pair.split_at(pair.len() / 2);
                for Vector(second) in seconds {
                    let sum =
                        |first: &Vector<_>| Vector(std::array::from_fn(|at| first.0[at].wrapping_add(second[at])));
                    paired_ease.extend(firsts.iter().map(sum));
                }
            }
        }
        let sized = "the weights have the sizes of the nets";
        Nets { gain: vectors(gain).try_into().expect(sized), paired_ease: paired_ease.try_into().expect(sized) }
    }

    /// The mover's gain on a board of `seeds` seeds.
    #[inline(always)]
    pub fn gain(&self, board: Board, seeds: i32) -> i32 {
        (output(&*self.gain, gain_inputs(board)) + seeds * ONE) / 2
    }

    /// Minus the logarithm of the nodes that it takes to prove a claim, on a board at this `distance` from the table.
    #[inline(always)]
    pub fn ease(&self, claim: Claim, distance: i32) -> i32 {
        let set = usize::from(claim.is_provers_turn) * PAIRED_SET;
        let mut inputs = [set + 6 * PAIRS + capped(claim.need) + EASE_COUNTS * capped(distance); 7];
        let (mine, theirs) = (claim.board.mine.pairs(), claim.board.theirs.pairs());
        for pair in 0..3 {
            inputs[pair] = set + pair * PAIRS + mine[pair];
            inputs[pair + 3] = set + (pair + 3) * PAIRS + theirs[pair];
        }
        output(&*self.paired_ease, inputs)
    }
}

fn vectors<const WIDTH: usize>(bytes: &[u8]) -> Vec<Vector<WIDTH>> {
    let (weights, _) = bytes.as_chunks::<2>();
    weights.as_chunks::<WIDTH>().0.iter().map(|weights| Vector(weights.map(i16::from_le_bytes))).collect()
}

#[inline(always)]
pub(crate) fn gain_inputs(board: Board) -> [usize; 12] {
    let mut inputs = [0; 12];
    for pit in 0..6 {
        inputs[pit] = pit * GAIN_COUNTS + board.mine.pit(pit).min(GAIN_COUNTS - 1);
        inputs[pit + 6] = (pit + 6) * GAIN_COUNTS + board.theirs.pit(pit).min(GAIN_COUNTS - 1);
    }
    inputs
}

pub(crate) fn ease_inputs(claim: Claim, distance: i32) -> [usize; 14] {
    let set = usize::from(claim.is_provers_turn) * EASE_SET;
    let mut inputs = [0; 14];
    for pit in 0..6 {
        inputs[pit] = set + pit * PIT_SIZES + claim.board.mine.pit(pit) % PIT_SIZES;
        inputs[pit + 6] = set + (pit + 6) * PIT_SIZES + claim.board.theirs.pit(pit) % PIT_SIZES;
    }
    inputs[12] = set + 12 * PIT_SIZES + capped(claim.need);
    inputs[13] = set + 12 * PIT_SIZES + EASE_COUNTS + capped(distance);
    inputs
}

#[inline(always)]
fn capped(count: i32) -> usize {
    (count as usize).min(EASE_COUNTS - 1)
}

/// Written in lanes, which the compiler turns into whatever vector instructions the caller may use.
#[inline(always)]
fn output<const WIDTH: usize, const INPUTS: usize>(vectors: &[Vector<WIDTH>], inputs: [usize; INPUTS]) -> i32 {
    const LANES: usize = 32;
    let mut total = 0i32;
    for start in (0..WIDTH / 2).step_by(LANES) {
        let (mut gates, mut values) = ([0i16; LANES], [0i16; LANES]);
        for input in inputs {
            for lane in 0..LANES {
                gates[lane] = gates[lane].wrapping_add(vectors[input].0[start + lane]);
                values[lane] = values[lane].wrapping_add(vectors[input].0[WIDTH / 2 + start + lane]);
            }
        }
        for lane in 0..LANES {
            total = total.wrapping_add(i32::from(gates[lane].max(0)) * i32::from(values[lane]));
        }
    }
    total >> (UNIT * UNIT / ONE).ilog2()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{positions, seeded};

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn the_ease_net_reads_pairs_as_it_was_taught_single_inputs(
            position in positions(48),
            need in 0..60,
            distance in 0..60,
        ) {
            let taught = vectors::<EASE_WIDTH>(&include_bytes!("net.bin")[2 * GAIN_WIDTH * GAIN_VECTORS..]);
            let claim = Claim::of_mover(Board::of(&position), position.seeds_in_play().into(), need);
            for claim in [claim, claim.denied()] {
                prop_assert_eq!(USUAL.ease(claim, distance), output(&taught, ease_inputs(claim, distance)));
            }
        }
    }
}
