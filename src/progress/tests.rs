use std::fs;

use jiff::civil::date;
use jiff::{ToSpan, ZonedDateTime};
use tempfile::TempDir;

use super::*;
use crate::rules::RuleSet;

fn at(time: &str) -> ZonedDateTime {
    time.parse().unwrap()
}

fn noon() -> ZonedDateTime {
    at("2027-01-04T12:00:00[UTC]")
}

fn attempt(puzzle: &str, solved: bool, occasion: Occasion) -> Event {
    let (puzzle, kind) = (puzzle.to_owned(), "chain".to_owned());
    Event::Attempt(Attempt { puzzle, kind, rating: 1200, solved, hints: 0, occasion, idea: None, slip: None })
}

fn solve(store: &mut Store, puzzle: &str) {
    store.record(&noon(), attempt(puzzle, true, Occasion::Practice));
}

fn play_daily(store: &mut Store, opened: &ZonedDateTime, finished: &ZonedDateTime) {
    let date = opened.date();
    store.record(finished, attempt(&date.to_string(), date.day() % 2 == 0, Occasion::Daily { date, opened: date }));
}

fn open(folder: &TempDir) -> Store {
    Store::open(folder.path(), None).unwrap()
}

fn tried(store: &Store) -> u32 {
    store.progress().first_tries().tried
}

#[test]
fn only_the_first_try_is_rated() {
    let mut store = Store::in_memory();
    store.record(&noon(), attempt("a", false, Occasion::Practice));
    let rating = store.progress().rating();
    assert!(rating.points() < Rating::default().points());
    solve(&mut store, "a");
    store.record(&noon(), attempt("twin", true, Occasion::Review { of: "a".to_owned() }));
    solve(&mut store, "twin");
    assert_eq!((store.progress().rating(), store.progress().first_tries()), (rating, Score { right: 0, tried: 1 }));
    assert_eq!(store.progress().skill(RuleSet::Standard).first_tries_of("chain").tried, 1);
}

#[test]
fn a_missed_twin_brings_back_its_original_alone() {
    let mut store = Store::in_memory();
    store.record(&noon(), attempt("a", false, Occasion::Practice));
    assert_eq!(store.progress().due(noon().date()).count(), 0);
    store.record(&(&noon() + 1.day()), attempt("twin", false, Occasion::Review { of: "a".to_owned() }));
    assert_eq!(
        store.progress().due(date(2027, 2, 1)).map(|(id, miss)| (id, miss.times)).collect::<Vec<_>>(),
        [("a", 2)]
    );
    assert_eq!(store.progress().next_due(noon().date()), Some(date(2027, 1, 6)));
}

#[test]
fn the_daily_streak_follows_the_local_calendar() {
    let mut store = Store::in_memory();
    for time in [
        "2027-03-13T00:01:00[-08:00]",
        // The clocks go forward: almost two days later, and then two minutes later.
        "2027-03-14T23:59:00[-07:00]",
        "2027-03-15T00:01:00[-07:00]",
        "2027-03-16T01:00:00[+13:00]",
    ] {
        play_daily(&mut store, &at(time), &at(time));
    }
    let streaks = [15, 16, 17, 19].map(|day| store.progress().daily_streak(date(2027, 3, day)));
    assert_eq!(streaks, [4, 4, 4, 0], "back west, on the day, with today's yet to play, and two days missed");
    play_daily(&mut store, &at("2027-03-17T23:59:00[UTC]"), &at("2027-03-18T00:05:00[UTC]"));
    assert_eq!(store.progress().daily_streak(date(2027, 3, 18)), 5, "midnight passed in mid-puzzle");
    assert_eq!(store.progress().daily_result(date(2027, 3, 18), Tier::Main), None);
}

#[test]
fn a_past_daily_does_not_mend_a_streak() {
    let mut store = Store::in_memory();
    for day in [&noon() - 4.days(), &noon() - 3.days(), noon()] {
        play_daily(&mut store, &day, &day);
    }
    store.record(&noon(), attempt("late", true, Occasion::Daily { date: date(2027, 1, 3), opened: noon().date() }));
    assert_eq!((store.progress().daily_streak(noon().date()), store.progress().longest_daily_streak()), (1, 2));
}

#[test]
fn the_latest_text_of_each_game_wins_even_if_the_clock_goes_back() {
    let folder = TempDir::new().unwrap();
    let mut store = open(&folder);
    for ((id, text), hours) in [("a", "3"), ("b", "1"), ("a", "36")].into_iter().zip(0..) {
        store.record(&(&noon() - hours.hours()), Event::game(id, text, ""));
    }
    let store = open(&folder);
    let games: Vec<_> = store.progress().games().iter().map(|game| (&*game.text, game.time.hour())).collect();
    assert_eq!(games, [("36", 10), ("1", 11)]);
}

