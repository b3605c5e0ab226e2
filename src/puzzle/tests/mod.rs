//! What is promised of packs and of the built-in puzzles.

mod endings;
mod hardness;
mod hints;
mod middle_game;
mod other_rules;
mod sentences;
mod words;

use std::collections::HashSet;
use std::sync::LazyLock;

use jiff::ToSpan;
use jiff::civil::{Date, date};
use proptest::prelude::*;
use rand::SeedableRng;

use super::generate::{WEEKDAYS, generate};
use super::*;
use crate::content::Source;
use crate::exercise::{Verdict, budget};
use crate::explain::fact::threat::{Defence, Threat};
use crate::rules::{Pit, RuleSet};
use crate::solver::{Limit, Solver, TooDeep};
use crate::testing::{position, seeded};

static SOLVER: LazyLock<Solver> = LazyLock::new(Solver::new);

fn of_kind(kind: Kind) -> Vec<Rated> {
    bank(RuleSet::Standard).iter().filter(|rated| rated.puzzle.kind == kind).copied().collect()
}

fn unfairness(kind: Kind, text: &str) -> String {
    rate(&Puzzle { kind, position: position(text) }, &SOLVER).unwrap_err().to_string()
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_text_is_a_pack_or_printable_faults(lines in prop::collection::vec(
        r#"format = [0-2]|\[\[puzzle\]\]|kind = "(hoard|\\e|é)"|position = "([0-3],){6}9/([0-1],){6}9"|rating = -?[0-9]{1,5}|(?s).{0,12}"#,
        0..8,
    )) {
        let source = Source::new("pack.toml", lines.join("\n"));
        if let Err(faults) = Pack::read(&source, RuleSet::Standard).prove(&SOLVER, &|| {}) {
            prop_assert!(!faults.to_string().contains(|c: char| c.is_control() && c != '\n'));
        }
    }
}

#[test]
fn an_unfair_position_is_told_why() {
    for (kind, text, why) in [
        (Kind::Chain, "start", "a chain takes at least three sowings"),
        (Kind::Chain, "1,1,0,0,0,0,22/1,0,0,0,0,0,23", "no pit gives an extra move"),
        (Kind::Avoid, "1,1,0,0,0,0,22/1,0,0,0,0,0,23", "threatens no capture"),
        (Kind::Lap, "1,0,0,0,0,2,20/1,0,0,0,5,0,19", "no turn captures by going round"),
        (Kind::Capture, "1,0,0,0,0,0,22/1,0,0,0,5,0,19", "only one pit"),
        (Kind::Capture, "1,1,0,10,1,0,15/2,2,0,3,2,0,11", "pit 2 meets the goal but is a mistake"),
        (Kind::Capture, "1,0,0,0,0,2,20/1,0,0,0,5,0,19", "pit 6 misses the goal but is a perfect move"),
        (Kind::Finish, "1,4,0,0,1,0,17/0,1,0,1,0,3,20", "keeps its seeds at home"),
        (Kind::Hoard, "1,1,0,0,0,0,10/1,0,0,0,0,0,35", "neither win nor tie"),
        (Kind::Shape, "1,4,0,0,1,0,17/0,1,0,1,0,3,20", "the middle game has more than 16 seeds"),
        (Kind::Shape, "start", "it is not a quiet move"),
        (Kind::BigPit, "start", "no pit is big"),
        (Kind::BigPit, "start avalanche", "avalanche has no big-pit puzzles"),
        (Kind::Best, "0,0,0,0,0,0,24/0,0,0,0,0,0,24", "the game is over"),
    ] {
        assert!(unfairness(kind, text).contains(why), "{text}: {}", unfairness(kind, text));
    }
}

#[test]
fn a_position_too_deep_for_its_budget_is_refused_not_guessed() {
    let puzzle = Puzzle { kind: Kind::Best, position: crate::testing::too_deep() };
    assert_eq!(puzzle.open_within(Limit::of_nodes(100_000), &oracle(&SOLVER)).err(), Some(TooDeep.into()));
}

#[test]
fn the_bank_is_large_and_spread_over_difficulty_and_phase() {
    assert!(bank(RuleSet::Standard).len() >= 3000);
    let oracle = oracle(&SOLVER);
    for kind in Kind::ALL {
        let mut puzzles = of_kind(kind);
        assert!(puzzles.len() >= 300, "{kind}");
        puzzles.sort_by_key(|rated| rated.rating);
        assert!(puzzles[0].rating < 1100, "{kind}");
        let hardest_third = puzzles[puzzles.len() * 2 / 3].rating;
        for rated in puzzles.iter().filter(|rated| rated.rating >= hardest_third) {
            assert!(!rating::greedy_solves(&rated.puzzle.open(&oracle).unwrap()), "{}", rated.puzzle.id());
        }
        let has = |&phase: &Phase| if phase == Phase::Late { kind != Kind::Best } else { !kind.is_ending() };
        for phase in Phase::ALL.into_iter().filter(has) {
            assert!(
                puzzles.iter().filter(|rated| Phase::of(&rated.puzzle.position) == phase).count() >= 10,
                "{kind} {phase:?}"
            );
        }
    }
    assert!(bank(RuleSet::Standard).iter().chain(daily::list()).all(|rated| rated.puzzle.position.total_seeds() == 48));
}

