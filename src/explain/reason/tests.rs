//! Every reason is held against the board and the bare solver, by another route than the one that found it.

use std::sync::LazyLock;

use proptest::prelude::*;

use super::*;
use crate::explain::english::Voice;
use crate::explain::fact::holding::{is_ending, transfer};
use crate::explain::fact::trap::{capture_left, unavoidable_loss, unstoppable};
use crate::explain::fact::turn::{captured, most, most_from};
use crate::explain::perfect::PerfectLine;
use crate::rules::{Position, RuleSet, Side, Sowing};
use crate::solver::{Oracle, Solver};
use crate::testing::{assert_one_sentence, position, positions, seeded};

static SOLVER: LazyLock<Solver> = LazyLock::new(Solver::new);

/// Panics unless what the fault says of the wrong pit is untrue of `right`, and each figure that it quotes is the
/// better for `right`.
pub fn assert_separates(fault: &Fault, right: &Sowing, oracle: &dyn Oracle) {
    let (wrong, side, turns) = (&fault.turn, right.side(), Turn::all_from(*right));
    let some_turn = |test: &dyn Fn(&Turn) -> bool| turns.iter().any(test);
    let line = || PerfectLine::to_the_end(&[*right], oracle);
    let wins = |race: &Option<Race>| {
        race.is_none_or(|race| {
            let after_right = Race::of(&line().position_after(0), side);
            race == Race::of(&wrong.after(), side) && race.lead() < 0 && after_right.lead() >= 0
        })
    };
    let trapped =
        |it: &Position| if fault.count == Count::Stores { unstoppable(it).into() } else { unavoidable_loss(it) };
    let separates = match &fault.reason {
        Reason::CaptureAllowed { threat, right: smaller, .. } => {
            let spares_it = |turn: &Turn| !Threat::targets(side.other(), &turn.after()).contains(&threat.prey());
            threat.turn.first().before() == wrong.after()
                && capture_left(right) < capture_left(&wrong.first())
                && smaller.map_or_else(|| some_turn(&spares_it), |size| size < threat.turn.captured())
        }
        Reason::CaptureMissed { right: capture } => {
            (most_from(&wrong.first(), captured) + 1..=most_from(right, captured)).contains(&capture.turn.captured())
        }
        Reason::ChainAllowed { reply, right: allowed, .. } => {
            *allowed < reply.banked() && some_turn(&|turn| most(&turn.after(), Sowing::banked) <= *allowed)
        }
        Reason::ChainMissed { right: chain } => {
            right.is_extra_move() && (wrong.banked() + 1..=most_from(right, Sowing::banked)).contains(&chain.banked())
        }
        Reason::FallsShort { gets, right: goal, needs_extra_move, .. } => {
            gets < goal && !wrong.first().is_extra_move() && (right.is_extra_move() || !needs_extra_move)
        }
        Reason::WrongOrder { gets, right: could, spoiling, .. } => {
            let is_spared = match *spoiling {
                Some(Spoiling::FillsLanding(pit)) => right.after().seeds(side, pit) == 0,
                Some(Spoiling::Overfills { planned, to }) => right.after().seeds(side, planned.pit()) < to,
                _ => true,
            };
            gets < could && is_spared
        }
        Reason::PoorExchange { reply, .. } => {
            let net = |banked: u8, reply: u8| i32::from(banked) - i32::from(reply);
            some_turn(&|turn| net(turn.banked(), most(&turn.after(), Sowing::banked)) > net(wrong.banked(), *reply))
        }
        Reason::TrapAllowed { reply, loss, .. } => {
            let is_safe = |reply: &Turn| reply.given() > 0 || trapped(&reply.after()) < i32::from(*loss);
            trapped(&reply.after()) == i32::from(*loss)
                && some_turn(&|turn| Turn::all(&turn.after()).iter().all(is_safe))
        }
        Reason::TrapMissed { loss, .. } => {
            let sets = |turn: &Turn| trapped(&turn.after()) >= i32::from(*loss);
            some_turn(&sets) && !Turn::all_from(wrong.first()).iter().any(sets)
        }
        Reason::NextTurn { gets, .. } => {
            PerfectLine::for_turns(*right, 3, oracle).turn(2).is_some_and(|next| next.banked() > *gets)
        }
        Reason::RelayAllowed { reply, right: allowed } => {
            let is_safer = |turn: &Turn| Turn::all(&turn.after()).iter().all(|it| it.gain() <= i32::from(*allowed));
            reply.first().before() == wrong.after() && reply.gain() > i32::from(*allowed) && some_turn(&is_safer)
        }
        Reason::RelayMissed { right: gain, .. } => {
            let gains = |turn: &Turn| turn.gain() >= i32::from(*gain);
            some_turn(&gains) && !Turn::all_from(wrong.first()).iter().any(gains)
        }
        Reason::NotQuiet => right.capture().is_none() && !right.is_extra_move(),
        Reason::TrapEscaped { left, .. } => unstoppable(&right.after()) > *left,
        Reason::Gift { right: given, .. } => *given < wrong.given() && some_turn(&|turn| turn.given() <= *given),
        Reason::Feeding { to, .. } => {
            line().first_turn().given() == 0 && Race::of(&line().position_after(0), side).theirs < *to
        }
        Reason::ForcedGift { race, gift, is_piled, .. } => {
            let is_smaller =
                line().position_after(0).seeds(side, gift.sowing.pit()) < fault.seeds_left_in(gift.sowing.pit());
            wins(race)
                && (is_smaller || !is_piled)
                && line().transfers().all(|it| it.turn == 0 || !it.is_gift() || it.seeds > gift.seeds)
        }
        Reason::TheirGiftMissed { race, .. } => wins(race) && line().transfers().any(|it| it.is_gift() && it.seeds > 0),
        Reason::TooSoon { turn, holds, .. } => {
            line().last_turn_of_game() > Some(*turn) && line().last_holding() > *holds
        }
        Reason::TooLate { turn, holds, .. } => {
            line().last_turn_of_game() <= Some(*turn) && line().last_holding() >= *holds
        }
    };
    assert!(separates, "{}: not against pit {}: {}", right.before(), right.pit(), fault.sentence(Voice::MOVER));
}

