//! The solver through its public interface and its commands.

mod commands;
#[path = "../common/mod.rs"]
mod common;
mod minimax;
