use std::io::Write;
use std::ops::RangeInclusive;
use std::time::Instant;

use anyhow::Context as _;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::Scale;
use crate::rules::{Position, RuleSet, Sowing};
use crate::solver::Solver;

struct Set {
    phase: &'static str,
    seeds: RangeInclusive<u8>,
    count: usize,
    /// The CRC-32 of the values, a byte each. A second, independent solver gives the same.
    checksum: u32,
}

const SETS: [Set; 7] = [
    Set { phase: "ending", seeds: 10..=20, count: 2000, checksum: 0x6FCC_02A9 },
    Set { phase: "late", seeds: 21..=25, count: 2000, checksum: 0xB53E_65FD },
    Set { phase: "middle", seeds: 26..=30, count: 500, checksum: 0x7B94_1503 },
    Set { phase: "middle", seeds: 31..=35, count: 100, checksum: 0x0C98_AF21 },
    Set { phase: "early", seeds: 36..=40, count: 40, checksum: 0xCF99_C14E },
    Set { phase: "opening", seeds: 41..=45, count: 10, checksum: 0xF12A_8B7A },
    Set { phase: "start", seeds: 48..=48, count: 1, checksum: 0xDCD9_67BF },
];

pub fn run(scale: Scale, seeds: usize, threads: usize, out: &mut dyn Write) -> anyhow::Result<()> {
    let began = Instant::now();
    let solver = Solver::with_fixed_table(RuleSet::Standard, seeds, threads).context("cannot build the table")?;
    writeln!(out, "Solver, book off, threads: {threads}")?;
    writeln!(out, "The {seeds}-seed table was built in {:.2?}.", began.elapsed())?;
    writeln!(out, "phase    seeds  positions      total     median    slowest       nodes  peak memory")?;
    for set in scale.pick(&SETS[..1], &SETS) {
        let (nodes, mut times, mut values) = (solver.nodes(), Vec::new(), Vec::new());
        for position in set.positions() {
            let began = Instant::now();
            values.push(solver.value(&position));
            times.push(began.elapsed().as_secs_f64() * 1e3);
        }
        anyhow::ensure!(set.is_matched_by(&values), "a value is wrong among those with {:?} seeds", set.seeds);
        times.sort_by(f64::total_cmp);
        writeln!(
            out,
            "{:<8} {}-{} {:>10} {:>7.1} ms {:>7.3} ms {:>7.2} ms {:>11} {:>12}",
            set.phase,
            set.seeds.start(),
            set.seeds.end(),
            set.count,
            times.iter().sum::<f64>(),
            times[times.len() / 2],
            times[times.len() - 1],
            solver.nodes() - nodes,
            peak_memory().map_or("unknown".to_owned(), |bytes| format!("{} MB", bytes / 1_000_000)),
        )?;
    }
    Ok(writeln!(out, "Every value is as expected.")?)
}

/// From seeded games in which half the sowings are random and half bank the most.
pub(super) fn played_positions(start: Position, seeds: &RangeInclusive<u8>) -> impl Iterator<Item = Position> {
    let mut random = Pcg64Mcg::seed_from_u64(u64::from(*seeds.start()));
    let mut below = move |bound: usize| random.next_u32() as usize % bound;
    let play = move || {
        let (mut position, most) = (start, seeds.start() + below(seeds.len()) as u8);
        while position.seeds_in_play() > most {
            let mut sowings: Vec<Sowing> = position.sowings().collect();
            sowings.sort_by_key(|sowing| sowing.banked() + u8::from(sowing.is_extra_move()));
            position = sowings[if below(2) == 0 { below(sowings.len()) } else { sowings.len() - 1 }].after();
        }
        position
    };
    std::iter::repeat_with(play).filter(|position| seeds.contains(&position.seeds_in_play()))
}

impl Set {
    fn positions(&self) -> Vec<Position> {
        played_positions(Position::start(), &self.seeds).take(self.count).collect()
    }

    fn is_matched_by(&self, values: &[i32]) -> bool {
        crc32fast::hash(&values.iter().map(|&value| value as u8).collect::<Vec<_>>()) == self.checksum
    }
}

/// The most memory that the process has held, in bytes.
#[cfg(unix)]
fn peak_memory() -> Option<u64> {
    let mut usage = std::mem::MaybeUninit::<libc::rusage>::uninit();
    // SAFETY: the call is given room for a whole `rusage`, and has filled it if it returns 0.
    let usage = unsafe { (libc::getrusage(libc::RUSAGE_SELF, usage.as_mut_ptr()) == 0).then(|| usage.assume_init()) }?;
    Some(u64::try_from(usage.ru_maxrss).ok()? * if cfg!(target_vendor = "apple") { 1 } else { 1024 })
}

#[cfg(not(unix))]
fn peak_memory() -> Option<u64> {
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_smaller_sets_have_their_values_and_one_wrong_value_is_noticed() {
        let solver = Solver::with_fixed_table(RuleSet::Standard, 14, 1).unwrap();
        for set in &SETS[..2] {
            let mut values: Vec<i32> = set.positions().iter().map(|position| solver.value(position)).collect();
            assert!(set.is_matched_by(&values));
            values[set.count / 2] += 2;
            assert!(!set.is_matched_by(&values));
        }
    }
}
