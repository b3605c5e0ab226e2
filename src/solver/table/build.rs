//! Computes a level of the table from the levels below it.
//!
//! A sowing that banks a seed leads to a lower level. A *quiet* one only moves the mover's seeds forward, so it
//! leads to the block with the same shares and the other side to move, at a lower rank. So each such pair of
//! blocks can be filled on its own, in order of rank, and a whole line at a time: one sowing from one row has the
//! same effect whichever row lies opposite.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::rank::{self, rank, row_count};
use super::transpose::transpose;
use crate::rules::RuleSet;
use crate::solver::Limit;
use crate::solver::board::{Board, Row};

/// Fills the level above `lower`, reporting the share done. Returns false if the limit came first.
pub(super) fn fill(
    rules: RuleSet,
    level: &mut [u8],
    lower: &[&[u8]],
    threads: usize,
    limit: &Limit,
    progress: &mut dyn FnMut(f64),
) -> bool {
    let (seeds, len) = (lower.len(), level.len());
    let mut rest = level;
    let mut blocks: Vec<&mut [u8]> =
        (0..=seeds).filter_map(|waiting| rest.split_off_mut(..rank::block(waiting, seeds - waiting).len())).collect();
    // The largest pairs come last, and so are taken first.
    let mut pairs = Vec::new();
    while let Some(long_waits) = blocks.pop() {
        pairs.push(Pair {
            short: pairs.len(),
            long_waits,
            short_waits: (!blocks.is_empty()).then(|| blocks.remove(0)),
        });
    }
    let (pairs, done) = (Mutex::new(pairs), AtomicUsize::new(0));
    let work = |progress: &mut dyn FnMut(f64)| {
        let mut builder = Builder { rules, lower, limit, gains: Vec::new(), spare: Vec::new() };
        while let Some(pair) = pairs.lock().ok().and_then(|mut pairs| pairs.pop()) {
            let entries = pair.long_waits.len() * (1 + usize::from(pair.short_waits.is_some()));
            if builder.fill_pair(pair).is_none() {
                break;
            }
            progress((done.fetch_add(entries, Relaxed) + entries) as f64 / len as f64);
        }
    };
    std::thread::scope(|scope| {
        for _ in 1..threads.min(len / ENTRIES_WORTH_A_THREAD).min(seeds / 2) {
            // Should a thread not start, the others do its share.
            let _ = std::thread::Builder::new().spawn_scoped(scope, || work(&mut |_| {}));
        }
        work(progress);
    });
    done.into_inner() == len
}

const ENTRIES_WORTH_A_THREAD: usize = 200_000;

/// The two blocks in which one row, the short one, has `short` seeds and the long one has the rest.
struct Pair<'a> {
    short: usize,
    long_waits: &'a mut [u8],
    /// With equal shares there is only one block.
    short_waits: Option<&'a mut [u8]>,
}

struct Builder<'a> {
    rules: RuleSet,
    lower: &'a [&'a [u8]],
    limit: &'a Limit,
    /// The mover's best gains so far, with a line for each row of the *mover*.
    gains: Vec<u8>,
    spare: Vec<u8>,
}

impl Builder<'_> {
    fn fill_pair(&mut self, pair: Pair) -> Option<()> {
        let seeds = self.lower.len();
        if pair.short == 0 {
            // The game is over, and the mover gets the mover's own row.
            pair.long_waits.fill(0);
            pair.short_waits.into_iter().for_each(|block| block.fill(seeds as u8));
            return Some(());
        }
        let (long, short) = (Rows::new(seeds - pair.short), Rows::new(pair.short));
        let width = short.all.len();
        self.try_banking_sowings(&short, &long)?;
        transpose(&self.gains, long.all.len(), pair.long_waits);
        if pair.short_waits.is_some() {
            self.try_banking_sowings(&long, &short)?;
        }

        let short_sowings = short.quiet_sowings(self.rules);
        for (line, &row) in long.all.iter().enumerate() {
            self.keep_going(line)?;
            let (finished, unfinished) = pair.long_waits.split_at_mut(line * width);
            let gains = &mut self.gains[line * width..][..width];
            for (after, facing) in row.filled_pits().filter_map(|pit| quiet_sowing(row, pit, self.rules)) {
                let replies = &finished[rank(after) * width..][..width];
                let allowed = &short.is_empty[facing.unwrap_or(NO_PIT)];
                for ((gain, reply), allowed) in gains.iter_mut().zip(replies).zip(allowed) {
                    *gain = (*gain).max((seeds as u8 - reply) & allowed);
                }
            }
            for (facing, links) in short_sowings.iter().enumerate() {
                if facing == NO_PIT || row.pit(facing) == 0 {
                    improve(&mut unfinished[..width], links, gains, seeds);
                }
            }
        }
        pair.short_waits.into_iter().for_each(|block| transpose(&self.gains, width, block));
        Some(())
    }

    /// Sets `gains` to the best of the sowings that bank a seed.
    fn try_banking_sowings(&mut self, moving: &Rows, waiting: &Rows) -> Option<()> {
        let (seeds, width, lower, rules) = (self.lower.len(), waiting.all.len(), self.lower, self.rules);
        let line_of = |row: Row, others: usize| {
            let (block, width) = (rank::block(row.seeds(), others), row_count(others));
            &lower[row.seeds() + others][block][rank(row) * width..][..width]
        };
        let after_extra_move = &lower[seeds - 1][rank::block(waiting.seeds, moving.seeds - 1)];
        self.spare.resize(after_extra_move.len(), 0);
        transpose(after_extra_move, row_count(moving.seeds - 1), &mut self.spare);
        self.gains.clear();
        self.gains.resize(moving.all.len() * width, 0);
        let (crossings, captures) = (waiting.crossings(), waiting.captures(rules));

        for (line, &row) in moving.all.iter().enumerate() {
            self.keep_going(line)?;
            let gains = &mut self.gains[line * width..][..width];
            for pit in row.filled_pits() {
                let (after, end) = sown_at_home(row, pit, rules);
                let is_relay = rules == RuleSet::Avalanche;
                match end {
                    landing @ 0..6 if !is_relay && row.pit(landing) == 0 => {
                        for (links, left) in captures[5 - landing].iter().zip(0..) {
                            improve(gains, links, line_of(after.emptied(landing), left), seeds);
                        }
                    }
                    0..6 => {}
                    6 => {
                        for (gain, next) in gains.iter_mut().zip(&self.spare[rank(after) * width..]) {
                            *gain = (*gain).max(next + 1);
                        }
                    }
                    7..13 if !is_relay => {
                        improve(gains, &crossings[end - 7], line_of(after, waiting.seeds + end - 6), seeds);
                    }
                    landing @ 13..19 if !is_relay && after.pit(landing - 13) > 1 => {
                        improve(gains, &crossings[5], line_of(after, waiting.seeds + 6), seeds);
                    }
                    _ => {
                        for (gain, &theirs) in gains.iter_mut().zip(&waiting.all) {
                            let lap = Board { mine: row, theirs }.sow(pit, rules);
                            let next = lower[seeds - lap.banked as usize][rank::index(lap.after)];
                            *gain = (*gain).max(lap.gain(seeds as i32, next.into()) as u8);
                        }
                    }
                }
            }
        }
        Some(())
    }

    fn keep_going(&self, line: usize) -> Option<()> {
        (!line.is_multiple_of(256) || !self.limit.is_reached()).then_some(())
    }
}

