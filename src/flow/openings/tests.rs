use jiff::civil::date;
use proptest::prelude::*;

use super::drill::ask;
use super::*;
use crate::flow::play::route::go_over;
use crate::flow::repertoire::standing::{cards, due, written};
use crate::flow::review::Request;
use crate::flow::saved::Saved;
use crate::flow::scripted;
use crate::notation::record;
use crate::opening::Entry;
use crate::progress::Store;
use crate::rules::Side;
use crate::testing::seeded;

fn sit(store: &mut Store, seat: Seat, answers: impl IntoIterator<Item = impl ToString>) -> String {
    scripted(store, answers, |session| run(session, Some(seat)))
}

fn ask_after(store: &mut Store, line: &str, answers: &[&str]) -> String {
    let entry = Entry::at(&record::read(line, None).unwrap().end()).unwrap();
    scripted(store, answers, |session| ask(session, entry, ""))
}

/// The turns of the next line of new positions: the commonest one, the way there, and the commonest way on.
fn next_line(store: &Store, seat: Seat) -> Option<Vec<String>> {
    let cards = cards(store.progress(), seat);
    let is_new = |card: &&crate::opening::Card| store.progress().openings.knows(&card.entry.key()).is_none();
    let mut aim = cards.iter().find(is_new)?;
    let follows = |later: &Entry, earlier: &Entry| later.game.since(&earlier.game).is_some();
    while let Some(next) = cards.iter().find(|it| it.entry.key() != aim.entry.key() && follows(it.entry, aim.entry)) {
        aim = next;
    }
    Some(cards.iter().filter(|it| follows(aim.entry, it.entry)).map(|it| written(&it.turn)).collect())
}

#[test]
fn the_whole_tree_is_learned_in_lines_from_the_first_move_and_each_ends_with_a_plan() {
    for (seat, turns) in Seat::BOTH.into_iter().zip([3, 2]) {
        let store = &mut Store::in_memory();
        while let Some(line) = next_line(store, seat) {
            let said = sit(store, seat, [&["drill".to_owned()], &line[..]].concat());
            assert!(line.len() == turns && !said.contains("Wrong"), "{said}");
            assert_eq!(said.matches("The plan: ").count(), 1, "{said}");
        }
        let standing = Standing::of(store.progress(), seat);
        assert_eq!((standing.known, standing.covered), (standing.positions, 1.0));
        assert!(due(store.progress(), date(2028, 1, 1)).is_empty());
    }
}

#[test]
fn a_missed_position_is_put_even_if_another_perfect_turn_leads_away_from_it() {
    let store = &mut Store::in_memory();
    ask_after(store, "3-6 2-1", &["4"]);
    ask_after(store, "3-6 2-1 4 5", &["hint"]);
    let said = sit(store, Seat::First, ["drill", "3-6", "2"].into_iter().chain(["answer"; 12]));
    assert!(said.split("line 2 of").next().unwrap().contains("After 3-6 2-1 4 they sow 5"), "{said}");
}

#[test]
fn a_wrong_pit_a_hint_or_the_answer_brings_a_position_back_tomorrow() {
    for answers in [&["3", "1", "6"][..], &["hint", "hint", "3-6"], &["answer", "answer"]] {
        let store = &mut Store::in_memory();
        assert!(ask_after(store, "start", answers).contains("Your best finish is 28–20."));
        assert_eq!([4, 5].map(|day| due(store.progress(), date(2027, 1, day)).len()), [0, 1]);
        assert_eq!(Standing::of(store.progress(), Seat::First).known, 0);
    }
    let store = &mut Store::in_memory();
    ask_after(store, "start", &["skip"]);
    assert!(store.progress().is_new());
}

#[test]
fn a_miss_is_asked_once_more_at_the_end_of_its_round() {
    let answers = ["drill", "1", "3-6", "skip"].into_iter().chain(["3-6", "skip"].repeat(4)).chain(["3-6"]);
    let said = sit(&mut Store::in_memory(), Seat::First, answers);
    assert!(said.contains("once more, 1 of 1") && said.contains("0 of 1 positions right at the first try."), "{said}");
    assert!(said.contains("1 of 68 positions known (1%)"), "{said}");
}

#[test]
fn any_perfect_turn_is_right_and_the_tree_follows_it() {
    for turn in ["2", "4", "5"] {
        let store = &mut Store::in_memory();
        let said = ask_after(store, "3-6 2-1", &[turn]);
        assert!(said.contains("you learn the one you play") && !said.contains("Wrong"), "{said}");
        let lines = cards(store.progress(), Seat::First).into_iter().map(|card| card.entry.game.to_string());
        let next: Vec<String> = lines.filter(|line| line.starts_with("3-6 2-1 ")).collect();
        assert!(!next.is_empty() && next.iter().all(|line| line.starts_with(&format!("3-6 2-1 {turn} "))), "{next:?}");
    }
}

#[test]
fn the_explorer_gives_every_pit_and_a_line_is_played_on_unrated() {
    let store = &mut Store::in_memory();
    let said = sit(store, Seat::Second, ["explore", "5", "1", "take", "undo", "3 6 2 1", "play", "greedy"]);
    for words in ["20–28: The robots sow their pit 5", "You answer 3-2-4.", "That leaves the repertoire."] {
        assert!(said.contains(words), "{said}");
    }
    let contest = Saved::all(store.progress()).next().unwrap().contest;
    assert!(contest.game.to_string().starts_with("3-6 2-1 ") && contest.you == Side::North && !contest.is_rated);
}

#[test]
fn a_review_marks_where_the_game_left_the_repertoire_and_offers_that_position() {
    let store = &mut Store::in_memory();
    let request =
        Request { learner: Some(Side::North), whole: true, ..Request::new(record::read("3-6 2-4", None).unwrap()) };
    let said = scripted(store, ["learn", "2-1"], |session| go_over(session, request));
    assert!(said.contains("The 4th sowing, your pit 4, left the opening repertoire, which has pit 1."), "{said}");
    assert!(said.contains("They open 3-6"), "{said}");
    assert_eq!(Standing::of(store.progress(), Seat::Second).known, 1);
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn any_answers_know_no_more_than_they_were_asked(
        first in "drill|explore",
        answers in prop::collection::vec("[1-6]{1,3}|[1-6]|hint|answer|next|undo|skip|drill|[!-/]{0,2}", 0..12),
    ) {
        // The second choice past the end of the repertoire is a game, and the third a deep search.
        let (store, seat) = (&mut Store::in_memory(), Seat::BOTH[answers.len() % 2]);
        let answers: Vec<String> = answers.into_iter().map(|it| if it.len() == 1 { format!("pit {it}") } else { it }).collect();
        sit(store, seat, [first].iter().chain(&answers));
        prop_assert!(Standing::of(store.progress(), seat).known <= answers.len());
    }
}
