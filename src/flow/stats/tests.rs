use jiff::ZonedDateTime;

use super::ranking::{Standing, rank};
use super::*;
use crate::flow::scripted;
use crate::progress::{Attempt, Event, Occasion, Profile, Rating};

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
fn commands_are_named_only_to_a_reader_who_can_run_them() {
    for has_shell in [true, false] {
        let sections = report(&regular(5), now().date(), Capabilities { has_person: true, redraws: true, has_shell });
        assert_eq!(format!("{sections:?}").contains("kalah "), has_shell);
    }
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
    assert!(transcript.contains(&format!("3 times in 30 days (kalah learn {})", often.lesson())));
}

#[test]
fn equal_ratings_are_ranked_by_streak_and_the_unrated_come_last() {
    let mut standings = [standing("new", 0, 0), standing("short", 1, 1), standing("long", 1, 5)];
    rank(&mut standings);
    assert_eq!(standings.map(|standing| standing.profile.to_string()), ["Long", "Short", "New"]);
}