/// The places of the transfers in the perfect line that has the fewest and earliest, found by trying them all.
fn simplest_by_trying_all(position: &Position) -> Vec<usize> {
    let lines = SOLVER.best_sowings(position).into_iter().map(|sowing| {
        let later = simplest_by_trying_all(&sowing.after()).into_iter().map(|at| at + 1);
        (transfer(&sowing, Side::South) != 0).then_some(0).into_iter().chain(later).collect::<Vec<usize>>()
    });
    lines.min_by_key(|places| (places.len(), places.clone())).unwrap_or_default()
}

fn mistake(text: &str, pit: u8) -> Mistake {
    let start = position(text);
    let standard = Standard::of_goal(&start, SOLVER.value(&start), &*SOLVER);
    standard.judge(&start.sow(Pit::new(pit).unwrap()).unwrap()).unwrap()
}

#[test]
fn each_idea_of_an_ending_is_found_and_told() {
    let examples = [
        ("1,2,2,0,4,0,16/0,4,0,0,0,0,19", 5, Idea::Gift, "You hold 25 and can spare only 1, but pit 5 hands them 2."),
        ("0,9,1,2,0,0,15/1,2,0,1,0,0,17", 3, Idea::HoardTarget, "your hoard in pit 2"),
        ("0,0,4,0,3,0,18/0,0,0,3,2,0,18", 3, Idea::ForcedGift, "grows your pit 5 to 5"),
        ("2,0,0,0,1,0,17/2,0,0,1,4,2,19", 1, Idea::TheirForcedGift, "5 waiting moves to their 6"),
        ("0,0,0,3,4,0,23/0,0,0,0,1,1,16", 5, Idea::Feeding, "feeds their pit 2, which then takes 3 from your pit 4"),
        ("0,1,3,0,1,0,19/0,0,1,1,0,0,22", 5, Idea::Escape, "leaves your pit 2 under threat"),
        ("0,2,2,0,0,0,20/1,0,1,0,1,0,21", 3, Idea::CaptureAllowed, "lets them take 1 from your pit 5"),
        ("0,1,0,0,1,1,18/4,1,1,0,1,0,20", 2, Idea::Capture, "passes up taking 4 from their pit 1"),
        ("1,0,0,0,0,1,19/0,0,0,0,1,4,22", 6, Idea::TooSoon, "ends the game with you holding only 22"),
        ("0,0,0,0,2,2,22/0,0,0,0,0,1,21", 6, Idea::TooLate, "end the game this turn holding 24"),
    ];
    for (text, pit, idea, words) in examples {
        let told = mistake(text, pit).explanation(Side::South);
        assert!(told.idea == Some(idea) && told.summary.contains(words), "{text}: {told:?}");
    }
}

