//! What the ideas of an ending share: the gifts and captures that follow the first turn, and the race of waiting moves.

use std::cmp::Reverse;

use crate::explain::account::{Account, Event};
use crate::explain::case::Case;
use crate::explain::fact::waiting::{Race, extra_moves_add_waits};
use crate::explain::perfect::Transfer;
use crate::rules::Side;

/// A person sees the end of the game coming only this many turns after their own.
pub const END_IN_SIGHT: usize = 2;
/// Nobody counts more waiting moves than this.
pub const MOST_WAITS: u8 = 10;

pub type Filter = fn(&Transfer) -> bool;

pub const LOST: Filter = |it| it.seeds < 0;
pub const GIVEN: Filter = |it| it.seeds < 0 && it.is_gift();
pub const GAINED: Filter = |it| it.seeds > 0;
pub const RECEIVED: Filter = |it| it.seeds > 0 && it.is_gift();

pub fn total(account: &Account, filter: Filter) -> i32 {
    account.later().filter(filter).map(|transfer| transfer.seeds.abs()).sum()
}

pub fn biggest(account: &Account, filter: Filter) -> Option<Transfer> {
    account.later().filter(filter).min_by_key(|transfer| Reverse(transfer.seeds.abs()))
}

/// Whether the count of waiting moves is lost after the wrong turn and won after every right one, is small enough to
/// make, and is not changed by extra moves.
pub fn is_told_by_waiting(case: &Case) -> bool {
    let race = |it: &Account| Race::of(&it.after(), case.side());
    let is_whole = |it: &Account| !extra_moves_add_waits(&it.after());
    let lost = race(case.wrong);
    lost.lead() < 0
        && lost.theirs <= MOST_WAITS
        && is_whole(case.wrong)
        && case.all(|right| race(right).lead() >= 0 && is_whole(right))
}

/// That `side` is outwaited once the first turn is over, provided that nothing is captured before its gift.
pub fn must_give(account: &Account, side: Side, gift: Transfer) -> Option<Event> {
    account.later().all(|it| it.at >= gift.at || it.is_gift()).then(|| Event::outwaited(account.own(), side))?
}
