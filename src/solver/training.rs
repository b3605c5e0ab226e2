//! The parts of the search that the trainer of its nets needs. Nothing else outside the solver should use them.

use super::Solver;
pub(crate) use super::board::{Board, Move, Row};
pub(crate) use super::claim::Claim;
pub(crate) use super::foresight::Foresight;
pub(crate) use super::net::{
    EASE_VECTORS, EASE_WIDTH, GAIN_VECTORS, GAIN_WIDTH, Nets, ONE, UNIT, ease_inputs, gain_inputs,
};
pub(crate) use super::outlook::Step;
pub(crate) use super::table::View as TableView;
use crate::rules::RuleSet;

pub(crate) fn table(solver: &Solver, rules: RuleSet) -> TableView<'_> {
    solver.knowledge(rules).table.view()
}

/// The size of one fixed proof under these weights; `None` if it is over the budget.
#[cfg(test)]
pub(crate) fn nodes_of_a_proof(weights: &[u8], budget: u64) -> Option<u64> {
    use super::search::{Probe, Search};
    let solver = Solver::with_fixed_table(RuleSet::Standard, 10, 1).unwrap();
    let nets = Nets::from_bytes(weights);
    let tools = super::knowledge::Tools { nets: &nets, ..solver.knowledge(RuleSet::Standard).tools(0) };
    let board = Board::of(&crate::rules::Position::opening(2));
    Search::measure(tools, Probe { board, need: 15, limit: &super::Limit::default(), budget })
}
