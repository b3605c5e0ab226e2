use jiff::{ToSpan, ZonedDateTime};

use super::ranking::{Standing, rank};
use super::*;
use crate::explain::player::misconception::Misconception;
use crate::flow::scripted;
use crate::lesson;
use crate::progress::{Attempt, Event, Occasion, Profile, Rating, Score, Store};
use crate::puzzle::Kind;
use crate::rules::RuleSet::Standard;

fn now() -> ZonedDateTime {
    "2027-01-04T12:00:00[UTC]".parse().unwrap()
}

/// Someone who has played a daily puzzle on each of the last `days` days.
fn regular(days: i32) -> Store {
    let mut store = Store::in_memory();
    for ago in (0..days).rev() {
        let (time, kind) = (&now() - ago.days(), Kind::ALL[ago as usize % Kind::ALL.len()].name().to_owned());
        let occasion = Occasion::Daily { date: time.date(), opened: time.date() };
        let attempt = Attempt {
            puzzle: ago.to_string(),
            kind,
            rating: 1300,
            solved: ago % 3 > 0,
            hints: 0,
            occasion,
            idea: None,
            slip: None,
        };
        store.record(&time, Event::Attempt(attempt));
    }
    store
}

fn standing(name: &str, tried: u32, daily_streak: u32) -> Standing {
    let profile = Profile::named(Some(name)).unwrap();
    Standing { profile, rating: Rating::default(), first_tries: Score { right: 0, tried }, daily_streak }
}

#[test]
fn the_summary_sets_now_against_then_and_says_what_the_rating_means() {
    let mut store = regular(20);
    for (puzzle, ago) in (100..110).zip([5, 4, 3, 2, 1].repeat(2)) {
        let (puzzle, kind, occasion) = (puzzle.to_string(), "chain".to_owned(), Occasion::Practice);
        let attempt = Attempt { puzzle, kind, rating: 1500, solved: true, hints: 0, occasion, idea: None, slip: None };
        store.record(&(&now() - ago.days()), Event::Attempt(attempt));
    }
    let history = store.progress().skill(Standard).rating_history();
    let rise = format!("rose from {} to {}.", history[12], history[29]);
    let said = scripted(&mut store, [""; 0], run);
    assert!(said.contains(&rise) && said.contains("like a player who") && !said.contains("kalah "), "{said}");
}

#[test]
fn lessons_that_were_placed_out_of_count_and_one_try_draws_no_bar() {
    let mut store = regular(1);
    lesson::course(Standard)[..6].iter().for_each(|it| store.record(&now(), Event::Placed { lesson: it.id.clone() }));
    let said = scripted(&mut store, [""; 0], run);
    assert!(said.contains(&format!("6 of {} lessons done (6 placed out)", lesson::course(Standard).len())), "{said}");
    assert!(details(store.progress(), now().date()).iter().all(|section| !section.title.starts_with("By ")));
}

#[test]
fn only_slips_that_recur_and_are_recent_are_named() {
    let mut store = Store::in_memory();
    let [old, once, often, ..] = Misconception::ALL;
    for (slip, ago) in [(old, 40), (old, 35), (once, 1), (often, 2), (often, 1), (often, 0)] {
        store.record(&(&now() - ago.days()), Event::Misconception { name: slip.name().to_owned() });
    }
    let transcript = scripted(&mut store, [""; 0], run);
    assert_eq!(transcript.matches(" times ").count(), 1, "{transcript}");
    assert!(
        transcript
            .contains(&format!("3 times lately. See the lesson \"{}\"", lesson::find(often.lesson()).unwrap().title))
    );
}

#[test]
fn equal_ratings_are_ranked_by_streak_and_the_unrated_come_last() {
    let mut standings = [standing("new", 0, 0), standing("short", 1, 1), standing("long", 1, 5)];
    rank(&mut standings);
    assert_eq!(standings.map(|standing| standing.profile.to_string()), ["Long", "Short", "New"]);
}