#[test]
fn all_three_defences_occur() {
    let oracle = oracle(&SOLVER);
    let mut counts = [0; 3];
    for Rated { puzzle, .. } in of_kind(Kind::Avoid) {
        let threat = Threat::by(puzzle.position.mover().other(), &puzzle.position).unwrap();
        counts[match threat.defence_in(&puzzle.open(&oracle).unwrap().solution().position()).unwrap() {
            Defence::Emptied(_) => 0,
            Defence::Filled(_) => 1,
            Defence::Recounted { .. } | Defence::Captured(_) => 2,
        }] += 1;
    }
    assert!(counts.iter().all(|&count| count >= 10), "{counts:?}");
}

#[test]
fn the_daily_list_runs_three_years_from_easy_mondays_to_hard_sundays() {
    let oracle = oracle(&SOLVER);
    let days: Vec<_> = daily::FIRST_DAY.series(1.day()).take_while(|&day| day <= date(2029, 12, 21)).collect();
    let mut seen: HashSet<_> = bank(RuleSet::Standard).iter().map(|rated| rated.puzzle.pits()).collect();
    for &day in &days {
        let Rated { puzzle, rating } = daily::puzzle_of(day);
        assert!(seen.insert(puzzle.pits()), "{day} repeats");
        // The first weeks are given, and a better estimate may move a rating out of its weekday's range.
        let ratings = &WEEKDAYS[day.weekday().to_monday_zero_offset() as usize];
        assert!(ratings.contains(&rating) || day < date(2027, 2, 1), "{day}");
        let sowings = puzzle.open(&oracle).unwrap().solution().own_sowings().count();
        assert!(sowings >= 2 || puzzle.kind.is_one_sowing(), "{day}");
    }
    for week in daily::list().chunks(7) {
        assert!(week.iter().map(|rated| rated.puzzle.kind).collect::<HashSet<_>>().len() >= 3);
    }
}

#[test]
fn every_other_date_has_a_puzzle_of_its_weekday() {
    for day in [date(2026, 12, 20), date(1999, 12, 31), date(-9999, 1, 1), date(2030, 2, 25), date(9999, 12, 31)] {
        let at = daily::list().iter().position(|&listed| listed == daily::puzzle_of(day)).unwrap();
        assert!(at >= daily::GIVEN_DAYS && at % 7 == day.weekday().to_monday_zero_offset() as usize, "{day}");
    }
}

#[test]
fn the_puzzle_of_a_date_never_changes() {
    let checksum = |first: Date, days| {
        let days = first.series(1.day()).take(days);
        crc32fast::hash(days.map(|day| daily::puzzle_of(day).puzzle.id()).collect::<String>().as_bytes())
    };
    assert_eq!(checksum(date(2026, 12, 21), 42), 1_062_532_563);
    assert_eq!(checksum(date(2027, 2, 1), 160 * 7), 1_492_218_439);
}

#[test]
fn the_generator_depends_on_its_seed_alone() {
    let on = |threads, seed| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| {
            generate(&Wanted { kinds: vec![Kind::Hoard], ratings: None }, RuleSet::Standard, 6, seed, &SOLVER, &|| {})
        })
        .unwrap()
    };
    let puzzles = on(1, 7);
    assert_eq!(puzzles, on(3, 7));
    assert_ne!(puzzles, on(1, 8));
    assert_eq!(puzzles[0].puzzle.id(), "HVB9-29VQ-SE00", "the same on every platform");
    let source = Source::new("made.toml", Pack::write("Made in a test.", &puzzles));
    assert_eq!(
        Pack::read(&source, RuleSet::Standard).prove_built_in(&mut HashSet::new(), &SOLVER, &|| {}),
        Ok(puzzles)
    );
}

#[test]
fn a_twin_is_fair_and_is_not_solved_by_the_remembered_pits() {
    let mut rng = rand_pcg::Pcg64Mcg::seed_from_u64(1);
    let oracle = oracle(&SOLVER);
    for kind in Kind::ALL {
        let most = if kind.is_one_sowing() { 21 } else { 16 };
        let small =
            of_kind(kind).into_iter().map(|rated| rated.puzzle).filter(|it| it.position.seeds_in_play() <= most);
        let twins: Vec<_> =
            small.take(8).filter_map(|puzzle| Some((puzzle, twin(&puzzle, &SOLVER, &mut rng)?))).collect();
        assert!(twins.len() >= 6, "{kind}: {}", twins.len());
        for (original, twin) in twins {
            let solution = original.open(&oracle).unwrap().solution();
            let replayed = solution.own_sowings().try_fold(twin.open(&oracle).unwrap(), |attempt, remembered| {
                match attempt.answer(&attempt.position().sow(remembered.pit()).ok()?) {
                    Verdict::Right(next) => Some(next),
                    Verdict::Wrong(_) => None,
                }
            });
            assert_eq!((twin.kind, twin.position.total_seeds()), (kind, 48));
            assert!(replayed.is_none(), "{}", twin.id());
        }
    }
}

#[test]
fn a_mistake_becomes_the_most_telling_kind() {
    let blunder = position("0,1,0,0,1,0,13/0,3,0,11,0,0,19").sow(Pit::ALL[4]).unwrap();
    assert_eq!(
        from_mistake(&blunder, &SOLVER, &budget).unwrap().puzzle,
        Puzzle { kind: Kind::Capture, position: blunder.before() }
    );
}
