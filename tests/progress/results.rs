//! A class's results, and a learner's own in packs and lessons from files.

use std::fs;

use serde_json::{Value, json};

use crate::{FORMAT_1_FILES, Home, PACK, unwrapped};

const HOARD: &str = "HV18-A6TY-TC00";
const CHAIN: &str = "0298-R2C1-N220";

/// Ana skips the ending and solves the chain. Ben goes wrong in the chain, and begins the lesson.
fn class() -> Home {
    let home = Home::new();
    fs::write(home.path("pack.toml"), PACK).unwrap();
    home.output(&["new", "lesson", "lesson.toml"], "");
    let played = home.output(&["puzzle", "--pack", "pack.toml", "--profile", "Ana"], "skip\n6\n5\n6\n");
    assert!(played.contains("Week 3") && played.contains("Look before you sow."), "{played}");
    home.output(&["puzzle", "--pack", "pack.toml", "--profile=-Ben"], "skip\n5\n");
    home.output(&["learn", "lesson.toml", "--profile=-Ben"], "answer\n");
    home
}

fn column<'a>(rows: &'a [Value], field: &str) -> Vec<&'a str> {
    rows.iter().map(|row| row[field].as_str().unwrap_or_default()).collect()
}

#[test]
fn a_report_gives_each_profile_by_each_item_with_the_idea_that_was_missed() {
    let home = class();
    let rows = home.json(&["report", "pack.toml", "lesson.toml"]);
    assert_eq!(column(&rows, "profile"), ["-ben", "-ben", "-ben", "ana", "ana", "ana"]);
    assert_eq!(column(&rows, "item")[..2], [HOARD, CHAIN]);
    assert_eq!(column(&rows, "result"), ["none", "missed", "started", "none", "solved", "none"]);
    let idea = &home.json(&["puzzle", CHAIN, "--answer", "5"])[0]["idea"];
    assert!(idea.is_string() && rows[1]["idea"] == *idea, "{idea}");
    let table = unwrapped(&home.output(&["report", "pack.toml"], ""));
    assert!(table.contains("-Ben 0/2 . x Ana 1/2 . +") && table.contains("1 time, by 1 learner"), "{table}");
    let csv = home.output(&["report", "pack.toml", "--csv"], "");
    let idea = idea.as_str().unwrap();
    let totals = "first try,with hints,after a miss,lessons done,stars,answers revealed,ideas missed";
    let rows = format!("'-ben,'-Ben,none,missed,0,0,0,0,0,0,{idea}\nana,Ana,none,solved,1,0,0,0,0,0,\n");
    assert_eq!(csv, format!("\u{feff}profile,name,#1 {HOARD},#2 {CHAIN},{totals}\n{rows}"));
}

#[test]
fn a_test_that_was_finished_below_its_pass_mark_is_not_reported_as_passed() {
    let home = Home::new();
    home.output(&["new", "lesson", "lesson.toml"], "");
    let lesson = fs::read_to_string(home.path("lesson.toml")).unwrap();
    fs::write(home.path("lesson.toml"), format!("pass_mark = 1\n{lesson}")).unwrap();
    home.output(&["learn", "lesson.toml", "--profile", "Ana"], &"answer\n".repeat(lesson.matches("[[step").count()));
    let [row] = &home.json(&["report", "lesson.toml"])[..] else { panic!() };
    assert_eq!((&row["result"], &row["passed"]), (&json!("done"), &json!(false)));
    assert!(home.output(&["report", "lesson.toml"], "").contains("not passed"));
    assert!(home.output(&["report", "lesson.toml", "--csv"], "").contains("\nana,Ana,not passed,"));
    assert!(home.output(&["learn", "--list", "lesson.toml", "--profile", "Ana"], "").contains("done, not passed"));
    assert!(unwrapped(&home.output(&["stats", "--profile", "Ana"], "")).contains("not passed"));
}

