//! Each fact is checked against the board, by another route than the one that found it.

use proptest::prelude::*;

use super::chain::{Lack, Spoiling, ready_pits, spoiled_pits};
use super::holding::{holding, transfer};
use super::landing::{Landing, goes_round, seeds_given};
use super::threat::{Defence, Threat};
use super::turn::{Turn, captured, greedy, most, taken};
use super::waiting::{extra_moves_add_waits, is_outwaited, stays_home, waiting_moves};
use crate::explain::player::lookahead::Sight;
use crate::rules::{Pit, Place, Position, RuleSet, Side, Sowing};
use crate::testing::{position, positions, seeded};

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
    assert_eq!(waiting_moves([1, 0, 0, 0, 0, 0], RuleSet::Standard), 5);
    assert_eq!(waiting_moves([0, 0, 0, 1, 1, 9], RuleSet::Standard), 3);
    assert_eq!(waiting_moves([0, 0, 0, 2, 0, 0], RuleSet::Standard), 2);
    assert_eq!(waiting_moves([6, 5, 4, 3, 2, 1], RuleSet::Standard), 0);
    assert_eq!(waiting_moves([0, 0, 1, 0, 2, 0], RuleSet::Standard), 2, "a seed that joins a full pit is stuck there");
}

#[test]
fn an_extra_move_can_open_up_more_waiting_moves() {
    assert!(extra_moves_add_waits(&position("0,0,0,1,0,6,19/0,0,0,2,2,0,18 n")));
    assert!(!extra_moves_add_waits(&position("0,0,0,1,0,6,19/0,0,0,2,0,0,20 n")));
}

#[test]
fn the_greedy_rule_takes_the_nearest_extra_move_then_the_most_seeds() {
    let choice = |text| greedy(&position(text)).unwrap().pit();
    assert_eq!(choice("1,0,4,0,2,0,0/1,1,1,1,9,1,0"), pit(5));
    assert_eq!(choice("1,0,0,0,4,4,0/1,1,1,1,9,1,0"), pit(1));
    assert_eq!(choice("1,1,1,5,4,0,0/1,1,1,1,9,1,0"), pit(5));
}

#[test]
fn being_outwaited_allows_for_extra_moves_and_for_the_end_of_the_game() {
    let is_south = |text| is_outwaited(&position(text), Side::South);
    assert!(is_south("0,0,0,0,1,3,20/0,0,1,0,0,0,23 s"));
    assert!(!is_south("0,1,0,0,0,3,20/0,0,0,1,0,0,23 s"));
    assert!(!is_south("0,0,0,0,2,1,21/1,0,0,0,0,0,23 s"), "the chain empties the side with no gift");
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
    fn a_capture_that_lacks_nothing_can_be_made_at_once(start in positions(30)) {
        for turn in Turn::all(&start).iter().filter(|turn| turn.captured() > 0) {
            let (attack, lack) = (turn.last(), Lack::of(&turn.last(), &start));
            let at_once = start.sow(attack.pit()).is_ok_and(|it| it.seeds() == attack.seeds() && it.capture().is_some());
            prop_assert_eq!(lack.count.is_eq() && !lack.is_blocked, at_once);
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
                Some(Defence::Captured(_)) => prop_assert!(false, "only a turn can capture"),
                None => prop_assert!(still_works || replayed.is_none()),
            }
        }
    }

    #[test]
    fn only_gifts_and_captures_change_a_holding(start in positions(40)) {
        for sowing in start.sowings() {
            let change = i32::from(taken(&sowing)) - i32::from(seeds_given(&sowing));
            prop_assert_eq!(Side::BOTH.map(|side| transfer(&sowing, side) * if side == sowing.side() { 1 } else { -1 }), [change; 2]);
            prop_assert_eq!(holding(&sowing.after(), Side::South) + holding(&sowing.after(), Side::North), 48);
        }
    }

    #[test]
    fn a_spoiling_blames_only_a_pit_that_the_plan_needs(start in positions(30)) {
        let side = start.mover();
        for plan in Turn::all(&start) {
            for wrong in start.sowings().filter(|wrong| wrong.is_extra_move() && *wrong != plan.first()) {
                for spoiling in Spoiling::all(&wrong, &plan) {
                    match spoiling {
                        Spoiling::FillsLanding(pit) => {
                            prop_assert_eq!(plan.last().capture().map(|capture| capture.landing), Some(pit));
                            prop_assert!(start.seeds(side, pit) == 0 && wrong.after().seeds(side, pit) > 0);
                        }
                        Spoiling::Overfills { planned, .. } | Spoiling::Crowds { planned } => {
                            prop_assert!(plan.sowings().contains(&planned));
                            prop_assert!(wrong.path().any(|place| place == Place::Pit(side, planned.pit())));
                        }
                        Spoiling::TooEarly { planned } => prop_assert!(plan.sowings().contains(&planned) && planned.pit() == wrong.pit()),
                    }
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
