//! A second opinion on moves far from the table, where trying a losing one first costs thousands of nodes.
//!
//! It is a shallow search on the gain net, and like the nets it only orders moves.

use super::board::{Board, Move};
use super::net::{Nets, ONE};
use crate::rules::RuleSet;

/// The distance from the table at which it starts to pay.
pub(super) const FROM: i32 = 10;
const DEEPEST: i32 = 12;
/// A move guessed to be this much worse than another is not looked into.
const HOPELESS: i32 = ONE;
/// Nor is one guessed to be this far from what is needed.
const CLEAR: i32 = 5 * ONE;

pub(super) struct Foresight<'a, const RULES: usize> {
    pub nets: &'a Nets,
    /// The boards whose moves it has looked at.
    pub nodes: u64,
}

impl<const RULES: usize> Foresight<'_, RULES> {
    /// What to add to a move's ease: a little for each seed to spare, and a lot off for each seed short.
    #[inline(always)]
    pub fn bonus(&mut self, sowing: &Move, seeds: i32, need: i32, distance: i32) -> i32 {
        let enough = need * ONE - ONE / 2;
        let mut gain = self.glance(sowing, seeds);
        if (gain - enough).abs() < CLEAR {
            let depth = ((distance - FROM) * 3 / 4).min(DEEPEST);
            gain = self.look(sowing, seeds, gain, depth, (enough - CLEAR, enough + CLEAR));
        }
        (gain - enough) / 2 + 2 * (gain - enough).min(0)
    }

    /// The mover's gain `depth` sowings on. The game must not be over.
    pub fn gain(&mut self, board: Board, depth: i32) -> i32 {
        self.best(board, board.seeds(), depth, (-ONE, (board.seeds() + 1) * ONE))
    }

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

    /// A move's gain `depth` sowings on, given its gain at a `glance`. Outside the window it is only a bound.
    #[inline(always)]
    fn look(&mut self, sowing: &Move, seeds: i32, glance: i32, depth: i32, (low, high): (i32, i32)) -> i32 {
        let (banked, all, left) = (sowing.banked * ONE, seeds * ONE, seeds - sowing.banked);
        match sowing.is_extra {
            _ if depth == 0 || sowing.after.is_over() => glance,
            true => banked + self.best(sowing.after, left, depth, (low - banked, high - banked)),
            false => all - self.best(sowing.after, left, depth, (all - high, all - low)),
        }
    }

    #[inline(always)]
    fn best(&mut self, board: Board, seeds: i32, depth: i32, window: (i32, i32)) -> i32 {
        #[cfg(target_arch = "x86_64")]
        if super::has_avx2() {
            // SAFETY: the processor has just been found to have these instructions.
            return unsafe { self.best_with_avx2(board, seeds, depth, window) };
        }
        self.best_plainly(board, seeds, depth, window)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi1,bmi2")]
    fn best_with_avx2(&mut self, board: Board, seeds: i32, depth: i32, window: (i32, i32)) -> i32 {
        self.try_moves(board, seeds, depth, window)
    }

    fn best_plainly(&mut self, board: Board, seeds: i32, depth: i32, window: (i32, i32)) -> i32 {
        self.try_moves(board, seeds, depth, window)
    }

    #[inline(always)]
    fn try_moves(&mut self, board: Board, seeds: i32, depth: i32, (low, high): (i32, i32)) -> i32 {
        self.nodes += 1;
        let (mut moves, mut glances) = ([Move::default(); 6], [i32::MIN; 6]);
        for pit in board.mine.filled_pits() {
            moves[pit] = board.sow(pit, RuleSet::ALL[RULES]);
            glances[pit] = self.glance(&moves[pit], seeds);
        }
        let likeliest =
            |glances: &[i32; 6]| (1..6).fold(0, |top, pit| if glances[pit] > glances[top] { pit } else { top });
        let (mut best, least) = (i32::MIN, glances[likeliest(&glances)] - HOPELESS);
        while let pit = likeliest(&glances)
            && glances[pit] >= least
        {
            let glance = std::mem::replace(&mut glances[pit], i32::MIN);
            best = best.max(self.look(&moves[pit], seeds, glance, depth - 1, (low.max(best), high)));
            if best >= high {
                break;
            }
        }
        best
    }
}
