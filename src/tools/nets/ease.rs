//! Teaches the ease net the size of proofs by walking down imagined ones. Each claim learns from those that follow
//! it, and the table anchors it all.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::model::{Games, Model, RULES, opening};
use crate::solver::training::{
    Board, Claim, EASE_VECTORS, EASE_WIDTH, Foresight, Move, Nets, ONE, Step, TableView, ease_inputs,
};

const RATE: f32 = 0.004;
const RANDOM_MOVES: f64 = 0.4;

/// The walks begin from the positions of loosely played games. Each ends at one of the `tables`, of which the first is
/// the largest.
pub(super) fn train(
    tables: &[TableView],
    nets: &Nets,
    games: Games,
    random: &mut impl Rng,
    progress: &mut dyn FnMut(f64),
) -> Model<EASE_WIDTH> {
    let (mut model, largest) = (Model::new(EASE_VECTORS, random), tables[0]);
    for game in 0..games.count {
        let done = game as f64 / games.count as f64;
        let mut board = opening(games.seeds_a_pit_in(game));
        while !board.is_over() && largest.distance(board.seeds()) > 6 {
            let seeds = board.seeds();
            let guess = |sowing: &Move| Foresight::new(RULES, nets).glance(sowing, seeds);
            let moves: Vec<(i32, Board)> = board.moves(RULES).map(|sowing| (guess(&sowing), sowing.after)).collect();
            let best = moves.iter().fold(moves[0], |best, &other| if other.0 > best.0 { other } else { best });
            // Every walk ends near the table, so fewer need to begin there.
            if largest.distance(seeds) > 15 || random.random_bool(0.3) {
                // A search asks about gains near the true one.
                let claim = Claim::of_mover(board, seeds, (best.0 / ONE + random.random_range(-1..=2)).clamp(1, seeds));
                let claim = if best.0 >= claim.need * ONE - ONE / 2 { claim } else { claim.denied() };
                let table = &tables[random.random_range(0..tables.len())];
                walk(&mut model, table, claim, RATE * (1.0 - done as f32), random);
            }
            board =
                if random.random_bool(RANDOM_MOVES) { moves[random.random_range(0..moves.len())].1 } else { best.1 };
        }
        if game % 1024 == 0 {
            progress(done);
        }
    }
    model
}

/// Goes from a claim down to the table, learning each claim on the way.
fn walk(model: &mut Model<EASE_WIDTH>, table: &TableView, mut claim: Claim, rate: f32, random: &mut impl Rng) {
    let inputs = |claim: Claim| ease_inputs(claim, table.distance(claim.seeds));
    loop {
        let step = Step::of(RULES, table, claim, |after| model.read(&inputs(after)).output);
        let reading = model.read(&inputs(claim));
        // To take a hard claim for an easy one is the dearer mistake, so it is corrected more.
        let error = (-step.nodes().ln() - reading.output).clamp(-4.0, 1.0);
        model.learn(&inputs(claim), &reading, rate * error);

        // Claims are learned about as often as proofs meet them, and the prover's second choices sometimes too.
        let chance = |&(_, nodes): &(Claim, f32)| if claim.is_provers_turn { 1.0 / (nodes * nodes) } else { nodes };
        let Ok(&(next, _)) = step.open().choose_weighted(random, chance) else { return };
        claim = next;
    }
}
