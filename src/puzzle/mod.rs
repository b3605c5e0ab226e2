//! Puzzles: kinds, the judge, ids, packs, the daily schedule and the generator.
