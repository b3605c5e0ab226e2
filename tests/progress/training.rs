use crate::{FORMAT_1, Home, unwrapped};

#[test]
fn a_newcomer_is_led_to_the_first_lesson_and_later_to_the_step_where_they_stopped() {
    let home = Home::new();
    let first = home.output(&[], "1\nanswer\nanswer\n");
    assert!(first.contains("Welcome!") && first.contains("1. Continue"), "{first}");
    let second = unwrapped(&home.output(&[], "1\n"));
    assert!(second.contains("Welcome back") && second.contains("next: the lesson"), "{second}");
    assert_eq!(second.matches("step 3 of").count(), 1, "{second}");
}

#[test]
fn due_reviews_say_what_they_are_and_are_not_rated() {
    let home = Home::with_log(FORMAT_1);
    let before = home.stats();
    let sitting = home.output(&["puzzle", "--due"], "answer\n1\nanswer\n");
    assert!(sitting.contains("review 1 of 2") && sitting.contains("review 2 of 2"), "{sitting}");
    let after = home.stats();
    assert_eq!((&after["reviews_due"], &after["rating"]), (&0.into(), &before["rating"]));
    assert!(unwrapped(&home.output(&["puzzle", "--due"], "")).contains("The next review is tomorrow"));
}

#[cfg(unix)]
#[test]
fn the_daily_streak_goes_by_the_local_date() {
    let home = Home::new();
    // These zones are exactly a day apart.
    let (west, east) = ("<-12>12", "<+12>-12");
    let streak = |zone| {
        let output = home.kalah(&["stats", "--json"]).env("TZ", zone).output().unwrap();
        serde_json::from_slice::<serde_json::Value>(&output.stdout).unwrap()["daily_streak"].clone()
    };
    for (zone, expected) in [(west, 1), (west, 1), (east, 2)] {
        home.kalah(&["daily"]).env("TZ", zone).write_stdin("answer\n").assert().success();
        assert_eq!([streak(west), streak(east)], [expected, expected]);
    }
}

#[test]
fn a_lesson_can_be_started_again_from_its_first_step() {
    let home = Home::new();
    home.output(&["learn", "capture"], "answer\nanswer\n");
    assert!(home.output(&["learn", "--restart"], "answer\n").contains("step 1 of"));
    let resumed = home.output(&["learn"], "");
    assert!(resumed.contains("The capture") && resumed.contains("step 2 of"), "{resumed}");
}

#[test]
fn the_sample_of_resigned_named_and_deleted_games_opens_and_a_game_can_be_deleted() {
    let home = Home::with_log(include_str!("format-1-path.log"));
    let listed = home.output(&["review", "--list"], "");
    assert!(listed.contains("against Zoë B: they resigned") && !listed.contains("greedy"), "{listed}");
    assert!(home.refusal(&["review", "--delete", "2"]).contains("no saved game 2"));
    assert!(home.output(&["review", "--delete", "1"], "").contains("kalah1:4s:36,21"));
    assert!(home.output(&["review", "--list"], "").contains("no saved game yet"));
}

#[test]
fn the_easy_daily_has_an_id_that_the_analysis_takes() {
    let home = Home::new();
    let [easy] = &home.json(&["daily", "--easy", "--show", "--date", "2027-01-04"])[..] else { panic!() };
    let analysis = home.json(&["analyze", &easy["id"].as_str().unwrap().to_lowercase(), "--value-only"]);
    assert!(easy["rating"].as_u64().unwrap() <= 900 && analysis[0]["position"] == easy["position"]);
    assert!(home.output(&["puzzle", "--harder", "--mixed", "--kind", "chain"], "").contains("harder"));
}
