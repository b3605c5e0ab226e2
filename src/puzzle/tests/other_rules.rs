//! What is promised of puzzles under the empty capture and avalanche.

use proptest::prelude::Strategy;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use rayon::prelude::*;

use super::SOLVER;
use super::words::{GIVEN_WITHOUT_A_SHORT_REASON, examine, examine_any};
use crate::content::Source;
use crate::explain::fact::turn::most;
use crate::puzzle::{Kind, Pack, Puzzle, bank, oracle, rate};
use crate::rules::RuleSet::{self, Avalanche, EmptyCapture, Standard};
use crate::rules::{Pit, Position, Sowing};
use crate::solver::Oracle;
use crate::testing::{position, positions, seeded};

#[test]
fn each_bank_is_large_and_every_wrong_pit_has_a_reason_that_separates() {
    for rules in [EmptyCapture, Avalanche] {
        let bank = bank(rules);
        assert!(
            bank.len() >= 600 && Kind::banked_under(rules).all(|kind| bank.iter().any(|it| it.puzzle.kind == kind))
        );
        for band in [0..1000, 1000..1450, 1450..2500] {
            assert!(bank.iter().filter(|it| band.contains(&it.rating)).count() >= 100, "{rules} {band:?}");
        }
        bank.par_iter().for_each(|rated| {
            let (puzzle, oracle) = (rated.puzzle, oracle(&SOLVER));
            assert_eq!((puzzle.rules(), puzzle.position.total_seeds()), (rules, 48));
            let (unexplained, id) = (examine(puzzle.kind, &puzzle.open(&oracle).unwrap(), &*SOLVER), puzzle.id());
            assert!(unexplained == 0 || GIVEN_WITHOUT_A_SHORT_REASON.contains(&id.as_str()), "{id}");
        });
    }
}

#[test]
fn the_empty_capture_changes_every_answer_in_its_bank() {
    let best = |position: Position| SOLVER.best_sowings(&position).iter().map(|it| it.pit()).collect::<Vec<Pit>>();
    for Puzzle { kind, position } in bank(EmptyCapture).iter().map(|rated| rated.puzzle) {
        let usual = position.with_rules(Standard);
        match kind {
            Kind::Chain => assert!(most(&usual, Sowing::banked) < most(&position, Sowing::banked), "{position}"),
            _ => assert!(best(position).iter().all(|pit| !best(usual).contains(pit)), "{position}"),
        }
    }
}

#[test]
fn chains_of_relays_run_from_two_sowings_up() {
    let oracle = oracle(&SOLVER);
    let chains = bank(Avalanche).iter().filter(|rated| rated.puzzle.kind == Kind::Chain);
    let lengths: Vec<usize> =
        chains.map(|rated| rated.puzzle.open(&oracle).unwrap().solution().played().len()).collect();
    for length in 2..=6 {
        assert!(lengths.iter().filter(|&&it| it == length).count() >= 10, "{length} sowings");
    }
}

#[test]
fn any_position_is_a_true_puzzle_or_is_refused() {
    let (mut runner, oracle) = (TestRunner::new(seeded(1)), oracle(&SOLVER));
    let boards: Vec<_> = (0..4000).map(|_| positions(14).new_tree(&mut runner).unwrap().current()).collect();
    for rules in [EmptyCapture, Avalanche] {
        for kind in
            Kind::ALL.into_iter().filter(|kind| kind.require_under(rules).is_ok() && !kind.is_of_the_middle_game())
        {
            let fair =
                boards.iter().filter_map(|it| Puzzle { kind, position: it.with_rules(rules) }.open(&oracle).ok());
            let examined = examine_any(kind, fair.take(60));
            assert!(
                examined > 0 || matches!(kind, Kind::Trap | Kind::Lap),
                "no position made a {kind} puzzle under {rules}"
            );
        }
    }
}

#[test]
fn avalanche_has_no_puzzle_of_captures() {
    let unfit = rate(&Puzzle { kind: Kind::Avoid, position: position("start avalanche") }, &SOLVER).unwrap_err();
    assert!(unfit.to_string().contains("avalanche has no captures"), "{unfit}");
}

#[test]
fn a_puzzles_rules_are_the_nearest_that_are_named() {
    let puzzle = |key: &str, word: &str| format!("[[puzzle]]\nkind = 'best'\nposition = 'start {word}'\n{key}\n");
    let puzzles =
        [puzzle("", ""), puzzle("rules = 'Empty Capture'", ""), puzzle("rules = 'avalanche'", "standard")].concat();
    let rules_in = |heading: &str| -> Result<Vec<RuleSet>, String> {
        let source = Source::new("pack.toml", format!("format = 1\n{heading}\n{puzzles}"));
        Pack::read(&source, RuleSet::Standard)
            .unproven()
            .map(|it| it.iter().map(Puzzle::rules).collect())
            .map_err(|it| it.to_string())
    };
    assert_eq!(rules_in(""), Ok(vec![Standard, EmptyCapture, Standard]));
    assert_eq!(rules_in("rules = 'avalanche'"), Ok(vec![Avalanche, EmptyCapture, Standard]));
    assert!(rules_in("rules = 'oware'").unwrap_err().contains("'oware' is not a set of rules"));
}
