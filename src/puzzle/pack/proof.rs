//! Proving the puzzles of a pack that has been read.

use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::{Entry, Pack};
use crate::content::Diagnostics;
use crate::puzzle::{Noted, Pits, PuzzleSet, Rated, Unfit, rate};
use crate::solver::Solver;

/// After this many puzzles have been too deep, the rest of a pack is not tried.
const MAX_TOO_DEEP: usize = 3;

impl Pack<'_> {
    /// Proves the pack, and keeps its author's words with the puzzles.
    pub fn into_set(mut self, solver: &Solver, done_one: &(dyn Fn() + Sync)) -> Result<PuzzleSet, Diagnostics> {
        let notes: Vec<_> = self.entries.iter_mut().map(|entry| entry.note.take()).collect();
        let (title, puzzles) = (self.title.take(), self.prove(solver, done_one)?);
        let puzzles = puzzles.into_iter().zip(notes).map(|(rated, note)| Noted { rated, note }).collect();
        Ok(PuzzleSet { title, puzzles })
    }

    /// Proves every puzzle, on all cores, and rates those that the author has not.
    pub fn prove(self, solver: &Solver, done_one: &(dyn Fn() + Sync)) -> Result<Vec<Rated>, Diagnostics> {
        self.prove_each(solver, done_one, |entry, rated| {
            Ok(Rated { rating: entry.rating.unwrap_or(rated.rating), ..rated })
        })
    }

    /// Proves a built-in pack, whose ratings must also be the ladder's, and whose pits must be new to `seen`.
    pub fn prove_built_in(
        mut self,
        seen: &mut HashSet<Pits>,
        solver: &Solver,
        done_one: &(dyn Fn() + Sync),
    ) -> Result<Vec<Rated>, Diagnostics> {
        let repeats = self.entries.iter().filter(|entry| !seen.insert(entry.puzzle.pits()));
        for span in repeats.map(|entry| entry.position_span.clone()).collect::<Vec<_>>() {
            self.fault(span, "another built-in puzzle has the same pits");
        }
        self.prove_each(solver, done_one, |entry, rated| match entry.rating == Some(rated.rating) {
            true => Ok(rated),
            false => Err(format!("this built-in puzzle's rating should be {}", rated.rating)),
        })
    }

    fn prove_each(
        mut self,
        solver: &Solver,
        done_one: &(dyn Fn() + Sync),
        accept: impl Fn(&Entry, Rated) -> Result<Rated, String> + Sync,
    ) -> Result<Vec<Rated>, Diagnostics> {
        let too_deep = AtomicUsize::new(0);
        let prove = |entry: &Entry| {
            if too_deep.load(Ordering::Relaxed) >= MAX_TOO_DEEP {
                return None;
            }
            let rated = rate(&entry.puzzle, solver);
            done_one();
            Some(match rated {
                Ok(rated) => accept(entry, rated),
                Err(Unfit::Unfair(why)) => Err(format!("not a fair {} puzzle: {why}", entry.puzzle.kind)),
                Err(unfit @ Unfit::TooDeep(_)) => {
                    too_deep.fetch_add(1, Ordering::Relaxed);
                    Err(format!("not a usable puzzle: {unfit}"))
                }
            })
        };
        let entries = std::mem::take(&mut self.entries);
        let results: Vec<_> = entries.par_iter().map(prove).collect();
        let untried = results.iter().filter(|result| result.is_none()).count();
        let mut puzzles = Vec::new();
        for (entry, result) in entries.into_iter().zip(results) {
            match result {
                Some(Ok(rated)) => puzzles.push(rated),
                Some(Err(message)) => self.fault(entry.position_span, message),
                None => {}
            }
        }
        if untried > 0 {
            let message = format!("{MAX_TOO_DEEP} puzzles were too deep, so {untried} more were not tried");
            self.faults.push((usize::MAX, self.source.whole_file_fault(message)));
        }
        self.unless_faulty(puzzles)
    }
}
