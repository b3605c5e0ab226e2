//! Trains the weights in `net.bin` by playing games and learning each board from the best of its moves.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::board::{Board, Move, Row};
use super::net::{COUNTS, UNIT, WIDTH, inputs};
use super::{Solver, table};

struct Model(Vec<[[f32; WIDTH]; COUNTS]>);

impl Model {
    fn sum(&self, board: Board) -> [f32; WIDTH] {
        let mut sum = [0.0; WIDTH];
        for (vectors, count) in self.0.iter().zip(inputs(board)) {
            sum.iter_mut().zip(&vectors[count]).for_each(|(sum, weight)| *sum += weight);
        }
        sum
    }

    fn gain(&self, board: Board) -> f32 {
        let sum = self.sum(board);
        let mut lanes = [0.0; 8];
        (0..WIDTH / 2).for_each(|at| lanes[at % 8] += sum[at].max(0.0) * sum[at + WIDTH / 2]);
        (lanes.iter().sum::<f32>() + board.seeds() as f32) / 2.0
    }

    fn learn(&mut self, board: Board, gain: f32, rate: f32) {
        let (sum, step) = (self.sum(board), rate * (gain - self.gain(board)).clamp(-2.0, 2.0));
        let mut change = [0.0; WIDTH];
        for at in 0..WIDTH / 2 {
            change[at] = if sum[at] > 0.0 { step * sum[at + WIDTH / 2] } else { 0.0 };
            change[at + WIDTH / 2] = step * sum[at].max(0.0);
        }
        for (vectors, count) in self.0.iter_mut().zip(inputs(board)) {
            vectors[count].iter_mut().zip(&change).for_each(|(weight, change)| *weight += change);
        }
    }
}

/// The contents of `net.bin` after so many games.
pub(crate) fn train(solver: &Solver, games: u64, seed: u64) -> Vec<u8> {
    let (table, mut random) = (solver.knowledge.table.view(), Pcg64Mcg::seed_from_u64(seed));
    let mut vector = |_| std::array::from_fn(|_| random.random_range(-0.05..0.05));
    let mut model = Model((0..12).map(|_| std::array::from_fn(&mut vector)).collect());
    for game in 0..games {
        let rate = 0.002 * (1.0 - game as f32 / games as f32);
        let row = Row::new([if game % 16 == 0 { random.random_range(3..=6) } else { 4 }; 6]);
        let mut board = Board { mine: row, theirs: row };
        while !board.is_over() && board.seeds() > 12 {
            let value = |sowing: &Move| {
                let next = known(&table, sowing.after).unwrap_or_else(|| model.gain(sowing.after));
                if sowing.is_extra { sowing.banked as f32 + next } else { board.seeds() as f32 - next }
            };
            let moves: Vec<(Move, f32)> = board.moves().map(|sowing| (sowing, value(&sowing))).collect();
            let best = moves.iter().fold(moves[0], |best, other| if other.1 > best.1 { *other } else { best });
            model.learn(board, known(&table, board).unwrap_or(best.1), rate);
            board = if random.random_bool(0.35) { moves[random.random_range(0..moves.len())].0 } else { best.0 }.after;
        }
    }
    model.0.iter().flatten().flatten().flat_map(|weight| ((weight * UNIT).round() as i16).to_le_bytes()).collect()
}

fn known(table: &table::View, board: Board) -> Option<f32> {
    match board.seeds() {
        _ if board.is_over() => Some(board.mine.seeds() as f32),
        seeds => table.covers(seeds).then(|| f32::from(*table.entry(board, seeds))),
    }
}
