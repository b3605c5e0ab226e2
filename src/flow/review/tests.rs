use jiff::civil::date;
use proptest::prelude::*;

use super::*;
use crate::flow::play::route::{go_over, review_any};
use crate::flow::scripted;
use crate::notation::record;
use crate::progress::Store;
use crate::puzzle::Puzzle;
use crate::testing::seeded;

/// South could win 25–23, but sows pit 1 and loses.
const THROWN: &str = "1,4,0,0,1,0,17/0,1,0,1,0,3,20 s\n1";

fn review(store: &mut Store, learner: Option<Side>, answers: &[&str]) -> String {
    let request = Request { learner, ..Request::new(record::read(THROWN, None).unwrap()) };
    scripted(store, answers, |session| go_over(session, request))
}

fn due_tomorrow(store: &Store) -> Vec<String> {
    store.progress().due(date(2027, 1, 5)).map(|(id, _)| Puzzle::from_id(id).unwrap().position.to_string()).collect()
}

#[test]
fn the_learners_mistake_is_a_puzzle_now_and_a_review_tomorrow() {
    let store = &mut Store::in_memory();
    let said = review(store, Some(Side::South), &["1", "answer"]);
    let first_page = said.split("What next?").next().unwrap();
    assert!(
        first_page.contains("[board 1,4,0,0,1,0,17/") && first_page.contains("Wrong: Pit 1 leaves the hoard"),
        "{said}"
    );
    assert!(said.contains("from your game, 1 of 1") && said.contains("Back to the review"), "{said}");
    assert_eq!(due_tomorrow(store), [THROWN.lines().next().unwrap()]);
}

#[test]
fn nobody_elses_mistake_is_kept() {
    let store = &mut Store::in_memory();
    review(store, Some(Side::North), &[]);
    let said = review(store, None, &["1", "2"]);
    assert!(said.contains("No mistake of north's") && due_tomorrow(store).is_empty(), "{said}");
    review(store, None, &["1", "1"]);
    assert_eq!(due_tomorrow(store).len(), 1);
}

#[test]
fn another_pit_is_tried_for_its_exact_result() {
    let said = review(&mut Store::in_memory(), Some(Side::South), &["3", "5", "undo", "answer", "undo", "next"]);
    assert!(
        said.contains("Wrong: Pit 5 leaves the hoard")
            && said.contains("costs 7 seeds. Your best finish is now 18–30."),
        "{said}"
    );
    assert!(said.contains("is perfect. Your best finish is now 25–23."), "{said}");
    assert!(said.contains("[south sows 1]\nThe game stops here"), "{said}");
}

#[test]
fn a_typed_game_is_asked_for_again_until_it_is_legal() {
    let said = scripted(&mut Store::in_memory(), ["3 3", &THROWN.replace('\n', " "), "2"], review_any);
    assert!(said.contains("[board 4,4,0,5,5,5,1/4,4,4,4,4,4,0 s]\nWarning: The 2nd sowing is illegal"), "{said}");
    assert!(said.contains("The turning point was the 1st sowing, south's pit 1"), "{said}");
}

#[test]
fn the_costliest_mistake_comes_first_and_those_for_a_solver_share_a_line() {
    let game = record::read("0,2,0,1,0,0,35/0,1,2,0,1,2,4 n 6", None).unwrap();
    let said = scripted(&mut Store::in_memory(), [""; 0], |session| go_over(session, Request::new(game)));
    assert!(
        said.contains("Only a solver would see that the 1st sowing cost 4 seeds.") && !said.contains("Wrong:"),
        "{said}"
    );

    let game = record::read("2,0,3,1,4,1,14/1,3,0,2,1,2,14 s 6 4 4 1", None).unwrap();
    let request = Request { learner: Some(Side::South), ..Request::new(game) };
    let said = scripted(&mut Store::in_memory(), ["1", "why", "1", "why"], |session| go_over(session, request));
    let costs: Vec<&str> = said.split("That costs ").skip(1).map(|rest| &rest[..1]).collect();
    assert!(costs == ["6", "2"] && !said.contains("gave away"), "{said}");
}

#[test]
fn a_review_opens_with_the_best_move_and_the_story_and_lets_both_pits_be_watched() {
    let game = record::read("0,2,3,0,12,10,7/1,1,0,1,1,0,10 n", None).unwrap().start();
    let whole = record::read("32343612132653642546112243345641615613223644636546", None).unwrap();
    let from = whole.sowings().iter().position(|sowing| sowing.before() == game).unwrap();
    let request =
        Request { learner: Some(Side::North), ..Request::new(Game::of(game, whole.sowings()[from..].to_vec())) };
    let answers = ["1", "1", "compare", "compare"];
    let said = scripted(&mut Store::in_memory(), answers, |session| go_over(session, request));
    let pages: Vec<&str> = said.split("== Review").skip(1).collect();
    assert!(pages[0].contains("What went well") && pages[0].contains("Right: Pit"), "{said}");
    assert!(pages[1].contains("Their pit 5 grew from 12 to a hoard of 19, and was swept."), "{said}");
    assert!(pages[1].contains("your pit 4 could have made them give it up"), "{said}");
    assert!(pages[2].contains("you chose pit 3, which cost 10 seeds"), "{said}");
    assert!(pages[2].contains("the line from pit 4") && pages[2].contains("the line from pit 3"), "{said}");
}

#[test]
fn reviewed_games_add_up_in_the_stats() {
    let store = &mut Store::in_memory();
    let (solver, start) = (crate::solver::Solver::new(), record::read(THROWN, None).unwrap().start());
    for first in start.sowings() {
        let mut line = [first].into_iter().chain(solver.best_line(&first.after()));
        let game = Game::played(start, |_| line.next());
        scripted(store, [""; 0], |session| {
            let saved = Saved::enter(session, game, Some(Side::South))?;
            go_over(session, Request::of(&saved.contest))
        });
    }
    let said = format!("{:?}", crate::flow::stats::details(store.progress(), date(2027, 1, 4)));
    assert!(said.contains("the latest last: 1, 0 and 1."), "{said}");
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn any_answers_keep_no_more_than_the_one_mistake(
        answers in prop::collection::vec("[1-6]|[1-3]|undo|hint|answer|next|previous|jump|done|\\PC{0,3}", 0..50),
    ) {
        let store = &mut Store::in_memory();
        review(store, None, &answers.iter().map(String::as_str).collect::<Vec<_>>());
        prop_assert!(due_tomorrow(store).len() <= 1);
    }
}

#[test]
fn a_game_played_from_the_board_comes_back_to_the_same_place_and_then_to_the_review() {
    let said = review(&mut Store::in_memory(), Some(Side::South), &["3", "5", "play", "back", "undo", "done"]);
    let (_, after) = said.split_once("Who will you play? > back").expect(&said);
    let pages: Vec<&str> = after.lines().filter(|line| line.starts_with("== ")).collect();
    let expected = ["1,4,0,0,0,1,17/0,1,0,1,0,3,20 n", "1,4,0,0,1,0,17/0,1,0,1,0,3,20 s", "1 sowing, unfinished"];
    assert_eq!(pages, expected.map(|status| format!("== Review | {status}")));
}
