//! How many mistakes get a reason, and whether every sentence is true, in games between players who count the reply.

use std::collections::BTreeMap;
use std::io::Write;
use std::ops::RangeInclusive;

use rayon::prelude::*;

use super::matches::{Player, Starts, seeded_game};
use crate::explain::checker::{Checked, check_critic, check_mistake};
use crate::explain::reason::{Critic, Idea, Mistake};
use crate::game::Game;
use crate::solver::{Oracle, Solver};

/// Each count may be out by nearly two seeds, so the player sometimes slips and the games vary.
const PLAYER: Player = Player::Graduate { blur: 7, knows_repertoire: false };
const MIDDLE_GAME: RangeInclusive<u8> = 17..=44;
const LEAST_COST: i32 = 2;

fn game(number: u32, solver: &Solver) -> Game {
    seeded_game(PLAYER, PLAYER, Starts::Fair, number, solver).0
}

/// The mistakes of two seeds or more. The last comes first, so that each position finds the later ones in the cache.
fn mistakes(game: &Game, seeds: RangeInclusive<u8>, solver: &Solver) -> Vec<Mistake> {
    let sowings = game.sowings().iter().rev().filter(|it| seeds.contains(&it.before().seeds_in_play()));
    let costly = sowings.filter(|it| !solver.achieves(it, Oracle::value(solver, &it.before()) - 2 * LEAST_COST + 1));
    costly.filter_map(|sowing| Mistake::of(solver, sowing)).collect()
}

/// The blame for a mistake, and every other blame, hint and praise on its board.
fn check(mistake: &Mistake, solver: &Solver) -> Checked {
    let position = mistake.sowing().before();
    let checked = check_mistake(mistake, &solver.best_sowings(&position), solver)
        .and_then(|()| check_critic(&Critic::of_perfect_play(&position, solver), solver));
    checked.map_err(|fault| format!("in {position}, {fault}"))
}

pub fn run(games: u32, solver: &Solver, out: &mut dyn Write) -> anyhow::Result<()> {
    let checked = |number| {
        let mistakes = mistakes(&game(number, solver), 0..=u8::MAX, solver);
        mistakes.iter().try_for_each(|mistake| check(mistake, solver)).map(|()| mistakes)
    };
    let checked: Result<Vec<_>, _> = (0..games).into_par_iter().map(checked).collect();
    let mistakes = checked.map_err(|fault| anyhow::anyhow!("a sentence fails the checker: {fault}"))?.concat();
    let mut counts: BTreeMap<Option<Idea>, usize> = BTreeMap::new();
    for mistake in mistakes.iter().filter(|it| MIDDLE_GAME.contains(&it.sowing().before().seeds_in_play())) {
        *counts.entry(mistake.idea()).or_default() += 1;
    }
    let all: usize = counts.values().sum();
    let reasoned = all - counts.remove(&None).unwrap_or(0);
    let (share, (least, most)) = (100.0 * reasoned as f64 / all.max(1) as f64, MIDDLE_GAME.into_inner());
    writeln!(out, "\nReasons: {games} games from fair openings, between players who count the reply")?;
    writeln!(out, "Every sentence on the boards of {} mistakes passes the checker.", mistakes.len())?;
    writeln!(
        out,
        "Of {all} mistakes of {LEAST_COST} seeds or more, with {least} to {most} in the pits, {reasoned} have an idea ({share:.1}%):"
    )?;
    counts.iter().try_for_each(|(idea, count)| Ok(writeln!(out, "{count:>5} {}", idea.map_or("", Idea::name))?))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Fuller boards take far longer to solve, so those are left to the benchmark.
    const QUICK: RangeInclusive<u8> = 0..=34;

    #[test]
    fn every_event_is_true_in_200_games_between_players_who_count_the_reply() {
        let solver = Solver::new();
        solver.prepare_table(&mut |_| {});
        let checked = |number| {
            let mistakes = mistakes(&game(number, &solver), QUICK, &solver);
            mistakes.iter().for_each(|mistake| assert_eq!(check(mistake, &solver), Ok(())));
            mistakes.iter().filter_map(Mistake::idea).collect::<Vec<_>>()
        };
        let ideas: Vec<Idea> = (0..200).into_par_iter().flat_map(checked).collect();
        use Idea::*;
        for idea in [Overflow, ShortPits, Starving, KeepBigPit, OpenBigPit, ForceOpen] {
            assert!(ideas.contains(&idea), "no mistake has {idea:?}");
        }
    }
}
