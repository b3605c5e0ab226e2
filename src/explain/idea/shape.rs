//! What the ideas about the shape of the middle game share.

use crate::explain::account::{Account, Event, Shape, What};
use crate::explain::case::Case;
use crate::explain::clause::Clause;
use crate::explain::fact::holding::ENDING_SEEDS;
use crate::rules::{Position, Turn};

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

/// Whether this is so of the board after the wrong pit, however its chain is finished at no further cost.
pub fn however_it_ends(case: &Case, test: impl Fn(&Position) -> bool) -> bool {
    let is_perfect = |turn: &Turn| turn.sowings()[1..].iter().all(|sowing| case.oracle.is_perfect(sowing));
    let mut others = Turn::all_from(case.wrong.first()).into_iter().filter(|turn| !test(&turn.after()));
    !case.oracle.can_search() || !others.any(|turn| is_perfect(&turn))
}

/// What has become of a pit of the mover's, as a sentence. `None` if it was kept for the sweep.
pub fn loss(fate: Event) -> Option<Clause> {
    match fate.what {
        What::Spills { .. } => Some(fate.detail(&["with best play {last} later hands {them} {seeds}"])),
        What::Captures { .. } => Some(fate.detail(&["with best play {place} later falls to a capture of {size}"])),
        _ => None,
    }
}
