//! The order in which a node's moves are tried: the one with the smallest proof first.

use crate::rules::RuleSet;
use crate::solver::Limit;
use crate::solver::board::Move;
use crate::solver::claim::Claim;
use crate::solver::foresight::{Foresight, depth_beside};
use crate::solver::knowledge::Tools;
use crate::solver::net::ONE;
use crate::solver::outlook;

/// A move with this much less promise than the best is not thought about again.
const OUT_OF_THE_RUNNING: i32 = 9 * ONE / 10;
/// At a glance, a seed to spare counts for no more beyond this many.
const SAFE: i32 = 5 * ONE;
/// No proof is thought about for longer than one of this ease, which is about 500 million nodes.
const HARDEST: i32 = -20 * ONE;
/// A look only asks how the move does within this much of what it needs.
const WINDOW: i32 = 2 * ONE;

/// A node's untried moves. Each is a number whose high bits are its promise and whose low bits are its place.
#[derive(Default)]
pub(super) struct Queue([i32; 6]);

impl Queue {
    const PUT_OFF: i32 = 1 << 3;
    /// Lifts any promise above that.
    const LIFT: i32 = 1 << 26;

    #[inline(always)]
    pub fn add(&mut self, at: usize, promise: i32) {
        self.0[at] = (promise + Queue::LIFT) << 3 | at as i32;
    }

    #[inline(always)]
    pub fn remove(&mut self, at: usize) {
        self.0[at] = 0;
    }

    /// Sends a move to the back, unless that has been done before.
    #[inline(always)]
    pub fn put_off(&mut self, at: usize) -> bool {
        let last = Queue::PUT_OFF | at as i32;
        std::mem::replace(&mut self.0[at], last) != last
    }

    #[inline(always)]
    pub fn first(&self) -> Option<usize> {
        let first = self.0.into_iter().fold(0, i32::max);
        (first != 0).then_some(first as usize & 7)
    }

    #[inline(always)]
    fn promises(&self) -> [Option<i32>; 6] {
        std::array::from_fn(|at| (self.0[at] != 0).then_some((self.0[at] >> 3) - Queue::LIFT))
    }

    /// Improves on an order by ease alone, with an effort that suits a node of this `ease`. Returns the nodes spent.
    #[inline(always)]
    pub fn think_again(
        &mut self,
        rules: RuleSet,
        tools: &Tools,
        claim: Claim,
        moves: &[Move],
        ease: i32,
        limit: &Limit,
    ) -> u64 {
        let eases = self.promises();
        if eases.iter().flatten().count() < 2 {
            return 0;
        }
        let (mut foresight, mut safeties) = (Foresight::new(rules, tools.nets).within(limit), [0; 6]);
        let ease = ease.max(HARDEST);
        let depth = depth_beside(-ease);
        for (at, sowing) in moves.iter().enumerate() {
            let Some(ease) = eases[at] else { continue };
            safeties[at] = safety(&mut foresight, claim, sowing, depth);
            self.add(at, ease + safeties[at]);
        }

        let promises = self.promises();
        let bar = promises.into_iter().flatten().max().map(|top| top - OUT_OF_THE_RUNNING);
        if promises.iter().filter(|&&promise| promise >= bar).count() < 2 {
            return foresight.nodes;
        }
        // A quarter of the proof's nodes to the power 0.6, which was found by trial.
        let budget = (-0.6 * ease as f32 / ONE as f32).exp() / 4.0;
        let mut nodes = foresight.nodes;
        for (at, sowing) in moves.iter().enumerate() {
            let Some(ease) = eases[at] else { continue };
            if promises[at] >= bar {
                let (ease, steps) = outlook::ease(rules, tools, claim.after(sowing), ease, budget);
                self.add(at, ease + safeties[at]);
                nodes += steps;
            } else {
                // A closer look mostly finds a larger proof, so this one must not overtake by going without.
                self.add(at, ease + safeties[at] - 2 * ONE);
            }
        }
        nodes
    }
}

/// What a move's promise gains from the seeds that it seems to have to spare, when looked into to this `depth`. A move
/// that fails wastes its whole search, so a seed short weighs more than a seed to spare.
#[inline(always)]
fn safety(foresight: &mut Foresight, claim: Claim, sowing: &Move, depth: i32) -> i32 {
    let (edge, glance) = (claim.need * ONE - ONE / 2, foresight.glance(sowing, claim.seeds));
    if depth <= 0 {
        return ((glance - edge).min(SAFE) + 2 * (glance - edge).min(0)) / 5;
    }
    let (depth, window) = (depth - (glance - edge).abs(), (edge - WINDOW, edge + WINDOW));
    let spare = (foresight.look(sowing, claim.seeds, glance, depth, window) - edge).clamp(-WINDOW, WINDOW);
    (spare + spare.min(0)) / 2
}
