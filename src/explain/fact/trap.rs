//! Losses that no defence can stop.

use std::collections::BTreeSet;

use super::holding::transfer;
use super::threat::Threat;
use super::turn::{Turn, captured, most, taken};
use crate::rules::{Pit, Position, Sowing};

/// The capture that is left to the other side after the best turn that begins with this sowing.
pub fn capture_left(defence: &Sowing) -> u8 {
    if defence.is_extra_move() { unstoppable(&defence.after()) } else { most(&defence.after(), captured) }
}

/// The capture that the side to move cannot stop.
pub fn unstoppable(position: &Position) -> u8 {
    let mut left = position.sowings().map(|defence| capture_left(&defence));
    // Most positions have an escape, and the first one found settles it.
    left.try_fold(None, |least: Option<u8>, left| (left > 0).then(|| Some(least.map_or(left, |least| least.min(left)))))
        .flatten()
        .unwrap_or(0)
}

/// The pits that fall to one defence or another, and the least capture.
pub type Outcome = (BTreeSet<Pit>, u8);

/// What is left to the trapper after the defences that begin with this sowing.
pub fn outcome(defence: Sowing) -> Outcome {
    let turns = Turn::all_from(defence);
    let left: Vec<Threat> = turns.iter().filter_map(|it| Threat::by(defence.side().other(), &it.after())).collect();
    (left.iter().map(Threat::prey).collect(), left.iter().map(|threat| threat.turn.captured()).min().unwrap_or(0))
}

/// One pit, or failing that two, of which every turn of the side to move leaves one to the capture that it cannot stop.
pub fn targets(position: &Position, among: &[Pit]) -> Option<Vec<Pit>> {
    let least = unstoppable(position);
    let open_after = |reply: &Turn| {
        let captures = Turn::all(&reply.after()).into_iter().filter(|turn| turn.captured() >= least);
        captures.filter_map(Threat::of).map(|threat| threat.prey()).collect::<Vec<Pit>>()
    };
    let open: Vec<Vec<Pit>> = Turn::all(position).iter().map(open_after).collect();
    let pairs =
        among.iter().flat_map(|&low| among.iter().filter(move |&&it| it > low).map(move |&high| vec![low, high]));
    let is_enough = |pits: &Vec<Pit>| open.iter().all(|open| pits.iter().any(|pit| open.contains(pit)));
    among.iter().map(|&pit| vec![pit]).chain(pairs).find(is_enough)
}

/// The least that the mover's holding must fall, by the gifts of its turn and the biggest capture in reply.
pub fn unavoidable_loss(position: &Position) -> i32 {
    let loss = |sowing: Sowing| {
        let after = sowing.after();
        let later = if sowing.is_extra_move() { unavoidable_loss(&after) } else { most(&after, taken).into() };
        later - transfer(&sowing, sowing.side())
    };
    position.sowings().map(loss).min().unwrap_or(0)
}