#[test]
fn a_running_window_follows_another_window_a_reset_and_an_import() {
    let folder = TempDir::new().unwrap();
    let (mut one, mut other, profile) = (open(&folder), open(&folder), Profile::default());
    solve(&mut one, "a");
    solve(&mut other, "b");
    solve(&mut one, "c");
    assert_eq!((tried(&one), tried(&other)), (3, 2));
    let copy = profile.reset(folder.path()).unwrap().unwrap();
    // The new log grows past the old one's length before the first window looks again.
    ["d", "e", "f", "g"].into_iter().for_each(|puzzle| solve(&mut other, puzzle));
    solve(&mut one, "h");
    assert_eq!(tried(&one), 5);
    assert_eq!(profile.import(folder.path(), fs::File::open(copy).unwrap()).unwrap().added, 3);
    solve(&mut one, "i");
    assert_eq!((tried(&one), one.progress().rating()), (9, open(&folder).progress().rating()));
    assert_eq!([one.take_warnings(), other.take_warnings()].concat(), [""; 0]);
}

#[test]
fn what_could_not_be_saved_is_saved_once_it_can_be() {
    let folder = TempDir::new().unwrap();
    let data = folder.path().join("data");
    fs::write(&data, "in the way").unwrap();
    let mut store = Store::open(&data, None).unwrap();
    solve(&mut store, "a");
    store.refresh();
    solve(&mut store, "b");
    assert_eq!((tried(&store), store.take_warnings().len()), (2, 1));
    fs::remove_file(&data).unwrap();
    solve(&mut store, "c");
    assert_eq!((tried(&store), tried(&Store::open(&data, None).unwrap())), (3, 3));
}

#[test]
fn a_log_cut_anywhere_keeps_its_whole_lines_and_its_bytes() {
    let folder = TempDir::new().unwrap();
    ["a", "b"].into_iter().for_each(|puzzle| solve(&mut open(&folder), puzzle));
    let path = folder.path().join("progress.log");
    let whole = fs::read_to_string(&path).unwrap();
    let ends: Vec<usize> = whole.match_indices('\n').map(|(end, _)| end).collect();
    for length in (0..whole.len()).step_by(7).chain(ends.clone()) {
        let cut = &whole[..length];
        fs::write(&path, cut).unwrap();
        let mut store = open(&folder);
        solve(&mut store, "c");
        let torn = !cut.ends_with('\n') && !ends.contains(&length);
        assert_eq!(store.take_warnings().len(), usize::from(torn), "{length}");
        let copy = path.with_added_extension(format!("damaged-{:08x}", crc32fast::hash(cut.as_bytes())));
        assert_eq!(fs::read_to_string(copy).ok().as_deref(), torn.then_some(cut));
        let mut again = open(&folder);
        assert_eq!(tried(&again) as usize, 1 + ends[1..].iter().filter(|&&end| end <= length).count());
        assert!(again.take_warnings().is_empty());
    }
}

#[test]
fn a_log_that_a_newer_version_takes_over_is_left_alone() {
    let folder = TempDir::new().unwrap();
    let (mut store, path) = (open(&folder), folder.path().join("progress.log"));
    solve(&mut store, "a");
    let newer = fs::read_to_string(&path).unwrap().replace("format 1", "format 2");
    fs::write(&path, &newer).unwrap();
    ["b", "c"].into_iter().for_each(|puzzle| solve(&mut store, puzzle));
    assert_eq!((fs::read_to_string(&path).unwrap(), tried(&store)), (newer, 3));
    assert!(matches!(&store.take_warnings()[..], [warning] if warning.contains("newer version")));
}

#[test]
fn an_idea_is_scored_by_first_tries_alone() {
    let mut store = Store::in_memory();
    for (puzzle, solved) in [("a", false), ("a", true), ("b", true)] {
        let Event::Attempt(tried) = attempt(puzzle, solved, Occasion::Practice) else { unreachable!() };
        store.record(&noon(), Event::Attempt(Attempt { idea: Some("gift".to_owned()), ..tried }));
    }
    assert_eq!(store.progress().skill(RuleSet::Standard).idea_score("gift"), Score { right: 1, tried: 2 });
}

#[test]
fn every_record_of_the_later_samples_is_understood_and_written_the_same_way() {
    for sample in [
        include_str!("../../tests/progress/format-1-files.log"),
        include_str!("../../tests/progress/format-1-course.log"),
        include_str!("../../tests/progress/format-1-rules.log"),
        include_str!("../../tests/progress/format-1-contests.log"),
        include_str!("../../tests/progress/format-1-variations.log"),
        include_str!("../../tests/progress/format-1-path.log"),
    ] {
        let log = log::Log::read(sample.as_bytes()).unwrap();
        assert_eq!((log.records.len(), log.damaged_lines), (8, 0));
        for stored in log.records {
            let (time, event) = stored.event().expect(stored.line);
            let now = time.to_zoned_datetime(jiff::tz::TimeZone::UTC).unwrap();
            assert_eq!(record::Record::write(stored.id, &now, &event).trim_end(), stored.line);
        }
    }
}