#[test]
fn the_closing_test_counts_as_done_nowhere_until_it_is_passed() {
    let home = Home::new();
    home.output(&["learn", "final-test"], &"answer\n".repeat(40));
    let said = |args: &[&str]| unwrapped(&home.output(args, ""));
    let (list, stats, menu) = (said(&["learn", "--list"]), said(&["stats", "--all"]), said(&[]));
    assert!(list.contains("not passed") && list.contains(" 0 of "), "{list}");
    assert!(stats.contains("Course: 0 of ") && stats.ends_with("0 of 1") && !stats.contains("1 of "), "{stats}");
    assert!(menu.contains("Lessons (0 of "), "{menu}");
    assert_eq!(home.stats()["lessons_done"], 1, "scripts count the lessons that were gone through");
}

#[test]
fn a_learner_sees_their_progress_in_packs_and_lessons_from_files() {
    let home = class();
    let listed = home.json(&["puzzle", "--list", "--pack", "pack.toml", "--profile", "Ana"]);
    assert_eq!(column(&listed, "result"), ["none", "solved"]);
    assert_eq!(column(&listed, "note"), ["", "Look before you sow."]);
    let stats = unwrapped(&home.output(&["stats", "--profile", "Ana"], ""));
    assert!(stats.contains("Week 3: 1 of 2 puzzles tried, 1 solved"), "{stats}");
    let [lesson] = &home.json(&["learn", "--list", "lesson.toml", "--profile=-Ben"])[..] else { panic!() };
    assert!(lesson["done"] == false && lesson["steps_done"].as_u64().unwrap() > 0);
    assert!(home.output(&["learn", "--list", "--profile=-Ben"], "").contains(lesson["title"].as_str().unwrap()));
    home.output(&["puzzle", "--pack", "pack.toml", "--profile", "Ana"], "");
    assert_eq!(home.output(&["profile", "export", "--profile", "Ana"], "").matches("pack-file").count(), 1);
}

#[test]
fn exports_are_reported_without_being_imported() {
    let home = Home::new();
    fs::write(home.path("pack.toml"), PACK).unwrap();
    fs::create_dir(home.path("in")).unwrap();
    for name in ["in/=1+1.log", "in/zoe.log", "zoe.txt"] {
        fs::write(home.path(name), FORMAT_1_FILES).unwrap();
    }
    let rows = home.json(&["report", "pack.toml", "in/zoe.log", "zoe.txt"]);
    assert_eq!(column(&rows, "profile"), ["in/zoe.log", "in/zoe.log", "zoe.txt", "zoe.txt"]);
    assert_eq!(column(&rows, "idea")[..2], ["feeding", "chain-order"]);
    assert_eq!([&rows[0]["ever_solved"], &rows[1]["ever_solved"]], [false, true]);
    assert!(home.output(&["report", "pack.toml", "in", "--csv"], "").contains("\n'=1+1,'=1+1,missed,later,"));
    let ideas = home.json(&["report", "pack.toml", "in", "--ideas"]);
    assert_eq!(
        ideas[1],
        json!({"idea": "feeding", "title": "Feeding them", "lesson": "hoarding", "misses": 2, "learners": 2})
    );
    fs::write(home.path("in/essay.log"), "mine").unwrap();
    assert!(home.refusal(&["report", "pack.toml", "in"]).contains("essay.log: it holds no progress"));
    assert!(!home.path("data").exists());
}

#[test]
fn a_miss_recorded_with_no_idea_counts_under_its_kind() {
    let body =
        format!("019552ac04c01027c4d1\t2025-03-01T18:06:00+01:00\tattempt\t{HOARD}\thoard\t900\tmissed\t0\tpractice");
    let home =
        Home::with_log(format!("kalah-tutor progress, format 1\n{:08x}\t{body}\n", crc32fast::hash(body.as_bytes())));
    fs::write(home.path("pack.toml"), PACK).unwrap();
    assert_eq!(column(&home.json(&["report", "pack.toml", "--ideas"]), "idea"), ["hoard"]);
}
