use jiff::civil::date;
use proptest::prelude::*;

use super::*;
use crate::flow::scripted;
use crate::progress::Event;
use crate::testing::seeded;

#[test]
fn a_puzzle_that_only_a_later_version_can_open_is_not_counted_as_due() {
    let (mut store, puzzle) = (Store::in_memory(), "unheard-of".to_owned());
    store.record(&"2027-01-01T12:00:00[UTC]".parse().unwrap(), Event::Kept { puzzle, rating: Some(600), idea: None });
    assert!(train::due::all(store.progress(), date(2027, 1, 4)).is_empty());
}

#[test]
fn every_entry_comes_back_to_the_menu_and_the_last_quits() {
    let last = entries(&Progress::default(), date(2027, 1, 4), 0).len();
    assert!(last <= 9, "each entry has a digit of its own");
    let grouped =
        [(3, 2), (4, 4), (5, 5)].into_iter().flat_map(|(group, size)| (1..=size).map(move |it| vec![group, it]));
    for way in (1..last).map(|entry| vec![entry]).chain(grouped) {
        let answers = way.iter().map(usize::to_string).chain(["menu".into(), last.to_string(), "never read".into()]);
        let transcript = scripted(&mut Store::in_memory(), answers, run);
        assert!(transcript.ends_with(&format!("What would you like to do? > {last}\n")), "{transcript}");
    }
}

#[test]
fn an_activity_is_reached_by_typing_its_name_twice() {
    for (name, page) in [
        ("puzzles", "== Puzzles"),
        ("openings", "== Openings"),
        ("tournament", "== Tournament"),
        ("daily", "== Daily puzzle"),
        ("review", "== Review"),
        ("analyze", "== Analysis"),
    ] {
        let transcript = scripted(&mut Store::in_memory(), [name, name], run);
        assert!(transcript.contains(page), "{transcript}");
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn any_answers_in_the_puzzle_menu_end_when_they_run_out(
        answers in prop::collection::vec("[1-7]|[12]|hint|answer|skip|undo|easier|harder|lesson|\\PC{0,3}", 0..30),
    ) {
        let transcript = scripted(&mut Store::in_memory(), answers, train::choose);
        prop_assert!(transcript.starts_with("== Puzzles"));
    }
}