#[test]
fn where_no_idea_separates_the_pits_there_is_said_to_be_no_short_reason() {
    let told = mistake("0,2,0,1,0,0,35/0,1,2,0,1,2,4 n", 6).explanation(Side::North);
    assert!(told.idea.is_none() && told.summary.contains("no short reason"), "{told:?}");
}

#[test]
fn an_opponents_mistake_is_told_from_the_other_side() {
    let told = mistake("0,9,1,2,0,0,15/1,2,0,1,0,0,17", 3).explanation(Side::North);
    assert!(
        told.summary.starts_with("Their pit 3 leaves their hoard in pit 2 under threat: you sow your pit 4"),
        "{told:?}"
    );
}

#[test]
fn the_manual_lists_every_idea_with_its_lesson() {
    let rows = include_str!("../../../docs/learners/reasons.md").lines().filter(|row| row.starts_with("| `"));
    let listed: Vec<_> = rows.filter_map(|row| Some((row.split('`').nth(1)?, row.split('`').nth(3)?))).collect();
    assert_eq!(listed, Idea::ALL.map(|idea| (idea.name(), idea.lesson())));
}

proptest! {
    #![proptest_config(seeded(2400))]

    #[test]
    fn a_mistake_has_a_perfect_refutation_and_one_sentence_that_separates(start in prop_oneof![
        3 => positions(22),
        1 => positions(20).prop_map(|it| it.with_rules(RuleSet::EmptyCapture)),
        1 => positions(20).prop_map(|it| it.with_rules(RuleSet::Avalanche)),
    ]) {
        let value = SOLVER.value(&start);
        for standard in [Standard::of_perfect_play(&start, &*SOLVER), Standard::of_goal(&start, value, &*SOLVER)] {
            for sowing in start.sowings() {
                let Some(mistake) = standard.judge(&sowing) else {
                    prop_assert_eq!(SOLVER.value_of(&sowing), value);
                    assert_one_sentence(&standard.hint(&sowing));
                    assert_one_sentence(&standard.praise(&sowing, String::new()).summary);
                    continue;
                };
                prop_assert_eq!(mistake.cost.seeds() * 2, value - SOLVER.value_of(&sowing));
                prop_assert_eq!(mistake.shown()[0], sowing);
                for pair in mistake.line.sowings().windows(2) {
                    prop_assert_eq!(pair[0].after(), pair[1].before());
                    prop_assert_eq!(SOLVER.value_of(&pair[1]), SOLVER.value(&pair[1].before()));
                }
                prop_assert!(mistake.line.end().is_over() || !is_ending(&start));
                Side::BOTH.iter().for_each(|&side| assert_one_sentence(&mistake.explanation(side).summary));
                for (fault, right) in mistake.fault.iter().cycle().zip(SOLVER.best_sowings(&start)) {
                    assert_separates(fault, &right, &*SOLVER);
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_perfect_line_has_fewer_or_earlier_transfers(start in positions(6)) {
        for sowing in start.sowings() {
            let line = PerfectLine::to_the_end(&[sowing], &*SOLVER);
            let places: Vec<usize> = line.transfers().filter_map(|it| it.at.checked_sub(1)).collect();
            prop_assert_eq!(places, simplest_by_trying_all(&sowing.after()));
            let change: i32 = line.transfers().map(|it| it.seeds).sum();
            let holds = i32::from(Stake::of(&start, 0).holds);
            prop_assert_eq!(2 * (holds + change) - 48, SOLVER.value_of(&sowing));
        }
    }
}
