//! Plausible play: games in which each sowing is greedy or random.

use std::ops::RangeInclusive;

use rand::Rng;
use rand_pcg::Pcg32;

use crate::explain::fact::turn::greedy;
use crate::puzzle::{Kind, plan};
use crate::rules::{Position, RuleSet, Side, Sowing};
use crate::solver::Solver;

/// The margins that a position which is not taken straight from a game is given, in turn.
pub const MARGINS: [i32; 5] = [2, 4, 0, 6, 8];

/// Of every eight sowings, how many are greedy.
const GREEDY_IN_EIGHT: u32 = 5;
/// The most seeds in the pits that a game offers, game by game. Fuller boards are slow to prove, so few games do.
const MOST_SEEDS: [u8; 8] = [40, 29, 34, 29, 32, 29, 34, 29];
/// The same for the kinds of the middle game, for which few positions pass, so that many more must be solved.
const MOST_SEEDS_IN_THE_MIDDLE: [u8; 8] = [25, 25, 25, 29, 25, 25, 25, 27];
/// A bigger difference between the stores looks like a decided game, even when it is not.
const WIDEST_LEAD: i32 = 12;
const MOST_SEEDS_AT_THE_LAST: u8 = 13;

/// The positions at the start of each turn of one game, while it is open, turned so that south is to move. They come
/// in a random order, so that taking the first good one favours no phase.
pub fn positions(seed: u64, kind: Kind, game: u64) -> Vec<Position> {
    let most_seeds = if kind.is_of_the_middle_game() { MOST_SEEDS_IN_THE_MIDDLE } else { MOST_SEEDS };
    positions_with(0..=most_seeds[(game % 8) as usize], seed, kind, game)
}

/// The same, with so many seeds in the pits.
pub fn positions_with(seeds: RangeInclusive<u8>, seed: u64, kind: Kind, game: u64) -> Vec<Position> {
    let mut rng = generator(seed, kind, game);
    let positions: Vec<Position> = turn_starts(RuleSet::Standard, &mut rng, is_open, choose)
        .filter(|position| seeds.contains(&position.seeds_in_play()) && is_close(position))
        .collect();
    shuffled(positions, &mut rng)
}

fn shuffled(positions: Vec<Position>, rng: &mut Pcg32) -> Vec<Position> {
    // Sorting by raw draws, unlike a library's shuffle, cannot change with the library's version.
    let mut drawn: Vec<(u32, Position)> = positions.into_iter().map(|position| (rng.next_u32(), position)).collect();
    drawn.sort();
    drawn.into_iter().map(|(_, position)| position).collect()
}

/// The last turns of one game, in which a side has two pits left at most, each with either side to move.
/// Most games are decided by then, so [`with_margin`] must open them again.
pub fn last_positions(seed: u64, kind: Kind, game: u64) -> Vec<Position> {
    let is_nearly_empty = |row: [u8; 6]| row.iter().filter(|&&seeds| seeds > 0).count() <= 2;
    turn_starts(RuleSet::Standard, &mut generator(seed, kind, game), |_| true, choose)
        .filter(|position| position.seeds_in_play() <= MOST_SEEDS_AT_THE_LAST)
        .filter(|position| Side::BOTH.into_iter().any(|side| is_nearly_empty(position.row(side))))
        .flat_map(|position| [position, position.mirrored().with_mover(Side::South)])
        .collect()
}

/// The positions in which one of a side's pits that holds seeds has one more or one fewer, and its store the difference.
pub fn neighbours(position: &Position) -> impl Iterator<Item = Position> + use<> {
    let halves = Side::BOTH.map(|side| position.half(side));
    let changed = move |(side, pit, more): (usize, usize, i8)| {
        let mut halves = halves;
        halves[side][pit] = halves[side][pit].checked_add_signed(more).filter(|&seeds| seeds > 0)?;
        halves[side][6] = halves[side][6].checked_add_signed(-more)?;
        Position::new(halves[0], halves[1], Side::South).ok()
    };
    let filled = (0..12).map(|at| (at / 6, at % 6)).filter(move |&(side, pit)| halves[side][pit] > 0);
    filled.flat_map(|(side, pit)| [(side, pit, 1), (side, pit, -1)]).filter_map(changed)
}

