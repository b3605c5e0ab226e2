//! The figures behind the chapter on the middle game.

mod big_pits;
mod counts;
mod survey;

use std::io::{self, Write};

use super::habit::Habit;
use super::matches::{Match, Player, Starts};
use crate::game::Robot;
use crate::solver::{Options, Solver};

/// Solving every pit of every board is slow, so there is one surveyed game to so many in a match.
const GAMES_TO_A_SURVEYED_ONE: u32 = 5;

pub fn run(games: u32, options: &Options, out: &mut dyn Write) -> io::Result<()> {
    if games == 0 {
        return Ok(());
    }
    let solver = &Solver::with(options.clone());
    solver.prepare_table(&mut |_| {});
    writeln!(out, "\nThe middle game: the score in percent over {games} games from fair openings, judging by")?;
    writeln!(out, "{:<44} {:>10} {:>8} {:>8} {:>8}", "", "the stores", "careful", "strong", "expert")?;
    let [careful, strong, expert] = [Robot::Careful, Robot::Strong, Robot::Expert].map(Player::Robot);
    let rivals = [Player::Counter(Habit::Stores), careful, strong, expert];
    for habit in Habit::ALL {
        let [stores, careful, strong, expert] =
            rivals.map(|rival| Match::play(Player::Counter(habit), rival, Starts::Fair, games, solver).score());
        writeln!(out, "{:<44} {stores:>10.1} {careful:>8.1} {strong:>8.1} {expert:>8.1}", habit.name())?;
    }
    let surveyed = games.div_ceil(GAMES_TO_A_SURVEYED_ONE);
    let decisions = survey::decisions(surveyed, solver);
    writeln!(out, "\n{} decisions in {surveyed} games between players who count the reply loosely", decisions.len())?;
    counts::losses(&decisions, surveyed, out)?;
    counts::fit(&decisions, out)?;
    counts::features(&decisions, solver, out)?;
    big_pits::when_to_open(&decisions, out)?;
    big_pits::fates(&decisions, solver, out)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rough_score_beats_counting_the_stores() {
        let [rough, stores] = [Habit::RoughScore, Habit::Stores].map(Player::Counter);
        let score = Match::play(rough, stores, Starts::Fair, 400, &Solver::new()).score();
        assert!(score >= 62.0, "{score}");
    }
}
