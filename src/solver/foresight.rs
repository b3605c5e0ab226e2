//! Guesses at the mover's gain, by a shallow search on the gain net. [`ONE`] is a seed.

use super::Limit;
use super::board::{Board, Move};
use super::net::{Nets, ONE};
use crate::rules::RuleSet;

/// What a sowing takes off the depth that is left. One that earns an extra move takes half, and one that looks worse
/// than another takes as much again for each seed.
const SOWING: i32 = ONE;
/// A proof of fewer nodes than this, which is the logarithm of about 150, is not worth a look ahead.
const WORTH_A_LOOK: i32 = 5 * ONE;
const DEEPEST: i32 = 22 * SOWING;
/// Nodes between looks at the limit.
const STRIDE: u64 = 1024;

/// The depth that adds about a tenth to a proof whose nodes have this logarithm.
#[inline(always)]
pub(super) fn depth_beside(size: i32) -> i32 {
    (2 * (size - WORTH_A_LOOK)).min(DEEPEST)
}

pub(super) fn logarithm(nodes: u64) -> i32 {
    ((nodes.max(1) as f32).ln() * ONE as f32) as i32
}

pub(crate) struct Foresight<'a> {
    rules: RuleSet,
    nets: &'a Nets,
    /// The boards that it has looked into.
    pub nodes: u64,
    limit: Option<&'a Limit>,
    is_called_off: bool,
}

impl<'a> Foresight<'a> {
    #[inline(always)]
    pub fn new(rules: RuleSet, nets: &'a Nets) -> Foresight<'a> {
        Foresight { rules, nets, nodes: 0, limit: None, is_called_off: false }
    }

    /// The same, but once the limit is reached it makes do with glances.
    #[inline(always)]
    pub(super) fn within(self, limit: &'a Limit) -> Foresight<'a> {
        Foresight { limit: Some(limit), ..self }
    }

    /// The mover's gain so many sowings on, along the likeliest line. The game must not be over.
    pub fn gain(&mut self, board: Board, sowings: i32) -> i32 {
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
    #[inline(always)]
    pub(super) fn look(&mut self, sowing: &Move, seeds: i32, glance: i32, depth: i32, (low, high): (i32, i32)) -> i32 {
        let (banked, all, left) = (sowing.banked * ONE, seeds * ONE, seeds - sowing.banked);
        match sowing.is_extra {
            _ if depth <= 0 || self.is_called_off || sowing.after.is_over() => glance,
            true => banked + self.best(sowing.after, left, depth, (low - banked, high - banked)),
            false => all - self.best(sowing.after, left, depth, (all - high, all - low)),
        }
    }

    fn best(&mut self, board: Board, seeds: i32, depth: i32, (low, high): (i32, i32)) -> i32 {
        self.nodes += 1;
        self.is_called_off |= self.nodes.is_multiple_of(STRIDE) && self.limit.is_some_and(Limit::is_reached);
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
