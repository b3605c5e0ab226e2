//! How many games are searched for each kind, and what a bank needs that ordinary games would not give.

use super::quota::{HARDEST, LOWEST_IN_THE_MIDDLE_GAME, Quota, Supply};
use super::sharpen;
use crate::puzzle::Kind;

const CHOOSY_GAMES_A_PUZZLE: u64 = 3000;
/// Of the puzzles of a kind that must be sharpened, one in so many is.
const ONE_SHARPENED_IN: usize = 14;
const HOARDS_WITH_A_BIG_PIT_IN_TEN: usize = 3;
const ONE_EARLY_IN: usize = 16;

/// The games that are searched before a quota asks for less. They are few for the kinds whose positions can be turned
/// down only once their reasons are worked out, unless a range of ratings must be met.
pub fn choosy_games(kind: Kind, count: usize, in_a_range: bool) -> u64 {
    let each = match kind {
        Kind::Hoard | Kind::Finish if !in_a_range => 100,
        Kind::Shape if !in_a_range => 400,
        Kind::BigPit if !in_a_range => 1000,
        _ => CHOOSY_GAMES_A_PUZZLE,
    };
    (each * count.max(10) as u64).max(CHOOSY_GAMES_A_PUZZLE)
}

/// The games whose last turns are searched for the scarce ideas of an ending. One game in thousands has one.
pub fn last_turn_games(count: usize) -> u64 {
    300 * count as u64
}

/// The share of a kind's bank that has a supply of its own, and the most games to search for it.
pub fn scarce_share(kind: Kind, count: usize) -> Option<(Quota, u64)> {
    let games = |each: u64| each * count as u64;
    let early = || {
        let band = (LOWEST_IN_THE_MIDDLE_GAME..HARDEST.end, count / ONE_EARLY_IN);
        Quota::of_few_ideas([band]).drawn_from(Supply::Early)
    };
    match kind {
        _ if sharpen::KINDS.contains(&kind) => {
            Some((Quota::new([(HARDEST, count / ONE_SHARPENED_IN)], 1).drawn_from(Supply::Sharpened), sharpen::GAMES))
        }
        Kind::Hoard => {
            let big = count * HOARDS_WITH_A_BIG_PIT_IN_TEN / 10;
            let bands = [(600..1200, big / 2), (1200..HARDEST.end, big - big / 2)];
            Some((Quota::of_any_ideas(bands).drawn_from(Supply::Hoarded), games(400)))
        }
        Kind::Shape => Some((early(), games(100))),
        Kind::BigPit => Some((early(), games(20))),
        _ => None,
    }
}
