//! Guesses at the mover's gain, by a shallow search on the gain net. [`ONE`] is a seed.

use super::board::{Board, Move};
use super::net::{Nets, ONE};
use crate::rules::RuleSet;

/// What a sowing takes off the depth that is left. One that earns an extra move takes half, and one that looks worse
/// than another takes as much again for each seed.
const SOWING: i32 = ONE;

pub(crate) struct Foresight<'a> {
    pub rules: RuleSet,
    pub nets: &'a Nets,
}

impl Foresight<'_> {
    /// The mover's gain so many sowings on, along the likeliest line. The game must not be over.
    pub fn gain(&self, board: Board, sowings: i32) -> i32 {
        self.best(board, board.seeds(), sowings * SOWING, (-ONE, (board.seeds() + 1) * ONE))
    }

    /// The gain of a move's maker, out of `seeds`, with no search.
    #[inline(always)]
    pub fn glance(&self, sowing: &Move, seeds: i32) -> i32 {
        let after = sowing.after;
        let next = if after.is_over() {
            after.mine.seeds() as i32 * ONE
        } else {
            self.nets.gain(after, seeds - sowing.banked)
        };
        if sowing.is_extra { sowing.banked * ONE + next } else { seeds * ONE - next }
    }

    /// A move's gain with this `depth` left, given its gain at a `glance`. Outside the window it is only a bound.
    fn look(&self, sowing: &Move, seeds: i32, glance: i32, depth: i32, (low, high): (i32, i32)) -> i32 {
        let (banked, all, left) = (sowing.banked * ONE, seeds * ONE, seeds - sowing.banked);
        match sowing.is_extra {
            _ if depth <= 0 || sowing.after.is_over() => glance,
            true => banked + self.best(sowing.after, left, depth, (low - banked, high - banked)),
            false => all - self.best(sowing.after, left, depth, (all - high, all - low)),
        }
    }

    fn best(&self, board: Board, seeds: i32, depth: i32, (low, high): (i32, i32)) -> i32 {
        let (mut moves, mut glances) = ([Move::default(); 6], [i32::MIN; 6]);
        for pit in board.mine.filled_pits() {
            moves[pit] = board.sow(pit, self.rules);
            glances[pit] = self.glance(&moves[pit], seeds);
        }
        let likeliest =
            |glances: &[i32; 6]| (1..6).fold(0, |top, pit| if glances[pit] > glances[top] { pit } else { top });
        let (mut best, top) = (i32::MIN, glances[likeliest(&glances)]);
        while let pit = likeliest(&glances)
            && glances[pit] > i32::MIN
        {
            let glance = std::mem::replace(&mut glances[pit], i32::MIN);
            let left = depth - if moves[pit].is_extra { SOWING / 2 } else { SOWING } - (top - glance);
            best = best.max(self.look(&moves[pit], seeds, glance, left, (low.max(best), high)));
            if best >= high {
                break;
            }
        }
        best
    }
}
