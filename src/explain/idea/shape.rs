//! What the ideas about the shape of the middle game share.

use crate::explain::account::{Account, Event, Shape, What};
use crate::explain::case::Case;
use crate::explain::clause::Clause;
use crate::explain::fact::holding::ENDING_SEEDS;
use crate::rules::Position;

/// About how many seeds of final score an overflowing pit costs its owner. A short pit is worth half as much.
pub fn overflow_worth(position: &Position) -> i32 {
    match position.seeds_in_play() {
        ..=ENDING_SEEDS => 2,
        27.. => 4,
        _ => 3,
    }
}

/// Their overflowing pits, less the mover's.
pub fn overflow_lead(case: &Case, account: &Account) -> i32 {
    account.count(case.them(), Shape::Overflowing) - account.count(case.side(), Shape::Overflowing)
}

/// What has become of a pit of the mover's, as a sentence. `None` if it was kept for the sweep.
pub fn loss(fate: Event) -> Option<Clause> {
    match fate.what {
        What::Spills { .. } => Some(fate.detail(&["with best play {last} later hands {them} {seeds}"])),
        What::Captures { .. } => Some(fate.detail(&["with best play {place} later falls to a capture of {size}"])),
        _ => None,
    }
}
