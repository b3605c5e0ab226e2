//! What the opening repertoire is worth, and the figures behind the robots' ratings.

use std::io::{self, Write};

use super::matches::{Match, Player, Starts};
use crate::game::Robot;
use crate::opening::Seat;
use crate::solver::Solver;

/// In quarters of a seed. An exact counter plays so few different games that one line can decide its score.
const LOOSELY: i32 = 7;

pub fn repertoire(games: u32, solver: &Solver, out: &mut dyn Write) -> io::Result<()> {
    writeln!(
        out,
        "\nThe repertoire: the score in percent of a player with the course's habits, over {games} games each"
    )?;
    writeln!(out, "{:<19} {:>17} {:>17}", "", "counting exactly", "counting loosely")?;
    writeln!(out, "{:<10} {:<8} {:>8} {:>8} {:>8} {:>8}", "against", "going", "without", "with", "without", "with")?;
    for robot in [Robot::Strong, Robot::Expert] {
        for seat in Seat::BOTH {
            let score = |(blur, knows_repertoire)| {
                let player = Player::Graduate { blur, knows_repertoire };
                format!(
                    "{:>8.1}",
                    Match::play(player, Player::Robot(robot), Starts::Seated(seat), games, solver).score()
                )
            };
            let scores = [(0, false), (0, true), (LOOSELY, false), (LOOSELY, true)].map(score);
            writeln!(out, "{:<10} {:<8} {}", robot.name(), seat.name(), scores.join(" "))?;
        }
    }
    Ok(())
}

pub fn ratings(games: u32, perfect_games: u32, solver: &Solver, out: &mut dyn Write) -> io::Result<()> {
    // Elo's curve, which Glicko-2 shares.
    let points = |percent: f64| 400.0 * (percent / (100.0 - percent)).log10();
    writeln!(out, "\nRating points: over the robot below, from fair openings; and of the first move, against itself")?;
    writeln!(out, "{:<10} {:>7} {:>10} {:>10} {:>10}", "robot", "rating", "over below", "measured", "first move")?;
    for &[below, robot] in Robot::ALL.array_windows() {
        let (player, is_perfect) = (Player::Robot(robot), robot == Robot::Perfect);
        let count = if is_perfect { perfect_games } else { games };
        if count == 0 {
            continue;
        }
        let measured = points(Match::play(player, Player::Robot(below), Starts::Fair, count, solver).score());
        let first_move = || points(Match::play(player, player, Starts::Seated(Seat::First), count, solver).score());
        let first_move = if is_perfect { String::new() } else { format!(" {:>10.0}", first_move()) };
        let (name, rating) = (robot.name(), robot.rating());
        writeln!(out, "{name:<10} {rating:>7} {:>10} {measured:>10.0}{first_move}", rating - below.rating())?;
    }
    Ok(())
}
