//! Where a board is found in its level of the table.
//!
//! A level holds every board with a certain number of seeds, as one block for each way to share them between
//! the rows. A block is a matrix: a line for each row of the side that waits, a column for each row of the mover.

use super::MOST_SEEDS;
use crate::solver::board::{Board, Row};

const SIZES: usize = MOST_SEEDS + 1;

pub(super) const fn choose(n: usize, k: usize) -> u64 {
    let (mut ways, mut taken) = (1u64, 0);
    while taken < k {
        ways = ways * n.saturating_sub(taken) as u64 / (taken as u64 + 1);
        taken += 1;
    }
    ways
}

/// How many rows hold this many seeds.
pub(super) const fn row_count(seeds: usize) -> usize {
    choose(seeds + 5, 5) as usize
}

/// How many boards hold this many seeds.
pub(super) const fn level_len(seeds: usize) -> usize {
    choose(seeds + 11, 11) as usize
}

/// By pit and running total. The last pit's line holds [`row_count`].
static TERMS: [[u32; 128]; 6] = {
    let mut terms = [[0; 128]; 6];
    let mut index = 0;
    while index < 6 * SIZES {
        let (pit, total) = (index / SIZES, index % SIZES);
        terms[pit][total] = if pit < 5 { choose(total + pit, pit + 1) as u32 } else { row_count(total) as u32 };
        index += 1;
    }
    terms
};

/// By the seeds of the waiting side and of the mover.
static BLOCK_STARTS: [[usize; SIZES]; SIZES] = {
    let mut starts = [[0; SIZES]; SIZES];
    let mut index = SIZES;
    while index < SIZES * SIZES {
        let (waiting, moving) = (index / SIZES, index % SIZES);
        if waiting + moving < SIZES {
            starts[waiting][moving] = starts[waiting - 1][moving + 1] + row_count(waiting - 1) * row_count(moving + 1);
        }
        index += 1;
    }
    starts
};

/// A row's place among those with as many seeds. Moving seeds towards the store always lowers it.
#[inline(always)]
pub(super) fn rank(row: Row) -> usize {
    let totals = row.running_totals();
    totals.pit(0) + (1..5).map(|pit| TERMS[pit][totals.pit(pit)]).sum::<u32>() as usize
}

/// Every row with this many seeds, by rank.
pub(super) fn rows(seeds: usize) -> Vec<Row> {
    let mut rows = Vec::with_capacity(row_count(seeds));
    let mut totals = [0, 0, 0, 0, 0, seeds as u8];
    loop {
        rows.push(Row::new(std::array::from_fn(|pit| totals[pit] - if pit > 0 { totals[pit - 1] } else { 0 })));
        let Some(pit) = (0..5).find(|&pit| totals[pit] < totals[pit + 1]) else { return rows };
        totals[pit] += 1;
        totals[..pit].fill(0);
    }
}

/// The part of its level that a block takes up.
pub(super) fn block(waiting: usize, moving: usize) -> std::ops::Range<usize> {
    let start = BLOCK_STARTS[waiting][moving];
    start..start + row_count(waiting) * row_count(moving)
}

#[inline(always)]
pub(super) fn index(board: Board) -> usize {
    let (waiting, moving) = (board.theirs.seeds(), board.mine.seeds());
    BLOCK_STARTS[waiting][moving] + rank(board.theirs) * TERMS[5][moving] as usize + rank(board.mine)
}
