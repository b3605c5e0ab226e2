use std::collections::HashSet;

use super::*;
use crate::notation::record;
use crate::solver::Solver;

fn usual(seat: Seat) -> Vec<Card> {
    tree(seat, &|_, _| false)
}

fn turns_before(entry: &Entry) -> usize {
    entry.game.turns().count() - usize::from(!entry.begins_a_turn())
}

#[test]
fn every_reply_to_every_perfect_turn_is_answered() {
    let positions: HashSet<Position> = Entry::all().iter().map(Entry::position).collect();
    assert_eq!(positions.len(), Entry::all().len(), "progress knows an entry by its position");
    assert_eq!(replies(&Position::start()).len(), 10);
    for entry in Entry::all() {
        assert!(entry.values().map(|(sowing, _)| sowing).eq(entry.position().sowings()), "{entry}");
        for turn in entry.perfect_turns() {
            let (replies, is_last) = (replies(&turn.after()), turns_before(entry) + 2 > 2 * TURNS);
            assert_eq!(replies.len(), if is_last { 0 } else { Turn::all(&turn.after()).len() }, "{entry}");
            // Their best reply must leave just what the turn was said to be worth.
            assert!(is_last || replies.iter().map(|(_, next)| next.margin()).min() == Some(entry.margin()), "{entry}");
            let met: f64 = replies.iter().map(|(_, next)| next.share()).sum();
            assert!(is_last || (met - 1.0).abs() < 0.01, "{entry}");
        }
        for (sowing, value) in entry.values().filter(|(it, _)| it.is_extra_move() && entry.best().contains(&it.pit())) {
            assert_eq!(Entry::at(&sowing.after()).map(Entry::margin), Some(value), "{entry}");
        }
    }
}

#[test]
fn every_row_is_written_as_it_was_read() {
    let rows = book::TEXT.lines().skip(1);
    assert!(rows.eq(Entry::all().iter().map(Entry::to_string)));
}

#[test]
fn the_solver_agrees_in_the_first_three_turns_and_on_a_sample_beyond() {
    let solver = Solver::new();
    let (early, deep): (Vec<&Entry>, Vec<&Entry>) = Entry::all().iter().partition(|entry| turns_before(entry) < 3);
    let quickest = deep.into_iter().filter(|entry| entry.position().seeds_in_play() <= 34).step_by(8).take(3);
    let sample: Vec<&Entry> = quickest.collect();
    assert_eq!(sample.len(), 3);
    for entry in early.into_iter().chain(sample) {
        assert!(entry.values().all(|(sowing, value)| solver.value_of(&sowing) == value), "{entry}");
    }
}

#[test]
fn every_pit_has_its_verdict_from_the_book_alone() {
    for entry in Entry::all() {
        for (sowing, value) in entry.values() {
            let (told, is_best) = (entry.verdict(&sowing), value == entry.margin());
            assert_eq!(told.summary.contains(&format!("costs {} seed", (entry.margin() - value) / 2)), !is_best);
            assert!(told.summary.split(". ").all(|sentence| sentence.split(' ').count() <= 25), "{}", told.summary);
            let is_honest = told.summary.contains("learn this one") || told.summary.starts_with("Any pit");
            assert!(!is_best || told.idea.is_some() || is_honest, "{told:?}");
            assert!(!is_best || !entry.hint(&sowing).summary.is_empty());
        }
    }
}

#[test]
fn every_event_behind_the_drill_is_true() {
    for entry in Entry::all() {
        assert_eq!(crate::explain::checker::check_critic(&entry.critic(), entry), Ok(()), "{}", entry.key());
    }
}

#[test]
fn a_tree_runs_from_the_commonest_position_and_follows_the_chosen_turn() {
    let (first, second) = (usual(Seat::First), usual(Seat::Second));
    assert_eq!((first.len(), second.len()), (1 + 10 + 57, 10 + 76));
    assert_eq!(first[0].entry.game.followed_by(first[0].turn.sowings()).to_string(), "3-6");
    for cards in [&first, &second] {
        assert!(cards.is_sorted_by(|a, b| a.share >= b.share));
        for (at, card) in cards.iter().enumerate() {
            assert!(cards[at + 1..].iter().all(|later| card.entry.game.since(&later.entry.game).is_none()));
        }
    }
    let has = |cards: &[Card], way: &str| cards.iter().any(|card| card.entry.game.to_string().starts_with(way));
    let chosen = tree(Seat::First, &|_, turn| turn.first().pit().number() == 2);
    assert!(has(&first, "3-6 2-1 5 ") && !has(&first, "3-6 2-1 2 "));
    assert!(has(&chosen, "3-6 2-1 2 ") && !has(&chosen, "3-6 2-1 5 "));
}

#[test]
fn a_game_leaves_the_repertoire_at_its_first_imperfect_sowing_whoever_began() {
    let left = |record: &str, side| match adherence(&record::read(record, None).unwrap(), side)? {
        Adherence::Left { at, turn, .. } => Some(format!("{at} after '{}'", turn.game)),
        Adherence::Kept => Some("kept".to_owned()),
    };
    assert_eq!(left("kalah1:4s:36,24,1", Side::South).unwrap(), "4 after '3-6 2-4'");
    assert_eq!(left("kalah1:4s:36,24,1", Side::North).unwrap(), "3 after '3-6'");
    assert_eq!(left("kalah1:4n:36,24,1", Side::South).unwrap(), "3 after '3-6'");
    assert_eq!([left("kalah1:4s:36,21", Side::South), left("kalah1:3s:1,1", Side::South)], [None, None]);
    let (solver, mut sowings) = (Solver::new(), 0..16);
    let mut line = solver.best_line(&Position::start()).into_iter();
    let perfect = Game::played(Position::start(), |_| sowings.next().and(line.next()));
    assert!(Side::BOTH.into_iter().all(|side| matches!(adherence(&perfect, side), Some(Adherence::Kept))));
}
