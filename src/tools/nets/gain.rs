//! Teaches the gain net by playing games: each board learns from the best of its moves, and the table anchors it all.

use rand::{Rng, RngExt};

use super::model::{Games, Model, RULES, opening};
use crate::solver::training::{Board, GAIN_VECTORS, GAIN_WIDTH, Move, TableView, gain_inputs};

const RATE: f32 = 0.002;
const RANDOM_MOVES: f64 = 0.35;

pub(super) fn train(
    table: &TableView,
    games: Games,
    random: &mut impl Rng,
    progress: &mut dyn FnMut(f64),
) -> Model<GAIN_WIDTH> {
    let mut model = Model::new(GAIN_VECTORS, random);
    for game in 0..games.count {
        let done = game as f64 / games.count as f64;
        let mut board = opening(if game % 16 == 0 { random.random_range(3..=6) } else { games.seeds_a_pit_in(game) });
        // The search needs no guess where the table knows, so only some games go on to the end.
        while !board.is_over() && (game % 4 == 0 || !table.covers(board.seeds() + 1)) {
            let seeds = board.seeds() as f32;
            let worth = |sowing: Move| {
                let guess = || (model.read(&gain_inputs(sowing.after)).output + sowing.after.seeds() as f32) / 2.0;
                let next = table.exact_gain(sowing.after, sowing.after.seeds()).map_or_else(guess, |gain| gain as f32);
                (if sowing.is_extra { sowing.banked as f32 + next } else { seeds - next }, sowing.after)
            };
            let moves: Vec<(f32, Board)> = board.moves(RULES).map(worth).collect();
            let best = moves.iter().fold(moves[0], |best, &other| if other.0 > best.0 { other } else { best });
            let inputs = gain_inputs(board);
            let reading = model.read(&inputs);
            let error = best.0 - (reading.output + seeds) / 2.0;
            model.learn(&inputs, &reading, RATE * (1.0 - done as f32) * error.clamp(-2.0, 2.0));
            board =
                if random.random_bool(RANDOM_MOVES) { moves[random.random_range(0..moves.len())].1 } else { best.1 };
        }
        if game % 1024 == 0 {
            progress(done);
        }
    }
    model
}
