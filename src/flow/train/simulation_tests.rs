//! Learners of fixed strength, served by the real picker and rated by the real rating.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::Level;
use super::pick::{near_level, weakest_kind};
use crate::progress::{Attempt, Event, Occasion, Store};
use crate::puzzle::{Kind, Rated, bank};
use crate::rules::RuleSet;

/// What a learner who has taken every lesson is served, and whether they solve it.
fn simulate(strength: impl Fn(Kind) -> f64, level: Level, puzzles: usize, seed: u64) -> (Store, Vec<(Rated, bool)>) {
    let (mut store, mut rng) = (Store::in_memory(), Pcg64Mcg::seed_from_u64(seed));
    let now = "2027-01-04T12:00:00+00:00[UTC]".parse().unwrap();
    for kind in Kind::ALL {
        store.record(&now, Event::LessonDone { lesson: kind.lesson(RuleSet::Standard).to_owned() });
    }
    let serve = |_| {
        let rated = near_level(bank(RuleSet::Standard), store.progress(), level.offset(), &mut rng).unwrap();
        let (puzzle, kind) = (rated.puzzle.id(), rated.puzzle.kind);
        assert!(!store.progress().has_tried(&puzzle));
        let solved = rng.random_bool(1.0 / (1.0 + 10f64.powf((f64::from(rated.rating) - strength(kind)) / 400.0)));
        let (kind, rating) = (kind.name().to_owned(), rated.rating);
        let attempt =
            Attempt { puzzle, kind, rating, solved, hints: 0, occasion: Occasion::Practice, idea: None, slip: None };
        store.record(&now, Event::Attempt(attempt));
        (rated, solved)
    };
    let served = (0..puzzles).map(serve).collect();
    (store, served)
}

/// The share of puzzles 31 to 50 that 30 learners of one strength solve.
fn share_solved(strength: f64, level: Level) -> f64 {
    let settled = (0..30).flat_map(|seed| simulate(|_| strength, level, 50, seed).1.split_off(30));
    settled.filter(|&(_, solved)| solved).count() as f64 / 600.0
}

#[test]
fn weak_and_strong_learners_settle_at_solving_60_to_80_percent() {
    for strength in [900.0, 1200.0, 1500.0, 1800.0, 2100.0] {
        let share = share_solved(strength, Level::Usual);
        println!("strength {strength}: {:.0}% solved", 100.0 * share);
        assert!((0.6..=0.8).contains(&share), "strength {strength}: {share}");
    }
}

#[test]
fn easier_and_harder_are_so() {
    let (easier, harder) = (share_solved(1500.0, Level::Easier), share_solved(1500.0, Level::Harder));
    println!("easier: {:.0}% solved, harder: {:.0}%", 100.0 * easier, 100.0 * harder);
    assert!(easier > 0.8 && harder < 0.55, "{easier} {harder}");
}

#[test]
fn a_weak_kind_is_found_and_comes_up_more() {
    let weak = Kind::ALL[1];
    let runs = |lag: f64| {
        (0..10).map(move |seed| simulate(|k| if k == weak { 1500.0 - lag } else { 1500.0 }, Level::Usual, 120, seed))
    };
    let served = |lag| runs(lag).flat_map(|run| run.1).filter(|(rated, _)| rated.puzzle.kind == weak).count();
    let (even, lagging) = (served(0.0), served(400.0));
    assert!(lagging * 10 > even * 13, "{lagging} against {even}");
    assert!(
        runs(400.0).filter(|run| weakest_kind(run.0.progress(), crate::rules::RuleSet::Standard) == Some(weak)).count()
            >= 8
    );
}
