//! What the ideas about big pits share.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::explain::account::{Account, Event, What};
use crate::explain::clause::Clause;
use crate::explain::fact::shape::{BIG, big_pits};
use crate::rules::{Pit, Position, Side, Sowing};
use crate::solver::Oracle;

/// A pit with this many is worth a threat, and in an ending is a hoard.
pub const HOARD: u8 = 4;
/// A pit with this many may yet be big by the end of the game.
pub const GROWING: u8 = 6;
/// With more seeds than this in the pits, such a pit is nothing out of the way.
const CROWDED: u8 = 36;

/// A side's pits that are big or nearly so, the biggest first.
pub fn growing_pits(position: &Position, side: Side) -> Vec<Pit> {
    let least = if position.seeds_in_play() > CROWDED { BIG } else { GROWING };
    let mut pits: Vec<Pit> = Pit::ALL.into_iter().filter(|&pit| position.seeds(side, pit) >= least).collect();
    pits.sort_by_key(|&pit| Reverse(position.seeds(side, pit)));
    pits
}

/// Whether a pit's fate is to be big when it is swept.
pub fn is_hoarded(fate: &Event) -> bool {
    matches!(fate.what, What::Kept(side, pit) if fate.last().row_before_sweep(side)[pit.index()] >= BIG)
}

/// Whether, once the first turn is over, a side can keep a pit until the sweep whichever perfect sowings the other
/// chooses. A [fate](Account::fate) is of one line only. `None` if the oracle cannot search.
fn can_keep(account: &Account, side: Side, pit: Pit, oracle: &dyn Oracle) -> Option<bool> {
    fn search(
        position: Position,
        side: Side,
        pit: Pit,
        oracle: &dyn Oracle,
        known: &mut HashMap<Position, bool>,
    ) -> bool {
        if let Some(&answer) = known.get(&position) {
            return answer;
        }
        let mut lasts = |sowing: &Sowing| search(sowing.after(), side, pit, oracle, known);
        let answer = match position.to_move() {
            None => true,
            Some(mover) if mover == side => {
                position.sowings().rev().any(|it| it.pit() != pit && oracle.is_perfect(&it) && lasts(&it))
            }
            Some(_) => oracle.best_sowings(&position).iter().all(|it| !it.robs(pit) && lasts(it)),
        };
        *known.entry(position).or_insert(answer)
    }
    oracle.can_search().then(|| search(account.after(), side, pit, oracle, &mut HashMap::new()))
}

/// Whether a pit can be kept after each of some turns and after none of the others, as far as the oracle can tell.
pub fn lasts_only_after(kept: &[Account], lost: &[Account], side: Side, pit: Pit, oracle: &dyn Oracle) -> bool {
    let is = |wanted: bool, it| can_keep(it, side, pit, oracle) != Some(!wanted);
    kept.iter().all(|it| is(true, it)) && lost.iter().all(|it| is(false, it))
}

/// The first turn as far as its sowing of this pit.
pub fn opening(account: &Account, pit: Pit) -> Option<&[Sowing]> {
    Some(&account.own()[..=account.own().iter().position(|sowing| sowing.pit() == pit)?])
}

/// Whether the first turn opens any big pit. With two of them, a sentence cannot speak of "your big pit".
pub fn opens_one(account: &Account, start: &Position) -> bool {
    big_pits(start, start.mover()).into_iter().any(|pit| opening(account, pit).is_some())
}

/// What a right turn's merit leads to, where that is the loss of a pit of theirs.
pub fn given_up(fate: Event) -> Clause {
    match fate.what {
        What::Spills { .. } => fate.aside(&[
            ", so with best play {they} have to open {last}",
            ", so with best play {they} open {last}",
            "",
        ]),
        _ => fate.aside(&[", so with best play {you} capture {place}", ""]),
    }
}

/// The seeds that a pit's owner loses by its fate.
pub fn lost(fate: &Event) -> i32 {
    match fate.what {
        What::Spills { seeds } => seeds.into(),
        What::Captures { size, .. } => i32::from(size) - 1,
        _ => 0,
    }
}
