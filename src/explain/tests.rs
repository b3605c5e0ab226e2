//! Each fact is checked against the board, by another route than the one that found it.

use std::sync::LazyLock;

use proptest::prelude::*;

use super::chain::{Preparation, ready_pits, spoiled_pits};
use super::ending::{Playout, stays_home, waiting_moves};
use super::landing::{Landing, goes_round, seeds_given};
use super::lookahead::Sight;
use super::mistake::{Mistake, Reason};
use super::threat::{Defence, Threat};
use super::turn::{Turn, captured, greedy, most};
use crate::rules::{Pit, Place, Position, Side, Sowing};
use crate::solver::Solver;
use crate::testing::{position, positions, seeded};

static SOLVER: LazyLock<Solver> = LazyLock::new(Solver::new);

fn pit(number: u8) -> Pit {
    Pit::new(number).unwrap()
}

fn plain_lookahead(sowing: &Sowing, turns: u8) -> i32 {
    let best = |turns| sowing.after().sowings().map(|next| plain_lookahead(&next, turns)).max();
    let here = 4 * sowing.after().lead(sowing.side());
    match (sowing.is_extra_move(), turns) {
        (true, _) => best(turns).unwrap(),
        (false, 1) => here,
        (false, _) => best(turns - 1).map_or(here, |reply| -reply),
    }
}

#[test]
fn waiting_moves_are_counted_nearest_the_store_first() {
    assert_eq!(waiting_moves([1, 0, 0, 0, 0, 0]), 5);
    assert_eq!(waiting_moves([0, 0, 0, 1, 1, 9]), 3);
    assert_eq!(waiting_moves([0, 0, 0, 2, 0, 0]), 2);
    assert_eq!(waiting_moves([6, 5, 4, 3, 2, 1]), 0);
    assert_eq!(waiting_moves([0, 0, 1, 0, 2, 0]), 2, "a seed that joins a full pit is stuck there");
}

#[test]
fn the_greedy_rule_takes_the_nearest_extra_move_then_the_most_seeds() {
    let choice = |text| greedy(&position(text)).unwrap().pit();
    assert_eq!(choice("1,0,4,0,2,0,0/1,1,1,1,9,1,0"), pit(5));
    assert_eq!(choice("1,0,0,0,4,4,0/1,1,1,1,9,1,0"), pit(1));
    assert_eq!(choice("1,1,1,5,4,0,0/1,1,1,1,9,1,0"), pit(5));
}

