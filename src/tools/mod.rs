//! What makes the data that is built into the program, and the benchmarks. Nothing here runs for a learner.

pub mod bench;
pub mod book;
pub mod library;
pub mod nets;
pub mod repertoire;
