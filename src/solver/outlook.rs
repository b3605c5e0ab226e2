//! How many nodes the proof of a claim will take. The prover needs only the smallest of the proofs that follow, but
//! has to answer every sowing of the other side.

use super::claim::Claim;
use super::knowledge::Tools;
use super::net::ONE;
use super::table;
use crate::rules::RuleSet;

/// A false claim has no proof. It counts as this many nodes, for the search that then has to find another.
const FAILURE: f32 = 150.0;

/// A claim, looked into one sowing deep.
pub(crate) struct Step {
    open: [(Claim, f32); 6],
    len: usize,
    nodes: f32,
}

impl Step {
    /// `ease` guesses minus the logarithm of a claim's nodes.
    #[inline(always)]
    pub fn of(rules: RuleSet, table: &table::View, claim: Claim, ease: impl Fn(Claim) -> f32) -> Step {
        let (mut open, mut len) = ([(claim, 0.0); 6], 0);
        let (mut least, mut all) = (f32::MAX, 0.0);
        for pit in claim.board.mine.filled_pits() {
            let after = claim.after(&claim.board.sow(pit, rules));
            let nodes = match after.verdict(table) {
                Some(true) if claim.is_provers_turn => return Step { open, len: 0, nodes: 1.0 },
                Some(true) => 0.0,
                Some(false) => FAILURE,
                None => {
                    open[len] = (after, (-ease(after)).clamp(0.0, 25.0).exp());
                    len += 1;
                    open[len - 1].1
                }
            };
            (least, all) = (least.min(nodes), all + nodes);
        }
        Step { open, len, nodes: 1.0 + if claim.is_provers_turn { least } else { all } }
    }

    /// The claims that follow and need a search, each with the guess at its nodes.
    pub fn open(&self) -> &[(Claim, f32)] {
        &self.open[..self.len]
    }

    /// The nodes of the whole proof.
    pub fn nodes(&self) -> f32 {
        self.nodes
    }
}

/// A better guess than the net's `ease` of a claim, from at most `budget` steps into the largest parts of its proof.
/// The net's errors on those parts tend to cancel. Also returns the steps taken.
#[inline(always)]
pub(crate) fn ease(rules: RuleSet, tools: &Tools, claim: Claim, ease: i32, budget: f32) -> (i32, u64) {
    let (mut total, mut steps) = (0.0, 0);
    let mut parts = Vec::with_capacity(32);
    parts.push((claim, (-ease as f32 / ONE as f32).exp(), budget));
    while let Some((claim, nodes, budget)) = parts.pop() {
        if budget < 1.0 {
            total += nodes;
            continue;
        }
        steps += 1;
        let step = Step::of(
            rules,
            &tools.table,
            claim,
            #[inline(always)]
            |after| tools.ease(after) as f32 / ONE as f32,
        );
        let needed = match step.open().iter().min_by(|one, other| one.1.total_cmp(&other.1)) {
            Some(smallest) if claim.is_provers_turn => std::slice::from_ref(smallest),
            _ => step.open(),
        };
        let all: f32 = needed.iter().map(|&(_, nodes)| nodes).sum();
        total += (step.nodes() - all).max(1.0);
        parts.extend(needed.iter().map(|&(claim, nodes)| (claim, nodes, (budget - 1.0) * nodes / all)));
    }
    ((-total.ln() * ONE as f32) as i32, steps)
}
