//! Works the opening repertoire's `book.txt` out from nothing.

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use crate::explain::fact::turn::Turn;
use crate::explain::perfect::PerfectLine;
use crate::explain::reason::TURNS_IN_SIGHT;
use crate::game::effort::Effort;
use crate::game::{Adviser, Game, Robot};
use crate::opening::{Entry, Seat};
use crate::rules::{Position, Sowing};
use crate::solver::Solver;

/// The turns that each robot is asked for in each position.
const SAMPLES: usize = 200;

/// The text of a book that answers so many of the opponent's turns.
pub fn book(solver: &Solver, turns: usize) -> String {
    let mut maker = Maker { solver, text: "# Made by `kalah repertoire`: see docs/openings.md.\n".to_owned() };
    for seat in Seat::BOTH {
        match seat {
            Seat::First => maker.learner_sows(Game::new(Position::start()), 1000, turns),
            Seat::Second => maker.opponent_sows(&Game::new(Position::start()), turns),
        }
    }
    maker.text
}

struct Maker<'a> {
    solver: &'a Solver,
    text: String,
}

impl Maker<'_> {
    fn learner_sows(&mut self, game: Game, per_mille: u16, turns: usize) {
        let position = game.end();
        let pit = |sowing: Sowing| {
            let value = self.solver.value_of(&sowing);
            (
                value,
                Game::new(position).followed_by(PerfectLine::for_turns(sowing, TURNS_IN_SIGHT, self.solver).sowings()),
            )
        };
        let entry = Entry { pits: position.sowings().map(pit).collect(), game, per_mille };
        self.text += &format!("{entry}\n");
        for sowing in position.sowings().filter(|sowing| entry.best().contains(&sowing.pit())) {
            let game = entry.game.followed_by(&[sowing]);
            if sowing.is_extra_move() { self.learner_sows(game, 1000, turns) } else { self.opponent_sows(&game, turns) }
        }
    }

    fn opponent_sows(&mut self, game: &Game, turns: usize) {
        let Some(turns_left) = turns.checked_sub(1) else { return };
        let chosen = self.robots_turns(&game.end());
        for turn in Turn::all(&game.end()) {
            let times = chosen.iter().filter(|&it| *it == turn).count();
            let per_mille = (1000 * times + chosen.len() / 2) / chosen.len();
            self.learner_sows(game.followed_by(turn.sowings()), per_mille as u16, turns_left);
        }
    }

    fn robots_turns(&self, position: &Position) -> Vec<Turn> {
        let (adviser, rng) = (Adviser::new(self.solver), &mut Pcg64Mcg::seed_from_u64(0));
        let turn = |robot: Robot| {
            let mut sow = |position: &Position| Some(robot.choose(position, &adviser, &Effort::default(), rng)?.sowing);
            Some(Turn::following(sow(position)?, sow))
        };
        Robot::ALL.repeat(SAMPLES).into_iter().filter_map(turn).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_rows_are_made_again() {
        let made = book(&Solver::new(), 0);
        let rows: Vec<&str> = made.lines().skip(1).collect();
        assert_eq!(rows, Entry::all()[..2].iter().map(Entry::to_string).collect::<Vec<_>>());
    }
}