/// The ranks of rows before and after some change.
type Links = Vec<(u32, u32)>;

/// Raises each linked gain to what is left of `seeds` after the reply's.
fn improve(gains: &mut [u8], links: &Links, replies: &[u8], seeds: usize) {
    for &(before, after) in links {
        let gain = &mut gains[before as usize];
        *gain = (*gain).max(seeds as u8 - replies[after as usize]);
    }
}

/// The row once a sowing has stopped in it or first left it, and the place that it had then reached, from 0.
fn sown_at_home(mut row: Row, mut pit: usize, rules: RuleSet) -> (Row, usize) {
    loop {
        (row, pit) = (row.sown_from(pit), pit + row.pit(pit));
        if rules != RuleSet::Avalanche || pit >= 6 || row.pit(pit) == 1 {
            return (row, pit);
        }
    }
}

/// If the sowing can bank nothing: the row after it, and any opposite pit that has to be empty for that.
fn quiet_sowing(row: Row, pit: usize, rules: RuleSet) -> Option<(Row, Option<usize>)> {
    let (after, landing) = sown_at_home(row, pit, rules);
    match rules {
        _ if landing >= 6 => None,
        RuleSet::Standard if row.pit(landing) == 0 => Some((after, Some(5 - landing))),
        RuleSet::EmptyCapture if row.pit(landing) == 0 => None,
        _ => Some((after, None)),
    }
}

/// The index, after the six pits, of what applies when no capture is possible.
const NO_PIT: usize = 6;

/// Every row with a certain number of seeds.
struct Rows {
    seeds: usize,
    all: Vec<Row>,
    /// By pit and rank, a mask of ones where the pit is empty.
    is_empty: [Vec<u8>; 7],
}

impl Rows {
    fn new(seeds: usize) -> Rows {
        let all = rank::rows(seeds);
        let mask = |pit| all.iter().map(|row| if pit == NO_PIT || row.pit(pit) == 0 { !0 } else { 0 }).collect();
        Rows { seeds, is_empty: std::array::from_fn(mask), all }
    }

    fn ranked(&self) -> impl Iterator<Item = (Row, u32)> {
        self.all.iter().copied().zip(0..)
    }

    /// By the opposite pit that has to be empty.
    fn quiet_sowings(&self, rules: RuleSet) -> [Links; 7] {
        let mut links: [Links; 7] = Default::default();
        for (row, before) in self.ranked() {
            for (after, facing) in row.filled_pits().filter_map(|pit| quiet_sowing(row, pit, rules)) {
                links[facing.unwrap_or(NO_PIT)].push((before, rank(after) as u32));
            }
        }
        links
    }

    /// By the last pit that the other side's sowing reaches.
    fn crossings(&self) -> [Links; 6] {
        std::array::from_fn(|last| self.ranked().map(|(row, at)| (at, rank(row.sown_into(last + 1)) as u32)).collect())
    }

    /// By the pit captured and the seeds that the row is left with.
    fn captures(&self, rules: RuleSet) -> [Vec<Links>; 6] {
        std::array::from_fn(|pit| {
            let mut links = vec![Links::new(); self.seeds + 1];
            for (row, before) in self.ranked().filter(|(row, _)| row.pit(pit) > 0 || rules == RuleSet::EmptyCapture) {
                links[self.seeds - row.pit(pit)].push((before, rank(row.emptied(pit)) as u32));
            }
            links
        })
    }
}
