//! The puzzle, daily and endgame flows, on scripted answers.

use jiff::civil::date;
use proptest::prelude::*;

use super::{daily, endgame, puzzle, scripted};
use crate::progress::{Occasion, Store, Tier};
use crate::puzzle::{Kind, Puzzle, Rated, bank};
use crate::rules::RuleSet;
use crate::testing::{position, seeded};

/// Solved by pits 6, 5, 6.
fn chain() -> Rated {
    Rated { puzzle: Puzzle { kind: Kind::Chain, position: position("0,0,0,0,2,1,21/1,1,0,6,0,0,16 s") }, rating: 700 }
}

/// Won by pit 5, then 4; lost by pit 3.
fn hoard() -> Rated {
    Rated { puzzle: Puzzle { kind: Kind::Hoard, position: position("0,0,10,1,1,0,13/0,0,0,0,1,0,22 s") }, rating: 900 }
}

fn play(answers: &[&str]) -> (Option<puzzle::Finish>, String, Store) {
    let (mut store, mut finish) = (Store::in_memory(), None);
    let transcript = scripted(&mut store, answers, |session| {
        puzzle::play(session, chain(), Occasion::Practice, "").map(|(finished, _)| finish = Some(finished))
    });
    (finish, transcript, store)
}

#[test]
fn a_mistyped_answer_and_an_undo_cost_nothing() {
    let (finish, transcript, _) = play(&["x", "1", "undo", "6", "undo", "6", "5", "6"]);
    assert_eq!(finish, Some(puzzle::Finish::Solved));
    assert!(transcript.contains("Solved! You sow your pit 6 before your pit 5"), "{transcript}");
}

#[test]
fn a_wrong_answer_is_played_out_and_tried_again_but_only_the_first_try_counts() {
    let (finish, transcript, _) = play(&["5", "why", "6", "5", "6"]);
    assert_eq!(finish, Some(puzzle::Finish::Missed));
    assert!(transcript.contains("[south sows 5]\nWrong: Pit 5 adds to another ready pit"));
    assert!(
        transcript.contains("falls from 24–24 to 23–25.\nThe idea: The order of a chain.")
            && transcript.contains("Solved!")
    );
}

#[test]
fn a_miss_is_saved_at_once_and_a_skip_is_not_saved() {
    let id = chain().puzzle.id();
    assert!(play(&["5"]).2.progress().has_tried(&id));
    assert_eq!(play(&["answer"]).0, Some(puzzle::Finish::Missed));
    let (finish, _, store) = play(&["skip"]);
    assert_eq!((finish, store.progress().has_tried(&id)), (Some(puzzle::Finish::Skipped), false));
}

#[test]
fn hints_go_from_the_idea_to_the_pit() {
    let (_, transcript, _) = play(&["hint", "hint", "hint"]);
    let hints: Vec<&str> = transcript.lines().filter(|line| line.starts_with("Hint")).collect();
    assert!(hints[0].contains("earns another sowing") && hints[1].contains("pits 5 and 6"), "{hints:?}");
    assert_eq!(hints[2], "Hint: Sow pit 6.");
}

#[test]
fn only_todays_daily_makes_a_streak_and_a_future_one_records_nothing() {
    let today = date(2027, 1, 4);
    for (day, recorded, streak) in [(today, true, 1), (date(2027, 1, 3), true, 0), (date(2027, 1, 5), false, 0)] {
        let mut store = Store::in_memory();
        let transcript = scripted(&mut store, ["answer"], |session| daily::play(session, day, Tier::Main));
        assert_eq!(
            (store.progress().daily_result(day, Tier::Main).is_some(), store.progress().daily_streak(today)),
            (recorded, streak)
        );
        let shared = transcript.split("Kalah daily").nth(1).unwrap().split("Hint:").next().unwrap();
        assert!(shared.contains("Missed") && !shared.contains("pit"), "{shared}");
    }
}

#[test]
fn an_easy_daily_solved_at_the_second_try_shares_as_that_and_keeps_the_streak() {
    let (today, solver) = (date(2027, 1, 4), crate::solver::Solver::new());
    let (puzzle, oracle) = (daily::puzzle_of(today, Tier::Easy).puzzle, crate::puzzle::oracle(&solver));
    let start = puzzle.open(&oracle).unwrap();
    let wrong = puzzle.position.sowings().find(|sowing| !start.is_right(sowing)).unwrap();
    let pits: Vec<_> = [wrong.pit()].into_iter().chain(start.solution().own_sowings().map(|it| it.pit())).collect();
    let mut store = Store::in_memory();
    for answers in [&pits[..], &pits[1..]] {
        let said = scripted(&mut store, answers, |session| daily::play(session, today, Tier::Easy));
        assert!(
            said.contains("Kalah easy daily 2027-01-04") && said.contains("Solved second try\nStreak: 1 day"),
            "{said}"
        );
    }
}

#[test]
fn an_endings_plan_and_id_are_told_only_once_it_is_over() {
    let play = |session: &mut super::Session| puzzle::play(session, hoard(), Occasion::Practice, "");
    let transcript = scripted(&mut Store::in_memory(), ["hint", "hint", "5", "4"], play).to_lowercase();
    let (playing, after) = transcript.split_once("solved!").unwrap();
    assert!(!playing.contains("hoard") && after.contains("the plan in this ending: hoard"), "{transcript}");
    let id = hoard().puzzle.id().to_lowercase();
    assert!(!playing.contains(&id) && after.contains(&id), "{transcript}");
}

#[test]
fn a_refutation_can_be_stepped_through_and_played_on_from_unrated() {
    let (finish, transcript, store) = play(&["5", "rewind", "rewind", "forward", "if", "undo", "done", "6", "5", "6"]);
    let (stepping, what_if) = transcript.split_once("> if").unwrap();
    assert_eq!(stepping.matches("Wrong: Pit 5 adds").count(), 4, "the words stay beside each board: {stepping}");
    assert!(stepping.contains("This is the board after") && what_if.contains("best finish from here is 23–25"));
    assert_eq!((finish, store.progress().first_tries().tried), (Some(puzzle::Finish::Missed), 1));
}

fn answers() -> impl Strategy<Value = Vec<String>> {
    prop::collection::vec("[1-6]|[1-6]|[1-6]|hint|undo|answer|skip|rewind|forward|if|done|.{0,4}", 0..40)
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_answers_to_a_puzzle_come_to_an_end(answers in answers(), index in any::<prop::sample::Index>()) {
        let rated = *index.get(bank(RuleSet::Standard));
        let transcript = scripted(&mut Store::in_memory(), answers, |session| puzzle::play(session, rated, Occasion::Practice, ""));
        let caption = format!("rated about {}", rated.rating);
        prop_assert!(transcript.contains(&caption) && !transcript.contains("cannot be played"));
    }

    #[test]
    fn any_answers_to_the_daily_or_an_ending_come_to_an_end(answers in answers()) {
        prop_assert!(scripted(&mut Store::in_memory(), &answers, daily::choose).contains("2027-01-04"));
        prop_assert!(scripted(&mut Store::in_memory(), &answers, endgame::run).contains("Keep or cash in?"));
    }
}
