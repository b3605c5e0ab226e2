//! What the ideas about the shape of the middle game share.

use super::big_pit::lost;
use crate::explain::account::{Account, Event, Shape, What};
use crate::explain::case::Case;
use crate::explain::clause::Clause;
use crate::explain::fact::chain::ready_pits;
use crate::explain::fact::holding::ENDING_SEEDS;
use crate::explain::fact::shape::{BIG, spill};
use crate::rules::{Pit, Position, Turn};

/// With no more short pits than this, a side is short of small moves.
pub const FEW_SHORT_PITS: i32 = 2;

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

/// Whether their best reply banks so much after the wrong turn that a small point of shape is beside the point.
pub fn hides_a_chain(case: &Case) -> bool {
    gap_in_the_reply(case) >= case.cost.max(5) || case.wrong.in_turn(1, Turn::captured) >= BIG.into()
}

/// Whether every right turn leaves them fewer ready pits, and a best reply that banks less.
pub fn denies_an_extra_move(case: &Case) -> bool {
    case.gap(|it| -(ready_pits(&it.after()).len() as i32)) > 0 && gap_in_the_reply(case) > 0
}

fn gap_in_the_reply(case: &Case) -> i32 {
    case.gap(|it| -it.in_turn(1, Turn::banked))
}

/// That the wrong turn sows an overflowing pit, and is left with fewer than every right one: what tempts about it.
pub fn clears_an_overflow(case: &Case) -> Option<Clause> {
    let is_rid = case.gap(|it| -it.count(case.side(), Shape::Overflowing)) < 0 && case.wrong.turn.given() > 0;
    (is_rid && case.wrong.turn.captured() == 0)
        .then(|| Event::sows(case.wrong.own()).aside(&["clears an overflow, but", ""]))
}

/// What perfect play does with an overflowing pit after the wrong turn, where the oracle can tell.
pub struct Fate(pub Option<Event>);

impl Fate {
    /// Overflow is only a tendency, so this is `None` where the pit is kept for the sweep or sown at no loss. It is also
    /// `None` where both the turn and the reply capture, since a sentence has no room for all three.
    pub fn of(case: &Case, pit: Pit) -> Option<Fate> {
        match case.wrong.fate(case.side(), pit, case.oracle).filter(|fate| lost(fate) > 0) {
            Some(fate) => (fate.turn() > 1 || case.wrong.turn.captured() == 0).then_some(Fate(Some(fate))),
            None => (!case.oracle.can_search()).then_some(Fate(None)),
        }
    }

    /// Whether its gift grows before it is opened. Where that is not known, it may.
    pub fn grows(&self, case: &Case, pit: Pit) -> bool {
        let is_bigger = |fate: &Event| {
            matches!(fate.what, What::Spills { .. })
                && spill(pit, fate.last().seeds()) > spill(pit, case.start().seeds(case.side(), pit))
        };
        self.0.as_ref().is_none_or(is_bigger)
    }

    /// In an ending the ledger says it.
    pub fn sequel(self, case: &Case) -> Vec<Clause> {
        Vec::from_iter(self.0.filter(|_| !case.is_ending()).map(|fate| match fate.what {
            What::Spills { .. } => fate.detail(&["with best play {last} later hands {them} {seeds}"]),
            _ => fate.detail(&["with best play {place} later falls to a capture of {size}"]),
        }))
    }
}
