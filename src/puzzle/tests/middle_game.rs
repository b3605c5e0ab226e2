//! What is promised of `shape` and `big-pit`.

use rayon::prelude::*;

use super::{SOLVER, of_kind};
use crate::explain::fact::shape::{BIG, big_pits};
use crate::explain::reason::{Cost, Idea};
use crate::puzzle::{Kind, Rated, daily, oracle};

/// The idea that the right pit is praised for, and whether it opens a big pit. Every other pit must cost two seeds.
fn answer(rated: &Rated) -> (Idea, bool) {
    let (position, oracle) = (rated.puzzle.position, oracle(&SOLVER));
    assert!((17..=36).contains(&position.seeds_in_play()) && rated.rating >= 700, "{position}");
    assert_eq!(position.sowings().filter(|it| Cost::of(&oracle, it).seeds() < 2).count(), 1, "{position}");
    let solution = rated.puzzle.open(&oracle).unwrap().solution();
    (solution.praise().idea.unwrap(), solution.played()[0].seeds() >= BIG)
}

#[test]
fn a_shape_puzzle_is_won_clearly_and_for_its_shape() {
    let ideas: Vec<Idea> = of_kind(Kind::Shape).par_iter().map(|rated| answer(rated).0).collect();
    assert!(ideas.len() >= 440);
    assert!(ideas.iter().all(|idea| [Idea::Overflow, Idea::ShortPits, Idea::Starving].contains(idea)));
}

#[test]
fn keeping_opening_and_attacking_a_big_pit_are_each_right_often_and_none_mostly() {
    let approach = |rated: &Rated| {
        let position = rated.puzzle.position;
        match answer(rated) {
            (_, true) => 0,
            (Idea::KeepBigPit, _) if !big_pits(&position, position.mover()).is_empty() => 1,
            (Idea::ForceOpen, _) if !big_pits(&position, position.mover().other()).is_empty() => 2,
            (idea, _) => panic!("{position} is about {idea:?}"),
        }
    };
    let approaches: Vec<u8> = of_kind(Kind::BigPit).par_iter().map(approach).collect();
    let percents = [0, 1, 2].map(|each| 100 * approaches.iter().filter(|&&it| it == each).count() / approaches.len());
    assert!(approaches.len() >= 440 && percents.iter().all(|percent| (20..=45).contains(percent)), "{percents:?}");
}

#[test]
fn both_come_up_in_every_ten_days_after_the_given_ones() {
    for days in daily::list()[daily::GIVEN_DAYS..].chunks(10) {
        assert!([Kind::Shape, Kind::BigPit].iter().all(|&kind| days.iter().any(|day| day.puzzle.kind == kind)));
    }
}

#[test]
fn a_kinds_name_is_read_however_it_is_typed() {
    assert!(["big-pit", " Big Pit", "big_pit", "BIGPIT"].iter().all(|name| name.parse() == Ok(Kind::BigPit)));
}
