use jiff::ZonedDateTime;
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use super::*;
use crate::flow::scripted;
use crate::flow::status::status;
use crate::progress::{Attempt, Event, Store};
use crate::puzzle::bank;

fn new_year() -> ZonedDateTime {
    "2027-01-01T12:00:00[UTC]".parse().unwrap()
}

fn graduate() -> Store {
    let mut store = Store::in_memory();
    for kind in Kind::ALL {
        store.record(&new_year(), Event::LessonDone { lesson: kind.lesson(RuleSet::Standard).to_owned() });
    }
    store
}

fn miss(store: &mut Store, rated: &Rated) {
    let (puzzle, kind) = (rated.puzzle.id(), rated.puzzle.kind.name().to_owned());
    let attempt = Attempt {
        puzzle,
        kind,
        rating: rated.rating,
        solved: false,
        hints: 0,
        occasion: Occasion::Practice,
        idea: None,
    };
    store.record(&new_year(), Event::Attempt(attempt));
}

fn chains(session: &mut Session) -> Outcome {
    practise(session, Some(Kind::Chain), Level::Usual)
}

/// The answers that go on from `answers` to solve the puzzle then on the board, found by trying each pit.
fn solving(answers: &[String], flow: fn(&mut Session) -> Outcome) -> Vec<String> {
    let figures = |answers: &[String]| {
        let mut store = graduate();
        scripted(&mut store, answers, flow);
        store.progress().first_tries()
    };
    let before = figures(answers);
    let mut lines = vec![answers.to_vec()];
    while let Some(line) = lines.pop() {
        for pit in 1..=6 {
            let longer = [&line[..], &[pit.to_string()]].concat();
            let after = figures(&longer);
            if after.right > before.right {
                return longer;
            }
            let was_empty = scripted(&mut graduate(), &longer, flow).ends_with(&format!("> {pit}\n"));
            lines.extend((after == before && !was_empty).then_some(longer));
        }
    }
    panic!("no pits solve it after {answers:?}");
}

#[test]
fn a_kind_is_offered_with_its_lesson_once() {
    let mut store = Store::in_memory();
    let transcript = scripted(&mut store, ["2", "skip", "answer", "1", "answer"], chains);
    assert_eq!(transcript.matches("Take the lesson first").count(), 1, "{transcript}");
    assert_eq!(store.progress().skill(RuleSet::Standard).first_tries_of("chain").tried, 2);
    assert!(!scripted(&mut graduate(), ["answer"], chains).contains("Take the lesson first"));
}

#[test]
fn taking_the_offered_lesson_leads_on_to_the_puzzle() {
    let (mut store, lesson) = (Store::in_memory(), lesson::find(Kind::Chain.lesson(RuleSet::Standard)).unwrap());
    scripted(&mut store, ["1"].into_iter().chain(vec!["answer"; lesson.steps.len() + 1]), chains);
    assert!(status(store.progress(), lesson).is_finished());
    assert_eq!(store.progress().skill(RuleSet::Standard).first_tries_of("chain").tried, 1);
}

#[test]
fn once_all_are_seen_the_one_seen_longest_ago_comes_back() {
    let (mut store, mut rng) = (graduate(), Pcg64Mcg::seed_from_u64(1));
    let small: Vec<Rated> =
        bank(RuleSet::Standard).iter().copied().filter(|rated| rated.puzzle.kind == Kind::Chain).take(3).collect();
    let mut serve = |store: &Store, passed: &[String]| {
        pick::near_level(&small, store.progress(), (None, Level::Usual), passed, &mut rng)
    };
    [1, 0].into_iter().for_each(|index| miss(&mut store, &small[index]));
    assert_eq!(serve(&store, &[]), Some(small[2]));
    miss(&mut store, &small[2]);
    assert_eq!(serve(&store, &[]), Some(small[1]));
    assert_eq!(serve(&store, &small.iter().map(|rated| rated.puzzle.id()).collect::<Vec<_>>()), None);
}

#[test]
fn a_review_is_a_twin_and_a_skipped_one_stays_due() {
    let (mut store, today) = (graduate(), jiff::civil::date(2027, 1, 4));
    let missed = bank(RuleSet::Standard).iter().find(|rated| rated.puzzle.kind == Kind::Chain).unwrap();
    miss(&mut store, missed);
    scripted(&mut store, ["skip"], |session| due(session, None));
    assert_eq!(due_count(store.progress(), today), 1);
    let transcript = scripted(&mut store, ["answer"], |session| due(session, None));
    assert!(transcript.contains("review 1 of 1") && !transcript.contains(&missed.puzzle.position.to_string()));
    assert_eq!((due_count(store.progress(), today), store.progress().reviews().tried), (0, 1));
}

#[test]
fn a_streak_climbs_until_a_miss_and_its_best_is_kept() {
    let two_solved = solving(&solving(&[], streak), streak);
    let mut store = graduate();
    scripted(&mut store, &two_solved, streak);
    assert_eq!(store.progress().skill(RuleSet::Standard).best_streak(), 2, "leaving in mid-streak keeps it");

    let mut store = graduate();
    let then = ["answer", "1", "skip", "skip"].map(String::from);
    let transcript = scripted(&mut store, [&two_solved[..], &then].concat(), streak);
    assert!(transcript.contains("A miss ends it. Your streak: 2. A new best!"), "{transcript}");
    assert!(transcript.contains("A second skip ends it. Your streak: 0. Best: 2."), "{transcript}");
}

#[test]
fn a_mixed_puzzle_tells_its_goal_only_with_a_hint_and_its_theme_only_at_the_end() {
    let knows_chains = || {
        let mut store = Store::in_memory();
        store.record(&new_year(), Event::LessonDone { lesson: Kind::Chain.lesson(RuleSet::Standard).to_owned() });
        store
    };
    let [asked, hinted, answered] =
        [&[][..], &["hint"], &["answer"]].map(|it| scripted(&mut knows_chains(), it, mixed));
    assert!(!asked.contains("chain") && !asked.contains("Bank "), "{asked}");
    assert!(hinted.contains("seeds in this turn"), "{hinted}");
    assert!(answered.contains("The theme: making a chain."), "{answered}");
}

#[test]
fn a_pack_goes_on_where_it_was_left() {
    let (mut store, puzzles) = (graduate(), &PuzzleSet::of(&bank(RuleSet::Standard)[..3]));
    scripted(&mut store, ["answer"], |session| pack(session, puzzles));
    let transcript = scripted(&mut store, ["answer", "1", "answer"], |session| pack(session, puzzles));
    assert!(!transcript.contains("1 of 3") && transcript.contains("you solved 0 of 2 puzzles"), "{transcript}");
    assert!(scripted(&mut store, [""; 0], |session| pack(session, puzzles)).contains("1 of 3"));
}
