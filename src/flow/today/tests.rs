use jiff::ToSpan;
use jiff::civil::{Date, date};

use super::plan::{Plan, Task};
use super::run;
use crate::flow::saved::Saved;
use crate::flow::{scripted_on, train};
use crate::lesson::course;
use crate::progress::{Event, Store, Tier};
use crate::rules::RuleSet;

const MONDAY: Date = date(2027, 1, 4);

/// A sitting in which every answer is asked for, and a game is resigned after one sowing.
fn sit(store: &mut Store, day: Date) -> String {
    let mut said = String::new();
    while let Some(task) = { Plan::of(store.progress(), day).left().next() } {
        let answers = match task {
            Task::FirstGame | Task::Game(_) => vec!["pit 3", "resign", "Done"],
            Task::Lesson(lesson) => vec!["answer"; lesson.steps.len()],
            Task::Reviews(reviews) => vec!["answer"; reviews],
            Task::Drill => vec!["answer"; 3],
            _ => vec!["answer"],
        };
        let before = said.len();
        said += &scripted_on(day, false, store, answers, run);
        assert!(Plan::of(store.progress(), day).left().all(|left| !left.is_like(task)), "{}", &said[before..]);
    }
    said
}

fn knowing(lessons: usize) -> Store {
    let (mut store, long_ago) = (Store::in_memory(), "2026-12-25T12:00:00[UTC]".parse().unwrap());
    course(RuleSet::Standard)[..lessons]
        .iter()
        .for_each(|it| store.record(&long_ago, Event::LessonDone { lesson: it.id.clone() }));
    store
}

#[test]
fn what_is_said_of_tomorrow_is_what_tomorrow_holds() {
    let (mut store, mut promised) = (Store::in_memory(), None::<String>);
    for (day, streak) in MONDAY.series(1.day()).take(5).zip(1..) {
        let plan = Plan::of(store.progress(), day);
        assert!(promised.is_none_or(|words| words == format!("{}.", plan.words())), "{day}: {}", plan.words());
        assert!((8..=14).contains(&plan.left().map(Task::minutes).sum::<usize>()), "{day}: {}", plan.words());
        let said = sit(&mut store, day);
        assert!(said.contains("That is today done!") && said.contains("You finished"), "{said}");
        assert!(store.progress().work(day..=day).reviews.tried as usize <= train::due::MOST_A_DAY);
        assert_eq!(store.progress().daily_streak(day), streak);
        promised = said.lines().rev().find_map(|line| line.strip_prefix("Plain: Tomorrow: ")).map(String::from);
        assert!(promised.is_some());
    }
}

#[test]
fn the_first_game_follows_the_capture_and_the_puzzle_is_the_easy_one() {
    let mut store = knowing(2);
    let plan = Plan::of(store.progress(), MONDAY).words();
    assert_eq!(plan, "the lesson \"The capture\", your first game and the day's puzzle");
    sit(&mut store, MONDAY);
    assert!(Saved::all(store.progress()).next().unwrap().contest.is_guided);
    assert_eq!(Tier::BOTH.map(|tier| store.progress().daily_result(MONDAY, tier).is_some()), [true, false]);
}

#[test]
fn a_skipped_part_is_not_asked_again_and_keeps_no_streak() {
    let store = &mut Store::in_memory();
    let said = scripted_on(MONDAY, false, store, ["skip"; 40], run);
    assert_eq!(said.matches("step 1 of").count(), 2, "{said}");
    assert!(said.contains("The rest can wait.") && store.progress().daily_streak(MONDAY) == 0, "{said}");
}

#[test]
fn after_the_course_a_day_has_both_a_drill_and_a_game() {
    let mut store = knowing(course(RuleSet::Standard).len());
    let game = Event::game("g", "kalah1:4s:3 against=greedy you=south gave-up=south", "");
    store.record(&"2026-12-25T12:00:00[UTC]".parse().unwrap(), game);
    let plan = Plan::of(store.progress(), MONDAY).words();
    assert_eq!(plan, "the day's puzzle, a short drill and a game against the careless robot");
}
