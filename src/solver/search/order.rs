//! The order in which a node's moves are tried: the one with the smallest proof first.

use crate::rules::RuleSet;
use crate::solver::board::Move;
use crate::solver::claim::Claim;
use crate::solver::foresight::Foresight;
use crate::solver::knowledge::Tools;
use crate::solver::net::ONE;
use crate::solver::outlook;

/// A move with this much less promise than the best is not thought about again.
const OUT_OF_THE_RUNNING: i32 = 9 * ONE / 10;
/// A seed to spare counts for no more beyond this many.
const SAFE: i32 = 5 * ONE;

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
    pub fn think_again(&mut self, rules: RuleSet, tools: &Tools, claim: Claim, moves: &[Move], ease: i32) -> u64 {
        let eases = self.promises();
        if eases.iter().flatten().count() < 2 {
            return 0;
        }
        let (foresight, mut safeties) = (Foresight { rules, nets: tools.nets }, [0; 6]);
        for (at, sowing) in moves.iter().enumerate() {
            let Some(ease) = eases[at] else { continue };
            let spare = foresight.glance(sowing, claim.seeds) - (claim.need * ONE - ONE / 2);
            // A move that fails wastes its whole search, so a seed short weighs more than a seed to spare.
            safeties[at] = (spare.min(SAFE) + 2 * spare.min(0)) / 10;
            self.add(at, ease + safeties[at]);
        }

        let promises = self.promises();
        let bar = promises.into_iter().flatten().max().map(|top| top - OUT_OF_THE_RUNNING);
        if promises.iter().filter(|&&promise| promise >= bar).count() < 2 {
            return 0;
        }
        // A quarter of the proof's nodes to the power 0.6, which was found by trial.
        let budget = (-0.6 * ease as f32 / ONE as f32).exp() / 4.0;
        let mut nodes = 0;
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
