//! The solver's results for the deep positions that built-in puzzles reach, so that no verdict waits for a search.
//! Like the opening book, they only save time: `kalah check --deep` works them all out again.
//!
//! The file is a sorted list of 7-byte entries: the rank of the twelve pits (5 bytes, big-endian), then the least and
//! the most that the mover can still gain, a signed byte each.

use std::collections::BTreeMap;
use std::sync::Mutex;

use rayon::prelude::*;

use super::rank::{pits, rank};
use super::{Puzzle, fairness, files};
use crate::rules::{Position, RuleSet, Sowing};
use crate::solver::{Bounds, Memory, Oracle, Solver};

pub const FILE: &str = "values.bin";

/// Below this, the solver is quick enough with no table. Above it, a rank would not fit its five bytes.
const STORED_SEEDS: std::ops::RangeInclusive<u8> = 20..=46;

type Key = [u8; 5];

fn key(position: &Position) -> Option<Key> {
    // The puzzles of other rule sets are all small enough to solve at once.
    (position.rules() == RuleSet::Standard && STORED_SEEDS.contains(&position.seeds_in_play()))
        .then(|| rank(&pits(position)).to_be_bytes().last_chunk().copied())?
}

/// The file that is embedded in the program.
pub struct BuiltIn;

impl BuiltIn {
    pub fn bytes() -> &'static [u8] {
        files::file(FILE).map_or(&[], |file| file.contents())
    }
}

impl Memory for BuiltIn {
    fn bounds(&self, position: &Position) -> Option<Bounds> {
        let key = key(position)?;
        let (entries, _) = BuiltIn::bytes().as_chunks::<7>();
        let [.., low, high] = entries[entries.binary_search_by(|entry| entry[..5].cmp(&key)).ok()?];
        let lead = position.lead(position.mover());
        Some(Bounds { low: lead + i32::from(low.cast_signed()), high: lead + i32::from(high.cast_signed()) })
    }
}

/// Passes questions to the solver, and notes what the answers prove.
struct Recorder<'a> {
    solver: &'a Solver,
    gains: Mutex<BTreeMap<Key, (i8, i8)>>,
}

impl Recorder<'_> {
    fn note(&self, position: &Position, low: Option<i32>, high: Option<i32>) {
        let (Some(key), Ok(mut gains)) = (key(position), self.gains.lock()) else { return };
        let gain = |margin: i32| i8::try_from(margin - position.lead(position.mover())).ok();
        let known = gains.entry(key).or_insert((i8::MIN, i8::MAX));
        known.0 = known.0.max(low.and_then(gain).unwrap_or(i8::MIN));
        known.1 = known.1.min(high.and_then(gain).unwrap_or(i8::MAX));
    }
}

impl Oracle for Recorder<'_> {
    fn value(&self, position: &Position) -> i32 {
        let value = self.solver.value(position);
        self.note(position, Some(value), Some(value));
        value
    }

    fn achieves(&self, sowing: &Sowing, margin: i32) -> bool {
        let achieved = self.solver.achieves(sowing, margin);
        match (sowing.is_extra_move(), achieved) {
            (true, true) => self.note(&sowing.after(), Some(margin), None),
            (true, false) => self.note(&sowing.after(), None, Some(margin - 1)),
            (false, true) => self.note(&sowing.after(), None, Some(-margin)),
            (false, false) => self.note(&sowing.after(), Some(1 - margin), None),
        }
        achieved
    }
}

/// Proves these puzzles with the solver alone, and gives the file of all that playing them can ask of it.
pub fn work_out(puzzles: &[Puzzle], solver: &Solver, done_one: &(dyn Fn() + Sync)) -> Result<Vec<u8>, String> {
    let recorder = Recorder { solver, gains: Mutex::default() };
    puzzles.par_iter().try_for_each(|&puzzle| {
        let start =
            fairness::proven(puzzle, &recorder).map_err(|why| format!("puzzle {} is not fair: {why}", puzzle.id()))?;
        // A long ending is played out, and has too many ways to go for them to be stored.
        if puzzle.position.seeds_in_play() >= *STORED_SEEDS.start() && !puzzle.kind.is_ending() {
            start.rehearse();
        }
        done_one();
        Ok::<(), String>(())
    })?;
    let gains = recorder.gains.into_inner().map_err(|error| error.to_string())?;
    let entry = |(key, (low, high)): (Key, (i8, i8))| key.into_iter().chain([low, high].map(i8::cast_unsigned));
    Ok(gains.into_iter().flat_map(entry).collect())
}
