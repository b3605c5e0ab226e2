//! Setting work, doing it from the menu, and the markbook.

use std::fs;

use serde_json::Value;

use crate::{Home, PACK, unwrapped};

/// Never change these: every later version must open them.
const CLASS: &str = include_str!("class-1.json");
const LOG: &str = include_str!("format-1-class.log");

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
