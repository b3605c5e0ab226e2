//! What the analysis board shows while a search goes on behind it.

use std::cmp::Ordering;

use super::Command;
use crate::rules::{Pit, Place};

/// Tells a prompt, from any thread, that there is more to show.
pub type Waker = Box<dyn Fn() + Send>;

/// How the game ends after one pit of the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PitResult {
    pub pit: Pit,
    /// At most six columns: "28–20", or "~28–20" for an estimate.
    pub score: String,
    pub is_best: bool,
    /// A win, a draw or a loss, once that is proven.
    pub outcome: Option<Ordering>,
}

#[derive(Clone, Debug)]
pub struct Finding {
    pub result: PitResult,
    /// One sentence.
    pub reason: String,
    /// The places that it speaks of.
    pub marks: Vec<Place>,
    /// What `why` gives.
    pub detail: String,
}

/// All that is known of a position so far.
#[derive(Clone, Debug, Default)]
pub struct Findings {
    pub verdict: String,
    pub pits: Vec<Finding>,
    /// The best pit, or the likeliest.
    pub favourite: Option<Pit>,
}

/// The question at the analysis board.
#[derive(Clone, Copy)]
pub struct Study<'a> {
    /// For where findings are not shown as they come.
    pub prompt: &'a str,
    /// Asked afresh for every drawing.
    pub findings: &'a dyn Fn() -> Findings,
    /// Where the cursor starts. With none, it follows the favourite until it is moved.
    pub cursor: Option<Pit>,
    pub commands: &'a [Command],
    /// Those of the commands that the footer has room for.
    pub footer: &'a [Command],
}
