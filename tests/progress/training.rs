use crate::{FORMAT_1, Home, unwrapped};

#[test]
fn a_newcomer_is_led_to_the_first_lesson_and_later_to_the_step_where_they_stopped() {
    let home = Home::new();
    let first = home.output(&[], "1\nanswer\nanswer\n");
    assert!(first.contains("Welcome!") && first.contains("Start the first lesson"), "{first}");
    let second = unwrapped(&home.output(&[], "1\n"));
    assert!(second.contains("Welcome back") && second.contains("Continue: "), "{second}");
    assert_eq!(second.matches("step 3 of").count(), 2, "in the menu, then in the lesson: {second}");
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
