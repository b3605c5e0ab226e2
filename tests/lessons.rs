//! `kalah learn` and `kalah drill`, as a script sees them.

mod common;

use common::Home;

fn answers() -> String {
    "answer\n".repeat(200)
}

fn refusal(home: &Home, args: &[&str]) -> String {
    String::from_utf8(home.kalah(args).assert().code(1).get_output().stderr.clone()).unwrap()
}

#[test]
fn the_list_is_a_whole_course_that_begins_with_the_rules() {
    let list = Home::new().json(&["learn", "--list"]);
    let ids: Vec<&str> = list.iter().map(|lesson| lesson["id"].as_str().unwrap()).collect();
    assert_eq!(ids[..5], ["sowing", "extra-move", "capture", "lap", "sweep"]);
    assert!(list.len() >= 18 && list.iter().map(|lesson| lesson["steps"].as_u64().unwrap()).sum::<u64>() >= 110);
    assert!(list.iter().all(|lesson| lesson["done"] == false && lesson["title"].is_string()));
}

#[test]
fn a_lesson_resumes_at_its_step_and_ends_by_itself() {
    let home = Home::new();
    home.output(&["learn"], "1\r\n My pit 6 \r\n");
    assert!(home.output(&["learn", "--list"], "").contains("2 of 7 steps"));
    let rest = home.output(&["learn"], &answers());
    assert!(rest.contains("step 3 of") && !rest.contains("step 2 of"), "{rest}");
    assert!(rest.trim_end().ends_with("kalah learn extra-move"), "{rest}");
    assert_eq!(home.json(&["learn", "--list"])[0]["done"], true);
}

#[test]
fn a_lesson_is_named_by_id_title_or_number() {
    let home = Home::new();
    for name in ["extra-move", "Extra Move", "the extra move", "2"] {
        assert!(home.output(&["learn", name], "").contains("The extra move"), "{name}");
    }
    assert!(refusal(&home, &["learn", "swep"]).contains("did you mean 'sweep'?"));
}

#[test]
fn a_whole_chain_may_be_typed_on_one_line() {
    let output = Home::new().output(&["learn", "chains"], "6\n5-6-4-6 1\n");
    assert!(output.contains("step 3 of") && output.contains("Nearest first, every time"), "{output}");
}

#[test]
fn a_new_lesson_passes_check_and_runs_until_it_is_made_false() {
    let home = Home::new();
    home.output(&["new", "lesson", "leçon.toml"], "");
    home.output(&["check", "leçon.toml"], "");
    assert!(home.output(&["learn", "leçon.toml"], &answers()).contains("Lesson complete"));

    let file = home.0.path().join("leçon.toml");
    std::fs::write(&file, std::fs::read_to_string(&file).unwrap().replace("3: gives", "5: gives")).unwrap();
    for command in ["check", "learn"] {
        let report = refusal(&home, &[command, "leçon.toml"]);
        assert!(report.contains("this claim is false") && report.contains("leçon.toml:"), "{report}");
    }
}

#[test]
fn the_drill_goes_on_until_the_input_ends() {
    assert!(Home::new().output(&["drill"], &"answer\n".repeat(30)).contains("0 of 30 right"));
}
