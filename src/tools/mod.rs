//! What makes the data that is built into the program, and the benchmarks. Nothing here runs for a learner.

pub mod bench;
pub mod library;
pub mod repertoire;
