//! The parts against each other and against the rules. `tests/solver` checks the whole against a plain minimax.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::LazyLock;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use rayon::prelude::*;

use super::board::Row;
use super::cache::{Cache, FEWEST_BYTES};
use super::claim::Claim;
use super::knowledge::Tools;
use super::sketch::Sketch;
use super::*;
use crate::rules::Side;
use crate::testing::{position, positions, seeded};

/// Large enough for laps from every pit.
pub(super) static TABLED: LazyLock<Solver> =
    LazyLock::new(|| Solver::with_fixed_table(RuleSet::Standard, 17, 2).unwrap());
static UNAIDED: LazyLock<Solver> = LazyLock::new(|| Solver::with_fixed_table(RuleSet::Standard, 0, 1).unwrap());
static OTHERS_TABLED: LazyLock<[(RuleSet, Solver); 2]> = LazyLock::new(|| {
    [RuleSet::EmptyCapture, RuleSet::Avalanche].map(|rules| (rules, Solver::with_fixed_table(rules, 14, 2).unwrap()))
});

/// Worth −2, after some hundred thousand nodes with a small table.
const DEEP: &str = "0,2,3,8,0,1,4/1,7,3,4,9,2,4 n";

fn tools_with_a_table_of(seeds: i32) -> Tools<'static> {
    let tools = TABLED.knowledge(RuleSet::Standard).tools(0);
    Tools { table: tools.table.up_to(seeds as usize), ..tools }
}

/// Up to `most` seeds in the pits, with any number of them in one pit.
fn heaped(most: u8) -> impl Strategy<Value = Position> {
    (prop::collection::vec(0..12usize, 1..usize::from(most)), 0..12usize, 0..=most)
        .prop_map(move |(seeds, heap, size)| {
            let mut halves = [[0; 7]; 2];
            let pits = std::iter::repeat_n(heap, size.into()).chain(seeds).take(most.into());
            pits.for_each(|pit| halves[pit / 6][pit % 6] += 1);
            Position::new(halves[0], halves[1], Side::South).unwrap()
        })
        .prop_filter("the game is over", |position| !position.is_over())
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn packed_sowing_follows_the_rules(position in heaped(72), rules in prop::sample::select(&RuleSet::ALL)) {
        let (board, position) = (Board::of(&position), position.with_rules(rules));
        prop_assert_eq!(board.moves(rules).count(), position.sowings().count());
        for (packed, sowing) in board.moves(rules).zip(position.sowings()) {
            prop_assert_eq!(packed.banked, i32::from(sowing.banked()));
            prop_assert_eq!(packed.after.is_over(), sowing.after().is_over());
            if !sowing.after().is_over() {
                prop_assert_eq!(packed.after, Board::of(&sowing.after()));
                prop_assert_eq!(packed.is_extra, sowing.is_extra_move());
            }
        }
    }

    #[test]
    fn each_table_entry_is_the_best_of_its_sowings(position in prop_oneof![heaped(17), positions(17)]) {
        let best = position.sowings().map(|sowing| TABLED.value_of(&sowing)).max();
        prop_assert_eq!(Some(TABLED.value(&position)), best);
    }

    #[test]
    fn the_search_alone_agrees_with_the_table(position in prop_oneof![heaped(14), positions(14)]) {
        prop_assert_eq!(UNAIDED.value(&position), TABLED.value(&position));
    }

    #[test]
    fn under_other_rules_the_table_agrees_with_the_sowings_and_the_search(seeds in prop_oneof![heaped(14), positions(14)]) {
        for (rules, tabled) in OTHERS_TABLED.iter() {
            let position = seeds.with_rules(*rules);
            let best = position.sowings().map(|sowing| tabled.value_of(&sowing)).max();
            prop_assert_eq!((Some(tabled.value(&position)), Some(UNAIDED.value(&position))), (best, best));
        }
    }

    #[test]
    fn a_sowing_achieves_its_value_and_no_more(position in positions(20)) {
        for sowing in position.sowings() {
            let value = TABLED.value_of(&sowing);
            for margin in [i32::MIN, value - 2, value - 1, value, value + 1, value + 2, i32::MAX] {
                prop_assert_eq!(TABLED.achieves(&sowing, margin), margin <= value);
            }
        }
    }
}

#[test]
fn a_sketch_proves_most_true_claims_and_no_false_one() {
    let (mut runner, mut sketch) = (TestRunner::deterministic(), Sketch::new());
    let (mut true_claims, mut proven) = (0, 0);
    for table_seeds in [0, 8, 12] {
        let tools = tools_with_a_table_of(table_seeds);
        let deeper = prop_oneof![heaped(17), positions(17)];
        let deeper = std::iter::repeat_with(|| Board::of(&deeper.new_tree(&mut runner).unwrap().current()));
        for board in deeper.filter(|board| board.seeds() > table_seeds).take(1000) {
            let gain = tools_with_a_table_of(17).table.gain(board, board.seeds());
            for need in 1..=board.seeds() {
                let claim = Claim::of_mover(board, board.seeds(), need);
                let (holding, failing) = if gain >= need { (claim, claim.denied()) } else { (claim.denied(), claim) };
                assert!(!sketch.proves(RuleSet::Standard, &tools, failing), "{failing:?}");
                proven += u32::from(sketch.proves(RuleSet::Standard, &tools, holding));
                true_claims += 1;
            }
        }
    }
    assert!(2 * proven > true_claims, "{proven} of {true_claims}");
}

