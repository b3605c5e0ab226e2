use jiff::civil::date;
use jiff::{ToSpan, ZonedDateTime};
use proptest::prelude::*;

use super::*;
use crate::flow::scripted;
use crate::progress::{Attempt, Event, Occasion};
use crate::puzzle::bank;
use crate::testing::seeded;

#[test]
fn the_first_entry_follows_the_learner() {
    let now: ZonedDateTime = "2027-01-04T12:00:00[UTC]".parse().unwrap();
    let (today, mut store) = (now.date(), Store::in_memory());
    let next = |store: &Store, day| Next::of(store.progress(), day).label(store.progress());
    let (first, second) = (&course(RuleSet::Standard)[0], &course(RuleSet::Standard)[1]);
    assert_eq!(next(&store, today), format!("Start the first lesson: {}", first.title));

    store.record(&now, Event::Step { lesson: first.id.clone(), step: first.steps[0].id.clone(), helped: false });
    assert_eq!(next(&store, today), format!("Continue: {}, step 2 of {}", first.title, first.steps.len()));
    store.record(&now, Event::LessonDone { lesson: first.id.clone() });
    assert_eq!(next(&store, today), format!("Next lesson: {}", second.title));

    course(RuleSet::Standard)
        .iter()
        .for_each(|lesson| store.record(&now, Event::LessonDone { lesson: lesson.id.clone() }));
    assert_eq!(next(&store, today), "Play your first game, with a guide");
    store.record(&now, Event::game("g", "kalah1:4s:36 against=friend you=south", ""));
    store.record(&now, Event::Drill { level: 1, right: true });
    assert_eq!(next(&store, today), "Solve today's puzzle");
    let (puzzle, occasion) = (bank(RuleSet::Standard)[0].puzzle.id(), Occasion::Daily { date: today, opened: today });
    let kind = "chain".to_owned();
    store.record(
        &now,
        Event::Attempt(Attempt { puzzle, kind, rating: 900, solved: false, hints: 0, occasion, idea: None }),
    );
    assert_eq!(next(&store, today), "Solve puzzles at your level");
    assert_eq!(next(&store, today + 1.day()), "Review 1 missed puzzle");
}

#[test]
fn a_puzzle_that_only_a_later_version_can_open_is_not_counted_as_due() {
    let mut store = Store::in_memory();
    store.record(&"2027-01-01T12:00:00[UTC]".parse().unwrap(), Event::Kept { puzzle: "unheard-of".to_owned() });
    assert_eq!(due_note(store.progress(), date(2027, 1, 4)), None);
}

#[test]
fn every_entry_comes_back_to_the_menu_and_the_last_quits() {
    let last = entries(&Progress::default()).len() + 1;
    assert!(last <= 9, "each entry has a digit of its own");
    let grouped =
        [(3, 3), (4, 4), (5, 4)].into_iter().flat_map(|(group, size)| (1..=size).map(move |it| vec![group, it]));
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
        let transcript = scripted(&mut Store::in_memory(), answers, puzzles);
        prop_assert!(transcript.starts_with("== Puzzles"));
    }
}
