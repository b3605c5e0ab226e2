use console::measure_text_width;
use jiff::ZonedDateTime;

use super::ranking::{Standing, rank, table};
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

fn drawn(parts: impl IntoIterator<Item = Part>) -> Vec<String> {
    parts.into_iter().flat_map(|part| if let Part::Drawing(lines) = part { lines } else { Vec::new() }).collect()
}

#[test]
fn drawings_suit_every_canvas() {
    let standings = [standing(&"w".repeat(40), 1, 1000), standing("al", 0, 0)];
    for store in [0, 1, 4, 5, 60, 2000].map(regular) {
        for (width, ascii, plain) in (32..90).map(|width| (width, width % 2 == 0, width % 9 == 0)) {
            let canvas = Canvas { width, ascii, plain };
            let sections = report(&store, now().date(), canvas).into_iter().flat_map(|section| section.parts);
            let lines = drawn(sections.chain(table(&standings, &Profile::default(), canvas)));
            assert_eq!(lines.is_empty(), plain);
            for line in lines {
                assert!(measure_text_width(&line) <= width && (line.is_ascii() || !ascii), "{canvas:?}: {line}");
            }
        }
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