#[test]
fn no_two_boards_share_a_key_however_full_their_pits() {
    let mut seen = HashMap::new();
    let sizes = [0, 1, 2, 31, 32, 33, 63, 64, 65];
    for (first, second) in (0..144).map(|pair| (pair / 12, pair % 12)) {
        for (one, other) in sizes.iter().flat_map(|&one| sizes.map(|other| (one, other))) {
            let mut pits = [[0; 6]; 2];
            (pits[first / 6][first % 6], pits[second / 6][second % 6]) = (one, other);
            let board = Board { mine: Row::new(pits[0]), theirs: Row::new(pits[1]) };
            let heaps: u8 = pits.as_flattened().iter().map(|seeds| seeds / 32).sum();
            assert_eq!(board.key().is_some(), heaps <= 1);
            assert!(board.key().is_none_or(|key| *seen.entry(key).or_insert(board) == board));
        }
    }
}

#[test]
fn an_overfull_cache_and_its_successor_forget_but_never_mistake_one_board_for_another() {
    let [cache, larger, largest] = [0, 48, 1000].map(|extra| Cache::new(FEWEST_BYTES + extra * 4096).unwrap());
    let board = |n: u32| {
        let pit = |at: usize| (n >> (2 * at) & 3) as u8;
        Board { mine: Row::new(std::array::from_fn(pit)), theirs: Row::new(std::array::from_fn(|at| pit(at + 6))) }
    };
    let gain = |n: u32| (n % 71) as i32 + 1;
    (0..2_000_000).for_each(|n| cache.view().slot(board(n)).store(gain(n), gain(n), u64::from(n % 99)));
    larger.view().take_over_from(cache.view(), &Limit::default());
    largest.view().take_over_from(larger.view(), &Limit::default());
    for cache in [cache, larger, largest] {
        let found = (0..4_000_000).filter_map(|n| Some((n, cache.view().slot(board(n)).answer(1)?)));
        let kept = found.inspect(|&(n, found)| assert!(n < 2_000_000 && found == gain(n))).count();
        assert!(kept > 400_000, "{kept}");
    }
}

#[test]
fn threads_change_no_value_and_no_line() {
    let lines = [1, 4]
        .map(|threads| Solver::with_fixed_table(RuleSet::Standard, 14, threads).unwrap().best_line(&position(DEEP)));
    assert_eq!(lines[0], lines[1]);
    assert_eq!(lines[0].last().unwrap().after().lead(Side::North), -2);
}

#[test]
fn callers_may_share_a_solver_while_its_table_grows() {
    let solver = Solver::with(Options { cache_dir: None, threads: 2, book: false, memory: Allowance::USUAL });
    let line = TABLED.best_line(&position(DEEP));
    let sowings: Vec<Sowing> = line.iter().rev().flat_map(|sowing| sowing.before().sowings()).collect();
    let small = sowings.par_iter().filter(|sowing| sowing.after().seeds_in_play() <= 32);
    small.for_each(|sowing| assert_eq!(solver.value_of(sowing), TABLED.value_of(sowing)));
    assert!(solver.knowledge(RuleSet::Standard).table.ready() > 10);
}

#[test]
fn a_search_cut_short_anywhere_has_true_bounds() {
    let (solver, deep) = (Solver::with_fixed_table(RuleSet::Standard, 12, 1).unwrap(), position(DEEP));
    let mut narrowing = Narrowing::new(&solver, &deep);
    let widths = [1, 300, 3000, 100_000, u64::MAX].map(|budget| {
        narrowing.advance(&Limit::of_time(Some(Duration::from_secs(86_400))), budget);
        let Bounds { low, high } = narrowing.bounds();
        assert!(low <= -2 && -2 <= high);
        high - low
    });
    assert!(widths[0] > widths[3] && widths[3] > 0 && widths[4] == 0, "{widths:?}");
}

#[test]
fn a_limit_stops_a_search_that_would_take_hours() {
    let (solver, huge) = (Solver::new(), crate::testing::too_deep());
    let cancelled = Limit::default().cancelled_by(&Arc::new(AtomicBool::new(true)));
    assert_eq!(solver.value_within(&huge, &cancelled).exact(), None);
    let soon = Limit::of_nodes(100_000);
    assert_eq!(solver.achieves_within(&huge.sowings().next().unwrap(), 10, &soon), None);
    let analysis = solver.analyse(&huge, Detail::Line, &Limit::default(), &mut |_| false);
    assert!(!analysis.is_exact() && analysis.best_pits().is_empty() && analysis.line.is_empty());
}

#[test]
fn a_look_ahead_stops_at_the_limit_and_a_small_budget_is_not_spent_many_times_over_on_thinking() {
    let (huge, solver) = (crate::testing::too_deep(), Solver::new());
    let cancelled = Limit::default().cancelled_by(&Arc::new(AtomicBool::new(true)));
    let mut foresight = Foresight::new(RuleSet::Standard, &net::BIG).within(&cancelled);
    foresight.gain(Board::of(&huge), 22);
    assert!((1..=1024).contains(&foresight.nodes), "{}", foresight.nodes);

    solver.value_within(&huge, &Limit::of_nodes(100_000));
    assert!(solver.nodes() < 300_000, "{}", solver.nodes());
}

#[test]
fn the_estimate_is_near_the_value() {
    let positions = book::following(Position::start(), 2);
    let solver = Solver::new();
    let error: i32 = positions.iter().map(|position| (estimate(position) - solver.value(position)).abs()).sum();
    let spread: i32 = positions.iter().map(|position| solver.value(position).abs()).sum();
    assert!(2 * error < spread, "{error} of {spread}");
}
