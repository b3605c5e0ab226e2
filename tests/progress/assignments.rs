//! Setting work, doing it from the menu, and the markbook.

use std::fs;

use serde_json::Value;

use crate::{Home, PACK, unwrapped};

/// Never change these: every later version must open them.
const CLASS: &str = include_str!("class-1.json");
const LOG: &str = include_str!("format-1-class.log");
const WRONG_STEPS: &str = include_str!("format-1-wrong-steps.log");

fn column(rows: &[Value], field: &str) -> String {
    rows.iter().map(|row| row[field].as_str().unwrap_or("-")).collect::<Vec<_>>().join(" ")
}

#[test]
fn work_is_offered_until_it_is_done_and_outlasts_its_file() {
    let home = Home::new();
    fs::write(home.path("pack.toml"), PACK).unwrap();
    assert!(home.output(&["assign", "pack.toml"], "").contains("Set \"Week 3\" (2 puzzles)."));
    assert!(home.output(&["assign", "./pack.toml"], "").contains("Updated"));
    fs::remove_file(home.path("pack.toml")).unwrap();
    let menu = |name| unwrapped(&home.output(&["--profile", name], ""));
    assert!(menu("McKay").contains("Continue: \"Week 3\""));
    home.output(&["today", "--profile", "McKay"], "answer\n1\n5\n6\n5\n6\n");
    assert!(!menu("mckay").contains("Week 3") && menu("mckay").contains("McKay") && menu("Ben").contains("Week 3"));
    let rows = home.json(&["report"]);
    assert_eq!([column(&rows, "name"), column(&rows, "mark")], ["McKay McKay", "revealed corrected"]);
    assert!(home.refusal(&["assign", "--remove", "pack.toml", "other.toml"]).contains("'other.toml' is not set"));
    home.output(&["assign", "--remove", "pack.toml"], "");
    assert!(home.json(&["assign"]).is_empty());
    assert_eq!(home.json(&["report"])[0]["item"], "sowing");
    fs::write(home.path("pack.toml"), PACK).unwrap();
    assert_eq!(home.json(&["report", "pack.toml"]), rows);
}

#[test]
fn a_lesson_of_revealed_answers_does_not_read_like_one_with_stars() {
    let home = Home::new();
    home.output(&["new", "lesson", "lesson.toml"], "");
    home.output(&["assign", "lesson.toml"], "");
    let steps = fs::read_to_string(home.path("lesson.toml")).unwrap().matches("[[step").count();
    fs::remove_file(home.path("lesson.toml")).unwrap();
    home.output(&["today", "--profile", "Zoë"], &"answer\n".repeat(steps));
    let [row] = &home.json(&["report"])[..] else { panic!() };
    assert!(row["result"] == "done" && row["stars"] == 0 && row["revealed"] == row["steps"], "{row}");
    assert!(home.output(&["report", "--csv"], "").contains("\nzoë,Zoë,done: all revealed,"));
}

#[test]
fn the_samples_open_and_an_export_goes_by_the_name_that_it_carries() {
    let home = Home::new();
    fs::create_dir_all(home.path("data/class")).unwrap();
    fs::write(home.path("data/class/class.json"), CLASS).unwrap();
    fs::write(home.path("progress.log"), LOG).unwrap();
    let rows = home.json(&["report", "progress.log"]);
    assert_eq!(rows[0]["name"], "Zoë McKay");
    assert_eq!(column(&rows, "item"), "HV18-A6TY-TC00 0298-R2C1-N220 sowing ours");
    assert_eq!(column(&rows, "mark"), "revealed corrected - -");
    assert!(home.output(&["today"], "3\n").contains("Sow any pit."));

    let newer = CLASS.replacen("\"format\": 1", "\"format\": 2", 1);
    fs::write(home.path("data/class/class.json"), &newer).unwrap();
    assert!(home.refusal(&["assign", "capture"]).contains("newer kalah"));
    assert_eq!(fs::read_to_string(home.path("data/class/class.json")).unwrap(), newer);
}

#[test]
fn wrong_answers_in_puzzles_and_lessons_are_shown_with_what_the_learner_was_told() {
    let home = Home::new();
    fs::write(home.path("ben.log"), WRONG_STEPS).unwrap();
    fs::write(home.path("zoe.log"), LOG).unwrap();
    fs::write(home.path("pack.toml"), PACK).unwrap();
    let told = unwrapped(&home.output(&["report", "--wrong", "ben.log", "zoe.log", "pack.toml", "sowing"], ""));
    for words in ["Ben answered your pit 5", "Count again.", "The most seeds win.", "Zoë McKay sowed pit 5"] {
        assert!(told.contains(words), "{words}: {told}");
    }
    let mut answers = String::new();
    for _ in 0..2 {
        home.output(&["learn", "extra-move", "--restart"], "1\n2\n1\n2\n");
        let now = home.output(&["report", "--wrong", "extra-move"], "");
        assert!(now.contains("Default answered ") && (answers.is_empty() || answers == now), "{now}");
        answers = now;
    }
}

#[test]
fn what_cannot_be_read_of_the_class_is_told_of_and_holds_nobody_up() {
    let home = Home::new();
    fs::create_dir_all(home.path("data/class")).unwrap();
    fs::write(home.path("data/class/class.json"), "{").unwrap();
    assert!(unwrapped(&home.output(&[], "")).contains("assignments and tables cannot be shown: cannot read"));
    let later = CLASS.replace("HV18-A6TY-TC00", "LATER").replace("0298-R2C1-N220", "LATER-STILL");
    fs::write(home.path("data/class/class.json"), later).unwrap();
    assert!(unwrapped(&home.output(&[], "4\n5\n")).contains("0 of 2 tried, 2 not in this version"));
    let warnings = home.kalah(&["report"]).assert().success().get_output().stderr.clone();
    assert!(String::from_utf8(warnings).unwrap().contains("2 assigned items cannot be read"));
}

#[test]
fn the_tables_and_a_name_in_them_are_hidden_and_shown_again() {
    let home = Home::new();
    for name in ["Ana", "Ben"] {
        home.output(&["puzzle", "0298-R2C1-N220", "--profile", name], "6\n5\n6\n");
    }
    for (args, words, is_seen) in [
        (&["profile", "hide", "--profile", "ben"][..], "Ben", false),
        (&["profile", "show", "--profile", "ben"], "Ben", true),
        (&["profile", "hide"], "hidden the tables", true),
        (&["profile", "show"], "hidden the tables", false),
    ] {
        home.output(args, "");
        assert_eq!(home.output(&["--profile", "Ana"], "5\n6\n").contains(words), is_seen, "{args:?}");
    }
    assert!(home.refusal(&["profile", "hide", "--profile", "Cy"]).contains("nobody here is called Cy"));
}
