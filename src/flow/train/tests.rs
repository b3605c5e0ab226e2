use jiff::ZonedDateTime;
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use super::*;
use crate::flow::status::status;
use crate::flow::{Session, scripted, scripted_on};
use crate::lesson;
use crate::progress::{Attempt, Event, Occasion, Store};
use crate::puzzle::{Kind, PuzzleSet, Rated, bank};
use crate::rules::RuleSet;
use crate::ui::Outcome;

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
        slip: None,
    };
    store.record(&new_year(), Event::Attempt(attempt));
}

fn chains(session: &mut Session) -> Outcome {
    practise(session, Wish::of_kind(Some(Kind::Chain)))
}

fn climb(session: &mut Session) -> Outcome {
    practise(session, Wish { level: Level::Climb, ..Wish::default() })
}

fn mixed(session: &mut Session) -> Outcome {
    practise(session, Wish { is_hidden: true, ..Wish::default() })
}

const TODAY: jiff::civil::Date = jiff::civil::date(2027, 1, 4);

fn due(session: &mut Session) -> Outcome {
    reviews::puzzles(session, None)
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
    let mut serve = |store: &Store| pick::near_level(&small, store.progress(), 0.0, &mut rng);
    [1, 0].into_iter().for_each(|index| miss(&mut store, &small[index]));
    assert_eq!(serve(&store), Some(small[2]));
    miss(&mut store, &small[2]);
    assert_eq!(serve(&store), Some(small[1]));
}

#[test]
fn a_review_is_a_twin_and_a_skipped_one_stays_due() {
    let (mut store, today) = (graduate(), jiff::civil::date(2027, 1, 4));
    let missed = bank(RuleSet::Standard).iter().find(|rated| rated.puzzle.kind == Kind::Chain).unwrap();
    miss(&mut store, missed);
    scripted(&mut store, ["skip"], due);
    assert_eq!(due::puzzles(store.progress(), today).len(), 1);
    let transcript = scripted(&mut store, ["answer"], due);
    assert!(transcript.contains("review 1 of 1") && !transcript.contains(&missed.puzzle.position.to_string()));
    assert_eq!((due::puzzles(store.progress(), today).len(), store.progress().work(..).reviews.tried), (0, 1));
}

#[test]
fn a_climb_rises_until_a_miss_and_its_best_is_kept() {
    let two_solved = solving(&solving(&[], climb), climb);
    let mut store = graduate();
    scripted(&mut store, &two_solved, climb);
    assert_eq!(store.progress().skill(RuleSet::Standard).best_climb(), 2, "leaving in mid-climb keeps it");

    let mut store = graduate();
    let then = ["answer", "1", "skip", "skip"].map(String::from);
    let transcript = scripted(&mut store, [&two_solved[..], &then].concat(), climb);
    assert!(transcript.contains("A miss ends it. You climbed 2. A new best!"), "{transcript}");
    assert!(transcript.contains("A second skip ends it. You climbed 0. Best: 2."), "{transcript}");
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

#[test]
fn a_day_asks_for_five_reviews_at_most_and_only_for_what_is_taught_and_near() {
    let (mut store, of_kind) =
        (Store::in_memory(), |kind| bank(RuleSet::Standard).iter().filter(move |it| it.puzzle.kind == kind));
    store.record(&new_year(), Event::LessonDone { lesson: Kind::Chain.lesson(RuleSet::Standard).to_owned() });
    let mut keep = |rated: &Rated| {
        store.record(&new_year(), Event::Kept { puzzle: rated.puzzle.id(), rating: Some(rated.rating), idea: None });
    };
    let easy: Vec<&Rated> = of_kind(Kind::Chain).filter(|it| it.rating < 900).take(8).collect();
    let hard = of_kind(Kind::Chain).filter(|it| it.rating > 1500).take(2);
    let untaught = of_kind(Kind::Hoard).filter(|it| it.rating < 700).take(3);
    easy.iter().copied().chain(hard).chain(untaught).for_each(&mut keep);
    assert_eq!(due::all(store.progress(), TODAY).len(), 13);

    let asked = due::asked(store.progress(), TODAY);
    assert!(asked.len() == 5 && asked.iter().all(|due| easy.iter().any(|it| it.puzzle.id() == due.key())));
    scripted(&mut store, ["answer"; 9], reviews::asked);
    assert_eq!((due::asked(store.progress(), TODAY).len(), due::all(store.progress(), TODAY).len()), (0, 8));
    let after_a_year = due::asked(store.progress(), jiff::civil::date(2028, 1, 4));
    assert!(
        after_a_year.len() == 5 && after_a_year.iter().all(|due| easy.iter().any(|it| it.puzzle.id() == due.key()))
    );
}

#[test]
fn a_review_of_any_sort_can_be_dropped() {
    let (mut store, capture) = (graduate(), lesson::find("capture").unwrap());
    miss(&mut store, &bank(RuleSet::Standard)[0]);
    let step = capture.steps[2].id.clone();
    store.record(&new_year(), Event::Stumble { lesson: capture.id.clone(), step, missed: true });
    scripted_on(TODAY, true, &mut store, ["answer", "Drop", "skip", "Drop"], reviews::everything);
    assert!(due::all(store.progress(), jiff::civil::date(2028, 1, 4)).is_empty());
}

#[test]
fn level_kind_and_hiding_combine_and_a_puzzle_that_is_over_opens_on_the_board() {
    let rating_with = |level| {
        let answers = ["Level", level, "Kind", "Find the chain", "Hide", "Start", "answer", "analyze"];
        let mut store = graduate();
        let said = scripted(&mut store, answers, choose);
        assert!(said.contains("nothing tells you what to look for") && said.contains("== Analysis"), "{said}");
        bank(RuleSet::Standard)
            .iter()
            .find(|it| store.progress().has_tried(&it.puzzle.id()))
            .map(|it| (it.puzzle.kind, it.rating))
            .unwrap()
    };
    let (usual, harder) = (rating_with("Yours"), rating_with("Harder"));
    assert!([usual.0, harder.0] == [Kind::Chain; 2] && harder.1 > usual.1 + 100, "{usual:?} {harder:?}");
}
