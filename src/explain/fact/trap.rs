//! Losses that no defence can stop.

use super::holding::transfer;
use super::turn::{captured, most, taken};
use crate::rules::{Position, Sowing};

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

/// The least that the mover's holding must fall, by the gifts of its turn and the biggest capture in reply.
pub fn unavoidable_loss(position: &Position) -> i32 {
    let loss = |sowing: Sowing| {
        let after = sowing.after();
        let later = if sowing.is_extra_move() { unavoidable_loss(&after) } else { most(&after, taken).into() };
        later - transfer(&sowing, sowing.side())
    };
    position.sowings().map(loss).min().unwrap_or(0)
}
