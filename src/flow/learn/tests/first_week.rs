//! Stars, the test, placement, the first game, and what is not held against a beginner.

use jiff::ZonedDateTime;

use super::*;
use crate::flow::puzzle;
use crate::progress::{Event, Occasion};
use crate::puzzle::bank;

fn yesterday() -> ZonedDateTime {
    "2027-01-03T12:00:00[UTC]".parse().unwrap()
}

fn knowing_the_rules() -> Store {
    let mut store = Store::in_memory();
    chapters().take(1).flatten().for_each(|it| store.record(&yesterday(), Event::LessonDone { lesson: it.id.clone() }));
    store
}

/// The answers to a flow whose questions are drawn at random, learned from a first run with the same seed.
fn right_answers(flow: impl Fn(&mut Session) -> Outcome, questions: usize) -> Vec<String> {
    let mut answers: Vec<String> = Vec::new();
    for _ in 0..questions {
        let shown = scripted(&mut Store::in_memory(), answers.iter().map(String::as_str).chain(["answer"]), &flow);
        let told = shown.rsplit_once("The answer: ").unwrap().1.lines().next().unwrap().trim_end_matches('.');
        match told.strip_prefix("sow ") {
            Some(pits) => answers.extend(pits.chars().filter(char::is_ascii_digit).map(String::from)),
            None => answers.push(told.to_owned()),
        }
    }
    answers
}

#[test]
fn a_hint_is_remembered_across_a_restart_and_costs_its_step() {
    let question = format!("kind = 'ask'\n{CAPTURE}\nask = '2: captures'");
    let (mut store, lesson) = (Store::in_memory(), written("t", &[("a", &question), ("b", &question)]));
    taken(&mut store, &lesson, &["hint"]);
    assert_in_order(&taken(&mut store, &lesson, &["6", "6"]), &["2 of 3 stars  1 of 2 right at the first try"]);
    assert_in_order(&taken(&mut store, &lesson, &["6", "6"]), &["3 of 3 stars"]);
    taken(&mut store, &lesson, &["answer", "answer"]);
    assert_eq!(status(store.progress(), &lesson).stars, 3, "the best is kept");
}

#[test]
fn a_puzzles_hints_outlast_a_skip_and_a_missed_one_says_so() {
    let (mut store, rated) = (Store::in_memory(), bank(RuleSet::Standard)[0]);
    let play = |store: &mut Store, answers: &[&str]| {
        scripted(store, answers, |session| puzzle::play(session, rated, Occasion::Practice, ""))
    };
    play(&mut store, &["hint", "hint", "skip"]);
    assert!(!play(&mut store, &["answer"]).contains("before"));
    assert_eq!(store.progress().last_hints(), 2);
    assert!(play(&mut store, &[]).contains("You missed it before"));
}

#[test]
fn the_closing_test_is_passed_on_new_boards_and_a_miss_offers_its_lesson() {
    let test = lesson::find("final-test").unwrap();
    let answers = right_answers(|session| take_and_stop(session, test), test.steps.len());
    let mut store = Store::in_memory();
    lesson::course(RuleSet::Standard)
        .iter()
        .filter(|it| it.id != test.id)
        .for_each(|it| store.record(&yesterday(), Event::LessonDone { lesson: it.id.clone() }));
    let passed = scripted(&mut store, &answers, |session| take_and_stop(session, test));
    assert_in_order(&passed, &["Passed! 3 of 3 stars  16 of 16", "Course complete"]);

    let twice = [vec!["answer"; test.steps.len()], vec!["Take the test again"]].concat();
    let failed = scripted(&mut Store::in_memory(), twice, |session| take(session, test));
    assert_in_order(&failed, &["Not passed yet", "Go back to: "]);
    let first_boards: Vec<&str> = failed.split("step 1 of").skip(1).filter_map(|page| page.split('[').nth(1)).collect();
    assert!(first_boards.len() == 2 && first_boards[0] != first_boards[1], "{failed}");
}

#[test]
fn placement_skips_the_chapters_that_are_passed_and_no_others() {
    let rules = right_answers(placement::run, 4);
    let mut store = Store::in_memory();
    scripted(&mut store, rules.iter().map(String::as_str).chain(["answer"; 2]), placement::run);
    assert_eq!(next_lesson(store.progress()).map(|it| &it.id), chapters().nth(1).map(|chapter| &chapter[0].id));
    assert!(store.progress().lesson_results("sowing").is_empty());
}

#[test]
fn a_strong_player_is_placed_past_the_middle_game() {
    let mut store = Store::in_memory();
    scripted(&mut store, right_answers(placement::run, 12), placement::run);
    assert_eq!(next_lesson(store.progress()).map(|it| &*it.id), Some("holding"));
}

#[test]
fn a_shorter_test_is_passed_by_the_same_share_of_its_steps() {
    let passes = |misses: usize| {
        let stumbled = (0..misses).map(|step| step.to_string()).collect();
        crate::progress::LessonResult { steps: 12, stumbled, revealed: 0 }.passes(Some(12), 16)
    };
    assert_eq!([3, 4].map(passes), [true, false]);
}

#[test]
fn the_rules_lead_to_a_guided_game_whose_win_is_marked() {
    let mut store = knowing_the_rules();
    assert!(is_time_for_a_first_game(store.progress()));
    let answers = ["pit 6", "pit 5", "pit 4", "pit 3", "pit 2", "pit 1"].repeat(40);
    let said = scripted(&mut store, answers, play::first_game);
    assert_in_order(&said, &["Hint: Pit 3 ends in your store", "== Your first win", "You won", "You earned"]);
    assert_eq!(said.matches("== Your first win").count(), 1);
}
