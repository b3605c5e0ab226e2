//! Teaches the ease net which move has the smallest proof, by searching each move of many nodes and counting.

use std::cmp::Reverse;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::model::Model;
use super::{RULES, exact_gain, opening};
use crate::solver::Limit;
use crate::solver::board::{Board, Move};
use crate::solver::foresight::Foresight;
use crate::solver::knowledge::Tools;
use crate::solver::net::{EASE_WIDTH, ONE, ease_inputs};
use crate::solver::search::{Probe, Search};

const RATE: f32 = 0.01;
const EPOCHS: usize = 2;
/// No proof larger than this is waited for.
const MOST_NODES: u64 = 100_000;

/// The moves of one node, each with the share of the net's favour that it deserves.
pub(super) struct Sample {
    moves: Vec<([u16; 14], f32)>,
    /// Nodes far from the table are dear to measure and so few, but matter as much. They are shown more often.
    repeats: usize,
}

/// Takes samples from imagined proofs, until their searches add up to `nodes`.
pub(super) fn gather(tools: Tools, nodes: u64, random: &mut impl Rng) -> Vec<Sample> {
    let mut walker = Walker { tools, random, nodes: 0, samples: Vec::new() };
    while walker.nodes < nodes {
        let fewer = [0, 0, 0, 2, 2, 6][walker.random.random_range(0..6)];
        walker.tools.table = tools.table.shrunk_by(fewer);
        let board = walker.play_towards(6..=26);
        walker.walk_down_a_proof(board);
    }
    walker.samples
}

pub(super) fn fit(model: &mut Model<EASE_WIDTH>, samples: &[Sample], random: &mut impl Rng) {
    let mut order: Vec<&Sample> =
        samples.iter().flat_map(|sample| std::iter::repeat_n(sample, sample.repeats)).collect();
    for epoch in 0..EPOCHS {
        order.shuffle(random);
        for (at, sample) in order.iter().enumerate() {
            let rate = RATE * (1.0 - (epoch as f32 + at as f32 / order.len() as f32) / EPOCHS as f32);
            let readings: Vec<_> =
                sample.moves.iter().map(|(inputs, _)| model.read(&inputs.map(usize::from))).collect();
            let top = readings.iter().map(|reading| reading.output).fold(f32::MIN, f32::max);
            let total: f32 = readings.iter().map(|reading| (reading.output - top).exp()).sum();
            for ((inputs, share), reading) in sample.moves.iter().zip(&readings) {
                model.learn(&inputs.map(usize::from), reading, rate * (share - (reading.output - top).exp() / total));
            }
        }
    }
}

struct Walker<'a, R> {
    tools: Tools<'a>,
    random: &'a mut R,
    nodes: u64,
    samples: Vec<Sample>,
}

