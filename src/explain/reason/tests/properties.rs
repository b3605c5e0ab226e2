//! On any board, every blame, hint and praise is held against the checker, and every line against the solver.

use proptest::prelude::*;

use super::SOLVER;
use crate::explain::checker::check_critic;
use crate::explain::fact::holding::{Stake, is_ending, transfer};
use crate::explain::perfect::PerfectLine;
use crate::explain::reason::Critic;
use crate::rules::{Position, RuleSet, Side};
use crate::solver::Oracle;
use crate::testing::{positions, seeded};

/// The places of the transfers in the perfect line that has the fewest and earliest, found by trying them all.
fn simplest_by_trying_all(position: &Position) -> Vec<usize> {
    let lines = SOLVER.best_sowings(position).into_iter().map(|sowing| {
        let later = simplest_by_trying_all(&sowing.after()).into_iter().map(|at| at + 1);
        (transfer(&sowing, Side::South) != 0).then_some(0).into_iter().chain(later).collect::<Vec<usize>>()
    });
    lines.min_by_key(|places| (places.len(), places.clone())).unwrap_or_default()
}

proptest! {
    #![proptest_config(seeded(2400))]

    #[test]
    fn a_mistake_has_a_perfect_refutation_and_true_sentences(start in prop_oneof![
        3 => positions(22),
        1 => positions(20).prop_map(|it| it.with_rules(RuleSet::EmptyCapture)),
        1 => positions(20).prop_map(|it| it.with_rules(RuleSet::Avalanche)),
    ]) {
        let value = SOLVER.value(&start);
        for critic in [Critic::of_perfect_play(&start, &*SOLVER), Critic::of_goal(&start, value, &*SOLVER)] {
            prop_assert_eq!(check_critic(&critic, &*SOLVER), Ok(()));
            for sowing in start.sowings() {
                let Some(mistake) = critic.judge(&sowing) else {
                    prop_assert_eq!(SOLVER.value_of(&sowing), value);
                    continue;
                };
                prop_assert_eq!(mistake.cost.seeds() * 2, value - SOLVER.value_of(&sowing));
                prop_assert_eq!(mistake.demonstration().line[0], sowing);
                for pair in mistake.line.sowings().windows(2) {
                    prop_assert_eq!(pair[0].after(), pair[1].before());
                    prop_assert_eq!(SOLVER.value_of(&pair[1]), SOLVER.value(&pair[1].before()));
                }
                prop_assert!(mistake.line.end().is_over() || !is_ending(&start));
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
