//! Plausible play: games in which each sowing is greedy or random.

use rand::Rng;
use rand_pcg::Pcg32;

use crate::explain::fact::turn::greedy;
use crate::puzzle::Kind;
use crate::rules::{Position, Side, Sowing};

/// Of every eight sowings, how many are greedy.
const GREEDY_IN_EIGHT: u32 = 5;
/// The most seeds in the pits that a game offers, game by game. Fuller boards are slow to prove, so few games do.
const MOST_SEEDS: [u8; 8] = [40, 29, 34, 29, 32, 29, 34, 29];
/// A bigger difference between the stores looks like a decided game, even when it is not.
const WIDEST_LEAD: i32 = 12;

/// The positions at the start of each turn of one game, while it is open, turned so that south is to move. They come
/// in a random order, so that taking the first good one favours no phase.
pub fn positions(seed: u64, kind: Kind, game: u64) -> Vec<Position> {
    // An odd multiplier spreads neighbouring games over the generator's whole state.
    let mut rng = Pcg32::new(seed ^ game.wrapping_mul(0x9e37_79b9_7f4a_7c15), game << 4 | kind as u64);
    let most_seeds = MOST_SEEDS[(game % 8) as usize];
    let mut positions = Vec::new();
    let mut position = Position::start();
    while let Some(sowing) = choose(&position, &mut rng) {
        position = sowing.after();
        if position.is_over() || Side::BOTH.iter().any(|&side| position.store(side) >= 24) {
            break;
        }
        if !sowing.is_extra_move()
            && position.seeds_in_play() <= most_seeds
            && position.lead(Side::South).abs() <= WIDEST_LEAD
        {
            positions.push(if position.mover() == Side::South { position } else { position.mirrored() });
        }
    }
    // Sorting by raw draws, unlike a library's shuffle, cannot change with the library's version.
    let mut drawn: Vec<(u32, Position)> = positions.into_iter().map(|position| (rng.next_u32(), position)).collect();
    drawn.sort();
    drawn.into_iter().map(|(_, position)| position).collect()
}

fn choose(position: &Position, rng: &mut Pcg32) -> Option<Sowing> {
    if rng.next_u32() % 8 < GREEDY_IN_EIGHT {
        return greedy(position);
    }
    let choice = rng.next_u32().checked_rem(position.legal_pits().count() as u32)?;
    position.sow(position.legal_pits().nth(choice as usize)?).ok()
}