impl<R: Rng> Walker<'_, R> {
    /// Plays loosely from the start to about such a distance from the table.
    fn play_towards(&mut self, distances: std::ops::RangeInclusive<i32>) -> Board {
        let (mut board, distance) = (opening(4), self.random.random_range(distances));
        while !board.is_over() && self.tools.table.distance(board.seeds()) >= distance {
            let mut moves: Vec<Move> = board.moves(RULES).collect();
            moves.sort_by_key(|sowing| Reverse(self.guess(sowing)));
            board =
                moves[if self.random.random_bool(0.4) { self.random.random_range(0..moves.len()) } else { 0 }].after;
        }
        board
    }

    /// One side has something to prove, and plays its easiest move; the other plays any, as a proof must allow.
    fn walk_down_a_proof(&mut self, mut board: Board) {
        let guess = self.tools.nets.gain(board, board.seeds());
        let mut need = (guess / ONE + self.random.random_range(-1..=3)).min(board.seeds()).max(1);
        let mut is_proving = guess >= need * ONE - ONE / 2;
        while let Some(moves) = self.open_moves(board, need) {
            let chance = 0.64f64.powi((self.tools.table.distance(board.seeds()) - 3).max(0));
            let proof = match is_proving {
                true if moves.len() > 1 && self.random.random_bool(chance) => self.measure(board.seeds(), need, &moves),
                _ => is_proving.then_some(moves[0]),
            };
            let sowing = proof.unwrap_or_else(|| self.any_of(&moves));
            (need, board) = (sowing.next_need(board.seeds(), need), sowing.after);
            is_proving = proof.is_some() == sowing.is_extra;
        }
    }

    /// The moves that a search would have to choose between, easiest first; none if it would need no choice.
    fn open_moves(&self, board: Board, need: i32) -> Option<Vec<Move>> {
        let (table, seeds) = (&self.tools.table, board.seeds());
        let known = |sowing: &Move| exact_gain(table, sowing.after).map(|next| sowing.gain(seeds, next));
        let is_settled =
            board.is_over() || board.moves(RULES).any(|sowing| known(&sowing).unwrap_or(sowing.banked) >= need);
        let mut moves: Vec<Move> = board.moves(RULES).filter(|sowing| !is_settled && known(sowing).is_none()).collect();
        let ease = |it: &Move| self.tools.nets.ease(it, it.next_need(seeds, need), table.distance(seeds - it.banked));
        moves.sort_by_cached_key(|sowing| Reverse(ease(sowing)));
        (!moves.is_empty()).then_some(moves)
    }

    /// Searches each move with nothing cached, and keeps a sample. Returns the move with the smallest proof.
    fn measure(&mut self, seeds: i32, need: i32, moves: &[Move]) -> Option<Move> {
        let (mut easiest, mut least, mut costs) = (None, MOST_NODES, Vec::new());
        for sowing in moves {
            let tools = Tools { cache: self.tools.cache.salted(self.random.random()), ..self.tools };
            let (board, budget) = (sowing.after, least * 5 / 2 + 2);
            let probe = Probe { board, need: sowing.next_need(seeds, need), limit: &Limit::default(), budget };
            let (next, nodes) = Search::measure(tools, probe);
            let is_proof = next.is_some_and(|next| sowing.gain(seeds, next) >= need);
            if is_proof && nodes < least {
                (easiest, least) = (Some(*sowing), nodes);
            }
            self.nodes += nodes;
            costs.push((nodes as f32, is_proof));
        }
        easiest?;
        // A move that fails costs its own search, and then another's.
        let merit = |&(nodes, is_proof): &(f32, bool)| {
            let cost = nodes / least as f32;
            (if is_proof { cost } else { 1.6 * (cost + 1.5) }).powi(-3)
        };
        let total: f32 = costs.iter().map(merit).sum();
        let inputs = moves.iter().map(|sowing| self.inputs(sowing, seeds, need).map(|input| input as u16));
        self.samples.push(Sample {
            moves: inputs.zip(costs.iter().map(|cost| merit(cost) / total)).collect(),
            repeats: (self.tools.table.distance(seeds) - 2).clamp(1, 9) as usize,
        });
        easiest
    }

    /// A move at random, but more often a strong, quiet one: those make up most of a proof.
    fn any_of(&mut self, moves: &[Move]) -> Move {
        let weight = |sowing: &Move| (0.3 * (self.guess(sowing) - sowing.banked * ONE) as f32 / ONE as f32).exp();
        let weights: Vec<f32> = moves.iter().map(weight).collect();
        let mut left = self.random.random::<f32>() * weights.iter().sum::<f32>();
        let is_chosen = |weight: &f32| {
            left -= weight;
            left <= 0.0
        };
        moves[weights.iter().position(is_chosen).unwrap_or(0)]
    }

    fn guess(&self, sowing: &Move) -> i32 {
        Foresight::<{ RULES as usize }> { nets: self.tools.nets, nodes: 0 }
            .glance(sowing, sowing.after.seeds() + sowing.banked)
    }

    fn inputs(&self, sowing: &Move, seeds: i32, need: i32) -> [usize; 14] {
        ease_inputs(sowing, sowing.next_need(seeds, need), self.tools.table.distance(seeds - sowing.banked))
    }
}
