//! Seed counts as one number and back, by the combinatorial number system.

use crate::rules::Position;

/// The twelve pits, the mover's first.
pub fn pits(position: &Position) -> [u8; 12] {
    let rows = [position.row(position.mover()), position.row(position.mover().other())];
    std::array::from_fn(|index| rows[index / 6][index % 6])
}

fn choose(n: u64, k: u64) -> u64 {
    if k > n { 0 } else { (0..k).fold(1, |product, i| product * (n - i) / (i + 1)) }
}

/// The place of these counts among all lists of their length, those with a smaller total first.
/// Fourteen counts that total 72 are the most that is asked for, and need 52 bits.
pub fn rank(counts: &[u8]) -> u64 {
    let mut total = 0;
    let terms = counts.iter().zip(0..).map(|(&count, index)| {
        total += u64::from(count);
        choose(total + index, index + 1)
    });
    terms.sum()
}

/// How many lists of this length total `most` or less.
pub fn lists(length: usize, most: u8) -> u64 {
    choose(u64::from(most) + length as u64, length as u64)
}

/// The counts with this rank, unless they total more than `most`.
pub fn unrank<const N: usize>(mut rank: u64, most: u8) -> Option<[u8; N]> {
    if rank >= lists(N, most) {
        return None;
    }
    let mut totals = [0; N];
    for index in (0..N).rev() {
        let term = |total: u8| choose(u64::from(total) + index as u64, index as u64 + 1);
        totals[index] = (0..=most).rev().find(|&total| term(total) <= rank)?;
        rank -= term(totals[index]);
    }
    Some(std::array::from_fn(|index| totals[index] - if index == 0 { 0 } else { totals[index - 1] }))
}