#[test]
fn a_blunder_is_told_with_its_punishment_and_its_cost() {
    let sowing = position("0,7,0,1,0,0,18/0,0,2,0,0,1,19 s").sow(pit(4)).unwrap();
    let mistake = Mistake::of(&*SOLVER, &sowing).unwrap();
    assert!(mistake.text().starts_with("Pit 4 leaves your pit 2 open. They then sow their pit"), "{}", mistake.text());
    assert!(mistake.text().contains("land in their empty pit 5 and capture 8"), "{}", mistake.text());
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn landings_match_the_board(start in positions(40)) {
        for sowing in start.sowings() {
            let side = sowing.side();
            let (mine, theirs) = (sowing.row_before_sweep(side), sowing.row_before_sweep(side.other()));
            match Landing::of(&sowing) {
                Landing::Store => prop_assert_eq!(sowing.seeds() % 13, sowing.pit().distance_to_store()),
                Landing::Captures(capture) => prop_assert_eq!(theirs[capture.landing.opposite().index()], 0),
                Landing::Occupied(pit) => prop_assert!(mine[pit.index()] > 1),
                Landing::NothingOpposite(pit) => prop_assert_eq!((mine[pit.index()], theirs[pit.opposite().index()]), (1, 0)),
                Landing::Across(pit) => prop_assert!(theirs[pit.index()] > start.seeds(side.other(), pit)),
            }
            let taken = sowing.capture().map_or(0, |capture| capture.taken);
            prop_assert_eq!(theirs.iter().sum::<u8>() + taken, start.seeds_at_home(side.other()) + seeds_given(&sowing));
            prop_assert_eq!(stays_home(&sowing), !sowing.path().any(|place| place == Place::Store(side)));
            prop_assert_eq!(goes_round(&sowing), sowing.path().any(|place| place == Place::Pit(side, pit(1))));
        }
    }

    #[test]
    fn spoiled_pits_were_ready_and_gained_a_seed(start in positions(30)) {
        for sowing in start.sowings() {
            for pit in spoiled_pits(&sowing) {
                prop_assert!(ready_pits(&start).contains(&pit));
                prop_assert!(sowing.after().seeds(sowing.side(), pit) > start.seeds(sowing.side(), pit));
            }
        }
    }

    #[test]
    fn preparations_are_done_by_the_turn_itself(start in positions(30)) {
        for turn in Turn::all(&start) {
            let earlier = &turn.pits()[..turn.pits().len() - 1];
            match Preparation::of(&turn) {
                Some(Preparation::Cleared(pit)) => prop_assert!(earlier.contains(&pit)),
                Some(Preparation::Recounted { pit, from, to }) => {
                    prop_assert_eq!(start.seeds(start.mover(), pit), from);
                    prop_assert!(turn.sowings().iter().any(|sowing| (sowing.pit(), sowing.seeds()) == (pit, to)));
                    prop_assert!(from < to || earlier.contains(&pit), "a pit shrinks only by being sown");
                }
                None => {}
            }
        }
    }

    #[test]
    fn a_threat_is_the_biggest_capture_and_a_defence_stops_it(start in positions(30)) {
        let attacker = start.mover().other();
        let threat = Threat::by(attacker, &start);
        prop_assert_eq!(threat.as_ref().map_or(0, |t| t.turn.captured()), most(&start.with_mover(attacker), captured));
        let Some(threat) = threat else { return Ok(()) };
        for later in Turn::all(&start).iter().map(Turn::after).filter(|later| !later.is_over()) {
            let replayed = Turn::all(&later).into_iter().find(|turn| turn.pits() == threat.turn.pits());
            let still_works = replayed.as_ref().is_some_and(|turn| {
                turn.last().capture().is_some_and(|capture| capture.landing == threat.landing)
            });
            match threat.defence_in(&later) {
                Some(Defence::Emptied(pit)) => prop_assert!(!still_works && later.seeds(attacker.other(), pit) == 0),
                Some(Defence::Filled(pit)) => prop_assert!(!still_works && pit == threat.landing),
                Some(Defence::Recounted { pit, from, to }) => {
                    prop_assert!(from != to && later.seeds(attacker, pit) != start.seeds(attacker, pit));
                }
                None => prop_assert!(still_works || replayed.is_none()),
            }
        }
    }

    #[test]
    fn a_playout_adds_up_to_the_exact_final_score(start in positions(14)) {
        for sowing in start.sowings() {
            let playout = Playout::after(&[sowing], &*SOLVER);
            let total = |side: Side| {
                let first = if side == sowing.side() { sowing.banked() } else { 0 };
                i32::from(start.store(side) + first + playout.captured_later(side) + playout.sown_later(side) + playout.swept(side))
            };
            prop_assert_eq!(total(sowing.side()) - total(sowing.side().other()), SOLVER.value_of(&sowing));
            prop_assert_eq!(total(Side::South) + total(Side::North), 48);
        }
    }

    #[test]
    fn a_mistake_has_a_true_reason_and_a_perfect_refutation(start in positions(20)) {
        for sowing in start.sowings() {
            let loss = SOLVER.value(&start) - SOLVER.value_of(&sowing);
            let Some(mistake) = Mistake::of(&*SOLVER, &sowing) else {
                prop_assert_eq!(loss, 0);
                continue;
            };
            prop_assert_eq!(mistake.cost.seeds() * 2, loss);
            let line = mistake.refutation();
            prop_assert_eq!(line[0], sowing);
            for pair in line.windows(2) {
                prop_assert_eq!(pair[0].after(), pair[1].before());
                prop_assert_eq!(SOLVER.value_of(&pair[1]), SOLVER.value(&pair[1].before()));
            }
            let (played, best) = (&mistake.played, &mistake.best);
            let reply = |turn: &Option<Turn>| turn.as_ref().map_or((0, 0), |turn| (turn.banked(), turn.captured()));
            prop_assert_eq!(SOLVER.value_of(&best.turn.first()), SOLVER.value(&start));
            match mistake.reason {
                Reason::AllowsCapture => prop_assert!(reply(&played.reply).1 > reply(&best.reply).1),
                Reason::AllowsChain => prop_assert!(reply(&played.reply).0 > reply(&best.reply).0),
                Reason::MissesCapture => prop_assert!(best.turn.captured() > played.turn.captured()),
                Reason::MissesChain => prop_assert!(best.turn.banked() > played.turn.banked()),
                Reason::Ending(playout) | Reason::Later(playout) => {
                    prop_assert!(playout.sowings().last().unwrap().after().is_over());
                }
            }
        }
    }

    #[test]
    fn pruning_does_not_change_what_a_player_sees(start in positions(30)) {
        let best = start.sowings().map(|sowing| plain_lookahead(&sowing, 2)).max().unwrap();
        let expected: Vec<Sowing> = start.sowings().rev().filter(|sowing| plain_lookahead(sowing, 2) == best).collect();
        prop_assert_eq!(Sight::turns(2).score(&expected[0]), best);
        prop_assert_eq!(Sight::turns(2).favourites(&start), expected);
    }
}

#[test]
fn a_finished_game_threatens_nothing() {
    let over: Position = position("0,0,0,0,0,0,24/0,0,0,0,0,0,24");
    assert_eq!(Threat::by(Side::North, &over), None);
}