/// The start of every turn of a game between players who hoard, decided or not, in a random order.
pub fn hoarded_positions(seed: u64, kind: Kind, game: u64) -> Vec<Position> {
    let mut rng = generator(seed, kind, game);
    let positions = turn_starts(RuleSet::Standard, &mut rng, |_| true, choose_as_a_hoarder).collect();
    shuffled(positions, &mut rng)
}

/// The start of every turn of one game, decided or not, in a random order.
pub fn all_positions(rules: RuleSet, seed: u64, kind: Kind, game: u64) -> Vec<Position> {
    let mut rng = generator(seed, kind, game);
    let positions = turn_starts(rules, &mut rng, |_| true, choose).collect();
    shuffled(positions, &mut rng)
}

/// The same pits, with seeds moved between the stores so that south's perfect play ends `margin` ahead.
pub fn with_margin(position: &Position, margin: i32, solver: &Solver) -> Option<Position> {
    let moved = (margin - solver.value(position)) / 2;
    let side = |side, gained: i32| {
        let [a, b, c, d, e, f, store] = position.half(side);
        Some([a, b, c, d, e, f, u8::try_from(i32::from(store) + gained).ok()?])
    };
    let changed = Position::new(side(Side::South, moved)?, side(Side::North, -moved)?, Side::South).ok();
    changed
        .map(|changed| changed.with_rules(position.rules()))
        .filter(|position| is_open(position) && is_close(position))
}

fn generator(seed: u64, kind: Kind, game: u64) -> Pcg32 {
    // An odd multiplier spreads neighbouring games over the generator's whole state.
    Pcg32::new(seed ^ game.wrapping_mul(0x9e37_79b9_7f4a_7c15), game << 4 | kind as u64)
}

fn turn_starts(
    rules: RuleSet,
    rng: &mut Pcg32,
    goes_on: fn(&Position) -> bool,
    choose: fn(&Position, &mut Pcg32) -> Option<Sowing>,
) -> impl Iterator<Item = Position> {
    let mut position = Position::start().with_rules(rules);
    let sow = move || choose(&position, rng).inspect(|sowing| position = sowing.after());
    std::iter::from_fn(sow)
        .take_while(move |sowing| !sowing.after().is_over() && goes_on(&sowing.after()))
        .filter(|sowing| !sowing.is_extra_move())
        .map(|sowing| if sowing.side() == Side::North { sowing.after() } else { sowing.after().mirrored() })
}

pub fn is_open(position: &Position) -> bool {
    Side::BOTH.iter().all(|&side| position.store(side) < 24)
}

pub fn is_close(position: &Position) -> bool {
    position.lead(Side::South).abs() <= WIDEST_LEAD
}

fn choose(position: &Position, rng: &mut Pcg32) -> Option<Sowing> {
    if rng.next_u32() % 8 < GREEDY_IN_EIGHT {
        return greedy(position);
    }
    let choice = rng.next_u32().checked_rem(position.legal_pits().count() as u32)?;
    position.sow(position.legal_pits().nth(choice as usize)?).ok()
}

/// The same, but thinking again, a few times, before opening a hoard for no gain.
fn choose_as_a_hoarder(position: &Position, rng: &mut Pcg32) -> Option<Sowing> {
    const SECOND_THOUGHTS: usize = 8;
    let hoard = plan::hoard(position);
    let wastes_it = |it: &Sowing| Some(it.pit()) == hoard && !it.is_extra_move() && it.capture().is_none();
    let mut thoughts = std::iter::from_fn(|| choose(position, rng)).take(SECOND_THOUGHTS);
    thoughts.find(|sowing| !wastes_it(sowing)).or_else(|| greedy(position))
}
