//! A second opinion on moves far from the table, where trying a losing one first costs thousands of nodes.
//!
//! It is a shallow search on the gain net, and like the nets it only orders moves.

use std::cmp::Reverse;

use super::board::{Board, Move};
use super::net::{Nets, ONE};
use crate::rules::RuleSet;

/// The distance from the table at which it starts to pay.
pub(super) const FROM: i32 = 10;
const DEEPEST: i32 = 8;
/// A move guessed to be this much worse than another is not looked into.
const HOPELESS: i32 = ONE;
/// Nor is one guessed to be this far from what is needed.
const CLEAR: i32 = 5 * ONE;

pub(super) struct Foresight<'a, const RULES: usize> {
    pub nets: Nets<'a>,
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
            gain =
                self.look(sowing, seeds, gain, ((distance - FROM) / 2).min(DEEPEST), (enough - CLEAR, enough + CLEAR));
        }
        (gain - enough) / 2 + 2 * (gain - enough).min(0)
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

    fn best(&mut self, board: Board, seeds: i32, depth: i32, (low, high): (i32, i32)) -> i32 {
        self.nodes += 1;
        let mut moves = [(i32::MIN, Move::default()); 6];
        for (place, sowing) in moves.iter_mut().zip(board.moves(RuleSet::ALL[RULES])) {
            *place = (self.glance(&sowing, seeds), sowing);
        }
        moves.sort_by_key(|&(glance, _)| Reverse(glance));
        let mut best = i32::MIN;
        for (glance, sowing) in moves.iter().take_while(|(glance, _)| *glance >= moves[0].0 - HOPELESS) {
            best = best.max(self.look(sowing, seeds, *glance, depth - 1, (low.max(best), high)));
            if best >= high {
                break;
            }
        }
        best
    }
}
