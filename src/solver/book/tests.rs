//! The built-in books against each other, against the search and against published results.

use super::following;
use crate::rules::{Pit, Position, RuleSet, Side, Sowing, Turn};
use crate::solver::tests::TABLED;
use crate::solver::{Oracle, Solver};

fn empty_capture(seeds_a_pit: u8) -> Position {
    Position::opening(seeds_a_pit).with_rules(RuleSet::EmptyCapture)
}

/// What the book says that a first turn is worth to south.
fn worth(start: Position, pits: &[u8]) -> Option<i32> {
    let after = pits.iter().fold(start, |position, &pit| position.sow(Pit::new(pit).unwrap()).unwrap().after());
    Solver::new().booked(&after).map(|value| -value)
}

#[test]
fn the_book_answers_for_the_first_three_turns_and_the_best_line_without_searching() {
    let solver = Solver::new();
    for (start, value) in [(Position::start(), 8), (Position::opening(5), 10), (empty_capture(5), 12)] {
        let line = solver.best_line(&start);
        assert_eq!(line.last().unwrap().after().lead(Side::South), value);
        let mut level: Vec<_> = line.iter().map(|sowing| (sowing.before(), 4)).chain([(start, 1)]).collect();
        while let Some((position, turn)) = level.pop() {
            let best = position.sowings().map(|sowing| solver.value_of(&sowing)).max();
            assert_eq!(solver.booked(&position), best, "{position}");
            let next = position.sowings().map(|sowing| (sowing.after(), turn + u8::from(!sowing.is_extra_move())));
            level.extend(next.filter(|&(_, turn)| turn <= 3));
        }
    }
    assert_eq!((solver.nodes(), solver.knowledge(RuleSet::Standard).table.ready()), (0, 0));
    assert!(include_bytes!("../books/standard-4.bin").len() < 1_000_000);
}

#[test]
fn entries_of_the_book_are_found_again_without_it() {
    let booked = Solver::new();
    for (start, count) in [(Position::start(), 8), (Position::opening(5), 2)] {
        let mut entries = following(start, 3);
        entries.sort_by_key(Position::seeds_in_play);
        let sample = entries.iter().step_by(25).take(count);
        sample.for_each(|position| assert_eq!(booked.value(position), TABLED.value(position), "{position}"));
    }
    let line = booked.best_line(&Position::opening(5));
    for sowing in line.iter().filter(|sowing| sowing.before().seeds_in_play() <= 32) {
        assert_eq!(booked.value_of(sowing), TABLED.value_of(sowing));
    }
    assert_eq!(booked.nodes(), 0);
}

#[test]
fn the_book_does_not_answer_for_other_rules() {
    let (solver, start) = (Solver::new(), Position::start().with_rules(RuleSet::Avalanche));
    assert_eq!((solver.value(&Position::start()), solver.value(&start)), (8, 42));
}

#[test]
fn the_six_seed_books_agree_with_what_rawlings_proved() {
    let turns: [&[u8]; 4] = [&[1, 2], &[1, 3], &[2], &[6]];
    assert_eq!(turns.map(|turn| worth(empty_capture(6), turn)), [2, 2, 2, -2].map(Some));
    let standard = |turn| worth(Position::opening(6), turn).unwrap();
    assert!(standard(&[1, 3]) >= 4 && standard(&[1, 2]) >= 2 && standard(&[6]) <= -2);
}

#[test]
fn the_six_seed_books_hold_every_first_turn_and_a_best_line_that_the_search_can_finish() {
    let solver = Solver::new();
    for (start, value) in [(Position::opening(6), 4), (empty_capture(6), 2)] {
        let worths: Option<Vec<i32>> = Turn::all(&start).iter().map(|it| Some(-solver.booked(&it.after())?)).collect();
        let worths = worths.expect("every first turn is in the book");
        assert_eq!((worths.len(), worths.into_iter().max(), solver.booked(&start)), (10, Some(value), Some(value)));
        assert!(Turn::all(&start).iter().all(|turn| solver.booked_sowing(&turn.after()).is_some()));

        let booked_line = std::iter::successors(solver.booked_sowing(&start), |it| solver.booked_sowing(&it.after()));
        let end = booked_line.last().as_ref().map(Sowing::after).unwrap();
        assert!(end.seeds_in_play() <= 48, "{end}");
        let best = end.sowings().map(|sowing| solver.value_of(&sowing)).max();
        assert_eq!((solver.booked(&end), solver.value_for(&end, Side::South)), (best, value));
    }
}

#[test]
fn every_reply_to_the_winning_six_seed_turn_has_a_perfect_answer() {
    let solver = Solver::new();
    let answered = |start: Position| {
        let turn = std::iter::successors(solver.booked_sowing(&start), |it| {
            it.is_extra_move().then(|| solver.booked_sowing(&it.after()))?
        });
        turn.last().map(|last| last.after()).filter(|after| after.mover() != start.mover())
    };
    let replies = Turn::all(&answered(Position::opening(6)).unwrap());
    assert_eq!(replies.len(), 6);
    for reply in replies {
        assert!(answered(reply.after()).is_some() && solver.booked(&reply.after()) >= Some(4), "{}", reply.after());
    }
}
