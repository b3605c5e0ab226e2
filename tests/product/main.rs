//! The product as a whole: puzzles and packs through the real binary, the docs, and the shape of the code.

mod architecture;
mod authors;
mod circles;
mod club;
#[path = "../common/mod.rs"]
mod common;
mod contests;
mod docs;
mod rule_sets;
mod serve;
mod tools;
mod worksheets;
