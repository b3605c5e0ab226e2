//! The day's tournament: a few short games that follow from the date alone.
//!
//! Lines that people have shared depend on every choice made here, so none may ever change; a test holds samples. For
//! the same reason nothing here has a budget, a clock or a learned guess: only exact values and counting.

pub mod line;
#[cfg(test)]
mod tests;

use jiff::civil::Date;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::{Contest, Game, Opponent, Robot, Tally};
use crate::explain::fact::turn::greedy;
use crate::explain::player::lookahead::Sight;
use crate::rules::{Pit, Position, Side, Sowing};
use crate::solver::{Oracle, Solver};

/// The learner's side, which begins every game.
pub const YOU: Side = Side::South;
pub const GAMES: usize = 4;

/// Each robot, and how far it sees if not to the end.
const FIELD: [(Robot, Option<Sight>); GAMES] = [
    (Robot::Greedy, Some(Sight::turns(1))),
    (Robot::Careful, Some(Sight::turns(2))),
    (Robot::Strong, Some(Sight::turns(4).at_most(12))),
    (Robot::Perfect, None),
];

/// The seeds in the pits when a game begins: few enough to solve in a moment with no table.
const FEWEST_SEEDS: u8 = 20;
const MOST_SEEDS: u8 = 24;

/// One player's way through a day's games, finished or not. It always stops with that player to move.
#[derive(Clone)]
pub struct Run<'a> {
    pub date: Date,
    games: [Game; GAMES],
    solver: &'a Solver,
}

impl<'a> Run<'a> {
    pub fn new(date: Date, solver: &'a Solver) -> Run<'a> {
        Run { date, solver, games: std::array::from_fn(|number| Game::new(fair_position(date, number, solver))) }
    }

    /// The same games, not yet begun.
    #[must_use]
    pub fn afresh(&self) -> Run<'a> {
        Run { games: self.games.each_ref().map(|game| Game::new(game.start())), ..*self }
    }

    /// The same games, with these as the player's sowings. `None` if one of them cannot be made.
    pub fn replayed(&self, pits: &[Pit]) -> Option<Run<'a>> {
        let mut run = self.afresh();
        pits.iter().try_for_each(|&pit| run.sow(pit).map(drop)).map(|()| run)
    }

    /// The same games, with the perfect robot in the player's seat.
    #[must_use]
    pub fn played_perfectly(&self) -> Run<'a> {
        let game = |at: usize| perfect_game(self.date, FIELD[at].1, self.games[at].start(), self.solver);
        Run { games: std::array::from_fn(game), ..*self }
    }

    /// The index of the game in play; `None` once all are over.
    pub fn current(&self) -> Option<usize> {
        self.games.iter().position(|game| !game.end().is_over())
    }

    /// Sows for the player, and gives that sowing and the robot's answer. `None` if the pit cannot be sown.
    pub fn sow(&mut self, pit: Pit) -> Option<Vec<Sowing>> {
        let at = self.current()?;
        let mut sowings = vec![self.games[at].sow(pit).ok()?];
        while self.games[at].end().to_move() == Some(YOU.other()) {
            let answer = choice(self.date, FIELD[at].1, &self.games[at].end(), self.solver)?;
            sowings.extend(self.games[at].sow(answer.pit()));
        }
        Some(sowings)
    }

    pub fn games(&self) -> impl Iterator<Item = (Robot, &Game)> {
        FIELD.iter().map(|&(robot, _)| robot).zip(&self.games)
    }

    pub fn contest(&self, at: usize) -> Contest {
        Contest { coach: false, ..Contest::new(self.games[at].clone(), Opponent::Robot(FIELD[at].0), YOU) }
    }

    /// The player's sowings so far.
    pub fn pits(&self) -> Vec<Pit> {
        self.games.iter().flat_map(Game::sowings).filter(|sowing| sowing.side() == YOU).map(Sowing::pit).collect()
    }

    /// The player's seeds in each finished game.
    pub fn seeds(&self) -> Vec<u8> {
        self.games.iter().map(Game::end).filter(Position::is_over).map(|end| end.store(YOU)).collect()
    }

    pub fn score(&self) -> u16 {
        self.seeds().into_iter().map(u16::from).sum()
    }

    pub fn tally(&self) -> Tally {
        self.games.iter().fold(Tally::default(), |tally, game| tally.with(&game.end(), YOU))
    }
}

/// Among pits that look equal, the date and the position decide.
fn choice(date: Date, sight: Option<Sight>, position: &Position, solver: &Solver) -> Option<Sowing> {
    let mut equal = sight.map_or_else(|| solver.best_sowings(position), |sight| sight.favourites(position));
    equal.sort_by_key(Sowing::pit);
    one_of(&equal, &mut dice(&format!("{date} {position}")))
}

/// A game with the perfect robot in the player's seat.
fn perfect_game(date: Date, rival: Option<Sight>, start: Position, solver: &Solver) -> Game {
    Game::played(start, |position| choice(date, rival.filter(|_| position.mover() != YOU), position, solver))
}

/// A middle game that perfect play draws, in which the stores are close and the first choice matters. Against a robot
/// that can go wrong, perfect play wins it.
fn fair_position(date: Date, number: usize, solver: &Solver) -> Position {
    let (rival, dice) = (FIELD[number].1, &mut dice(&format!("{date} game {number}")));
    loop {
        let mut position = Position::start();
        while !position.is_over() && (position.seeds_in_play() > MOST_SEEDS || position.mover() != YOU) {
            let any = one_of(&position.sowings().collect::<Vec<_>>(), dice);
            let sowing = if dice.next_u32().is_multiple_of(2) { any } else { greedy(&position) };
            position = sowing.map_or(position, |sowing| sowing.after());
        }
        let pits = position.legal_pits().count();
        let is_even = position.seeds_in_play() >= FEWEST_SEEDS
            && position.lead(YOU).abs() <= 3
            && Side::BOTH.iter().all(|&side| position.seeds_at_home(side) >= 8);
        let is_level = || solver.value(&position) == 0 && 2 * solver.best_sowings(&position).len() <= pits;
        let can_be_won = || rival.is_none() || perfect_game(date, rival, position, solver).end().lead(YOU) > 0;
        if is_even && pits >= 4 && is_level() && can_be_won() {
            return position;
        }
    }
}

/// The generator and this way of seeding it give the same numbers on every platform and in every version.
fn dice(seed: &str) -> Pcg64Mcg {
    Pcg64Mcg::seed_from_u64(crc32fast::hash(seed.as_bytes()).into())
}

/// `rand`'s own ways of choosing may change between its versions.
fn one_of(sowings: &[Sowing], dice: &mut Pcg64Mcg) -> Option<Sowing> {
    sowings.get(dice.next_u32().checked_rem(sowings.len() as u32)? as usize).copied()
}
