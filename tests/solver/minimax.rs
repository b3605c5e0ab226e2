//! The solver against a minimax that knows only the rules: no pruning, packing, ordering or table.

use std::collections::HashMap;

use kalah_tutor::rules::{Position, RuleSet, Side};
use kalah_tutor::solver::Solver;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

#[derive(Default)]
struct Minimax(HashMap<Position, i32>);

impl Minimax {
    fn souths_margin(&mut self, position: Position) -> i32 {
        if let Some(&margin) = self.0.get(&position) {
            return margin;
        }
        let margins = position.sowings().map(|sowing| self.souths_margin(sowing.after()));
        let margin = match position.to_move() {
            Some(Side::South) => margins.max().unwrap(),
            Some(Side::North) => margins.min().unwrap(),
            None => i32::from(position.store(Side::South)) - i32::from(position.store(Side::North)),
        };
        self.0.insert(position, margin);
        margin
    }

    /// Checks the value of the position and of each pit, and every step of the best line.
    fn check(&mut self, solver: &Solver, position: Position) {
        let sign = if position.to_move() == Some(Side::North) { -1 } else { 1 };
        let margin = self.souths_margin(position);
        assert_eq!(solver.value(&position), sign * margin, "{position}");
        for sowing in position.sowings() {
            assert_eq!(solver.value_of(&sowing), sign * self.souths_margin(sowing.after()), "{position}");
        }
        let mut reached = position;
        for sowing in solver.best_line(&position) {
            let nearest_the_store = reached.sowings().rfind(|other| self.souths_margin(other.after()) == margin);
            assert_eq!(Some(sowing), nearest_the_store, "{position}");
            reached = sowing.after();
        }
        assert!(reached.is_over());
    }
}

#[test]
fn small_positions_agree_with_a_fresh_solver_and_with_a_used_one() {
    let (mut minimax, used, mut random) = (Minimax::default(), Solver::new(), Pcg64Mcg::seed_from_u64(2));
    for case in 0..600 {
        let mut halves = [[0, 0, 0, 0, 0, 0, case as u8 % 2], [0; 7]];
        for _ in 0..random.random_range(0..=9) {
            halves[random.random_range(0..2)][random.random_range(0..6)] += 1;
        }
        let position = Position::new(halves[0], halves[1], Side::BOTH[random.random_range(0..2)]).unwrap();
        for rules in [RuleSet::Standard, RuleSet::EmptyCapture, RuleSet::Avalanche] {
            minimax.check(&used, position.with_rules(rules));
        }
        minimax.check(&Solver::new(), position);
    }
}

#[test]
fn laps_agree() {
    let (mut minimax, solver) = (Minimax::default(), Solver::new());
    for text in ["13,0,0,0,0,0,0/0,0,0,0,0,1,0 s", "0,0,0,0,0,8,0/0,0,0,0,1,1,0 s", "0,0,0,0,0,2,0/0,0,0,0,10,0,0 n"] {
        minimax.check(&solver, text.parse().unwrap());
    }
}

#[test]
fn a_heap_that_is_swept_at_once_is_valued() {
    let solver = Solver::new();
    assert_eq!(solver.value(&"0,0,0,0,0,1,0/71,0,0,0,0,0,0 s".parse().unwrap()), -70);
    assert_eq!(solver.value(&"0,0,0,0,0,0,0/0,0,72,0,0,0,0 n".parse().unwrap()), -72);
    assert_eq!(solver.value(&"35,0,0,0,1,35,0/0,0,0,0,0,1,0 n".parse().unwrap()), -70);
}

#[test]
fn smaller_openings_have_their_published_values() {
    let solver = Solver::new();
    for (seeds, value) in [(2, 6), (3, 2)] {
        let half = [seeds, seeds, seeds, seeds, seeds, seeds, 0];
        assert_eq!(solver.value(&Position::new(half, half, Side::South).unwrap()), value);
    }
}
