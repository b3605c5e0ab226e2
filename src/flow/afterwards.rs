//! What is open once a puzzle is over.

use super::Session;
use super::explore::Options;
use super::play::route;
use super::replay::Replay;
use crate::puzzle::Puzzle;
use crate::ui::{Command, Outcome};

pub const ANALYZE: Command = Command::Other("analyze", 'z', "open this puzzle on the analysis board");

pub fn analyze(session: &mut Session, puzzle: Puzzle) -> Outcome {
    route::analyze(session, puzzle.position, Options::default())
}

/// Waits to go on, with the solution and the analysis board on offer.
pub fn pause(session: &mut Session, puzzle: Puzzle, replay: Replay, next: &str) -> Outcome {
    replay.wait(session, next, &[ANALYZE])?.map_or(Ok(()), |_| analyze(session, puzzle))
}
