//! Seeded games between robots and simulated people.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::habit::Habit;
use crate::explain::fact::holding::is_ending;
use crate::explain::fact::turn::greedy;
use crate::explain::player::lookahead::Sight;
use crate::game::effort::Effort;
use crate::game::{Adviser, Game, Robot, Tally, fair};
use crate::opening::{self, Card, Entry, Seat};
use crate::rules::{Position, Side, Sowing};
use crate::solver::Solver;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Player {
    /// Fresh from the rule lessons: takes an extra move or else the most seeds, and looks no further.
    Novice,
    /// Has taken the course: opens 3-6, answers that with 2-1, counts each turn less the best reply, and counts
    /// holdings in an ending. Each count may be out by `blur` quarters of a seed.
    Graduate {
        blur: i32,
        knows_repertoire: bool,
    },
    /// Counts each turn and the best reply exactly: by this habit, and by holdings in an ending.
    Counter(Habit),
    Robot(Robot),
}

impl Player {
    pub fn name(self) -> &'static str {
        match self {
            Player::Novice => "(novice)",
            Player::Graduate { .. } | Player::Counter(_) => "(course)",
            Player::Robot(robot) => robot.name(),
        }
    }

    fn choose(self, position: &Position, adviser: &Adviser, rng: &mut Pcg64Mcg) -> Option<Sowing> {
        match self {
            Player::Novice => greedy(position),
            Player::Graduate { blur, knows_repertoire } => recalled(position, knows_repertoire).or_else(|| {
                let sight = if is_ending(position) { Sight::turns(2).counting_on_sweep() } else { Sight::turns(2) };
                let mut sowings: Vec<Sowing> = position.sowings().collect();
                sowings.shuffle(rng);
                sowings.into_iter().max_by_key(|sowing| sight.score(sowing) + rng.random_range(0..=blur))
            }),
            Player::Counter(habit) => {
                let habit = if is_ending(position) { Habit::Holding } else { habit };
                let mut sowings: Vec<Sowing> = position.sowings().collect();
                sowings.shuffle(rng);
                sowings.into_iter().max_by_key(|sowing| habit.score(sowing))
            }
            Player::Robot(robot) => Some(robot.choose(position, adviser, &Effort::default(), rng)?.sowing),
        }
    }
}

/// The sowing that is known by heart. In the book south begins, so a game that north began is looked up mirrored.
fn recalled(position: &Position, knows_repertoire: bool) -> Option<Sowing> {
    static CARDS: LazyLock<Vec<Card>> =
        LazyLock::new(|| Seat::BOTH.into_iter().flat_map(|seat| opening::tree(seat, &|_, _| false)).collect());
    let entry = Entry::at(position).or_else(|| Entry::at(&position.mirrored()))?;
    let is_taught = |card: &&Card| knows_repertoire || ["", "36"].contains(&&*card.entry.game.written("", ","));
    let mut known = CARDS.iter().filter(is_taught).flat_map(|card| card.turn.sowings());
    position.sow(known.find(|sowing| sowing.before() == entry.position())?.pit()).ok()
}

/// Where the games of a match begin.
#[derive(Clone, Copy)]
pub enum Starts {
    /// At the start, with the player moving first in the games with an even number.
    Alternating,
    Seated(Seat),
    /// At fair openings, the first move alternating.
    Fair,
}

/// How one player fared against another.
pub struct Match {
    pub tally: Tally,
    pub slowest: Duration,
    /// In the games in which it moved first.
    pub fewest_seeds: u8,
}

impl Match {
    pub fn play(player: Player, rival: Player, starts: Starts, games: u32, solver: &Solver) -> Match {
        let mut result = Match { tally: Tally::default(), slowest: Duration::ZERO, fewest_seeds: u8::MAX };
        for number in 0..games {
            let (game, slowest) = seeded_game(player, rival, starts, number, solver);
            result.tally = result.tally.with(&game.end(), Side::South);
            result.slowest = result.slowest.max(slowest);
            if game.start().mover() == Side::South {
                result.fewest_seeds = result.fewest_seeds.min(game.end().store(Side::South));
            }
        }
        result
    }

    /// In percent, a draw counting a half.
    pub fn score(&self) -> f64 {
        100.0 * (f64::from(self.tally.won) + f64::from(self.tally.drawn) / 2.0) / f64::from(self.tally.games().max(1))
    }
}

/// A game, and south's slowest answer in it.
pub fn seeded_game(south: Player, north: Player, starts: Starts, number: u32, solver: &Solver) -> (Game, Duration) {
    let (adviser, rng) = (Adviser::new(solver), &mut Pcg64Mcg::seed_from_u64(number.into()));
    let by_turns = Side::BOTH[number as usize % 2];
    let start = match starts {
        Starts::Alternating => Position::start().with_mover(by_turns),
        Starts::Seated(seat) => Position::start().with_mover(seat.side()),
        Starts::Fair => fair::opening(by_turns, rng),
    };
    let mut slowest = Duration::ZERO;
    let game = Game::played(start, |position| {
        let (began, is_south) = (Instant::now(), position.to_move()? == Side::South);
        let sowing = if is_south { south } else { north }.choose(position, &adviser, rng);
        if is_south {
            slowest = slowest.max(began.elapsed());
        }
        sowing
    });
    (game, slowest)
}
