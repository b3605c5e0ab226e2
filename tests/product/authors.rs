//! Puzzles and packs through the real binary: JSON, exit codes and the authors' commands.

use std::fs;

use crate::common::Home;
use serde_json::{Value, json};

pub const HOARD: &str = "1,4,0,0,1,0,17/0,1,0,1,0,3,20 s";

pub fn failure(home: &Home, args: &[&str], code: i32) -> String {
    let done = home.kalah(args).assert().code(code);
    String::from_utf8(done.get_output().stderr.clone()).unwrap()
}

pub fn write_pack(home: &Home, text: &str) {
    fs::write(home.0.path().join("pack.toml"), text).unwrap();
}

/// Finds a right answer as a script would, a pit at a time, and gives it with the last verdict.
fn solve(home: &Home, id: &str) -> (String, Value) {
    let mut pits = String::new();
    loop {
        let tries = (1..=6).filter_map(|pit| {
            let answer = format!("{pits}{pit}");
            let output = home.kalah(&["puzzle", id, "--answer", &answer, "--json"]).output().unwrap();
            Some((answer, serde_json::from_slice::<Value>(&output.stdout).ok()?))
        });
        let (answer, judged) = tries.into_iter().find(|(_, judged)| judged["verdict"] != "wrong").unwrap();
        if judged["verdict"] == "solved" {
            return (answer, judged);
        }
        assert_eq!(judged["verdict"], "open");
        assert!(judged["position"].as_str().unwrap().ends_with(" s"));
        pits = answer;
    }
}

#[test]
fn check_proves_all_built_in_content() {
    let output = Home::new().output(&["check"], "");
    for file in ["sowing.toml", "puzzles/chain.toml", "puzzles/daily.toml"] {
        assert!(output.lines().any(|line| line.starts_with("ok") && line.contains(file)), "{output}");
    }
}

#[test]
fn the_smallest_pack_is_listed_judged_and_recorded_nowhere() {
    let home = Home::new();
    write_pack(&home, &format!("format = 1\n\n[[puzzle]]\nkind = \"hoard\"\nposition = \"{HOARD}\"\n"));
    let [listed] = &home.json(&["puzzle", "--list", "--pack", "pack.toml"])[..] else { panic!() };
    assert_eq!((&listed["kind"], &listed["position"]), (&json!("hoard"), &json!(HOARD)));
    assert!(listed["rating"].is_u64() && listed["goal"].as_str().unwrap().contains("you hold 23 and need 25"));
    let (_, judged) = solve(&home, &listed["id"].as_str().unwrap().to_lowercase());
    assert!(judged["explanation"].as_str().unwrap().starts_with(judged["summary"].as_str().unwrap()));
    let [wrong] = &home.json(&["puzzle", listed["id"].as_str().unwrap(), "--answer", "1"])[..] else { panic!() };
    assert_eq!((&wrong["idea"], &wrong["holding"], &wrong["line"][0]), (&json!("hoard-target"), &json!(23), &json!(1)));
    let change: i64 = wrong["transfers"].as_array().unwrap().iter().map(|it| it["seeds"].as_i64().unwrap()).sum();
    assert_eq!((23 + change, &wrong["transfers"][0]), (18, &json!({"at": 2, "seeds": -5})));
    assert!(!home.0.path().join("data").exists());
}

#[test]
fn a_pack_saved_on_windows_and_typed_loosely_is_the_same_pack() {
    let home = Home::new();
    let mut lists = Vec::new();
    for text in [
        format!("format = 1\n[[puzzle]]\nkind = \"hoard\"\nposition = \"{HOARD}\""),
        "\u{feff}# Задача\r\nformat=1\r\n\r\n[[puzzle]]\r\nkind=' HOARD '\r\nposition='1 4 0 0 1 0 17 / 0;1;0;1;0;3;20 South'\r\n".into(),
    ] {
        write_pack(&home, &text);
        lists.push(home.json(&["puzzle", "--list", "--pack", "pack.toml"]));
    }
    assert_eq!(lists[0], lists[1]);
}

#[test]
fn check_reports_every_fault_of_a_pack_at_its_line() {
    let home = Home::new();
    let puzzles = [
        format!("kind = \"hord\"\nposition = \"{HOARD}\""),
        "kind = \"chain\"\nposition = \"4,4,4\"".into(),
        format!("kind = \"finish\"\nposition = \"{HOARD}\""),
        format!("kind = \"hoard\"\npostion = \"{HOARD}\""),
        "kind = \"\\e[2J\"\nrating = -5".into(),
    ];
    write_pack(&home, &format!("format = 1\n[[puzzle]]\n{}\n", puzzles.join("\n[[puzzle]]\n")));
    let report = failure(&home, &["check", "pack.toml"], 1);
    let faults: Vec<&str> = report.split("error: ").skip(1).collect();
    let expected = [
        (3, "did you mean 'hoard'?"),
        (7, "needs 14 numbers"),
        (10, "not a fair finish puzzle"),
        (13, "did you mean 'position'?"),
        (14, "has no position"),
        (15, "not a kind of puzzle"),
        (16, "a rating is a whole number"),
    ];
    assert_eq!(faults.len(), expected.len(), "{report}");
    for (fault, (line, cause)) in faults.iter().zip(expected) {
        assert!(fault.contains(cause) && fault.contains(&format!("pack.toml:{line}:")), "{fault}");
    }
    assert!(!report.contains('\x1b'));
}

#[test]
fn a_pack_from_a_newer_version_says_so() {
    let home = Home::new();
    write_pack(&home, "format = 2\ntheme = \"new\"\n[[puzzle]]\n");
    assert!(failure(&home, &["puzzle", "--pack", "pack.toml"], 1).contains("needs a newer kalah"));
}

#[test]
fn new_files_pass_check_and_never_replace_one() {
    let home = Home::new();
    for (what, file) in [("pack", "énigmes 種.toml"), ("lesson", "leçon.toml")] {
        home.output(&["new", what, file], "");
        assert!(home.output(&["check", file], "").starts_with("ok"));
        fs::write(home.0.path().join(file), "mine").unwrap();
        assert!(failure(&home, &["new", what, file], 1).contains("already exists"));
        assert_eq!(fs::read_to_string(home.0.path().join(file)).unwrap(), "mine");
    }
}

#[test]
fn a_generated_pack_passes_check() {
    let home = Home::new();
    write_pack(&home, &home.output(&["generate", "--kind", "Finish", "--count", "4", "--seed", "3"], ""));
    assert_eq!(home.output(&["check", "pack.toml"], ""), "ok  pack.toml: 4 puzzles\n");
}

#[test]
fn generate_shares_its_count_among_kinds_and_keeps_to_a_range() {
    let home = Home::new();
    let args = ["generate", "--kind", "chain,capture", "--rating", "700-1000", "--count", "3"];
    write_pack(&home, &home.output(&args, ""));
    let listed = home.json(&["puzzle", "--list", "--pack", "pack.toml"]);
    let of_kind = |kind: &str| listed.iter().filter(|puzzle| puzzle["kind"] == kind).count();
    assert_eq!([of_kind("chain"), of_kind("capture")], [2, 1]);
    assert!(listed.iter().all(|puzzle| (700..=1000).contains(&puzzle["rating"].as_u64().unwrap())));
    assert!(failure(&home, &["generate", "--kind", "lap", "--rating", "3000-"], 1).contains("above 2400"));
}

#[test]
fn a_title_or_note_that_is_too_long_or_not_text_is_a_fault_at_its_line() {
    let home = Home::new();
    let note = "x".repeat(201);
    write_pack(
        &home,
        &format!("format = 1\ntitle = 3\n[[puzzle]]\nkind = 'hoard'\nposition = '{HOARD}'\nnote = '{note}'"),
    );
    let report = failure(&home, &["check", "pack.toml"], 1);
    for part in ["a title is text", "pack.toml:2:", "at most 200 characters", "pack.toml:6:"] {
        assert!(report.contains(part), "{report}");
    }
}

#[test]
fn a_daily_puzzle_is_shown_solved_shared_and_remembered() {
    let home = Home::new();
    let [daily] = &home.json(&["daily", "--show", "--date", "2026-12-21"])[..] else { panic!() };
    assert_eq!(daily["date"], "2026-12-21");
    let (pits, _) = solve(&home, daily["id"].as_str().unwrap());
    let screen = home.output(&["daily", "--date", "21 Dec 2026"], &format!("nonsense\n\n{pits}\r\n"));
    assert!(screen.contains("Solved first try, no hints"), "{screen}");
    assert_eq!(home.json(&["stats"])[0]["puzzles_solved"], 1);
}

#[test]
fn mistakes_in_what_is_typed_get_their_cause_and_exit_code() {
    let home = Home::new();
    let listed = home.json(&["daily", "--show", "--date", "2026-12-21"]);
    let id = listed[0]["id"].as_str().unwrap();
    let slip = format!("{}{}", if id.starts_with('2') { '3' } else { '2' }, &id[1..]);
    for (args, code, cause) in [
        (&["puzzle", &slip][..], 1, "mistyped"),
        (&["puzzle", id, "--answer", "7"], 1, "not a pit"),
        (&["puzzle", "--kind", "chian"], 2, "did you mean 'chain'?"),
        (&["puzzle", "chain"], 2, "--kind chain"),
        (&["puzzel"], 2, "'puzzle'"),
        (&["puzzle", "--pack", "missing.toml"], 1, "missing.toml: cannot be opened"),
        (&["daily", "--date", "2027-02-30"], 2, "no day of the calendar"),
    ] {
        assert!(failure(&home, args, code).contains(cause), "{args:?}");
    }
}

#[cfg(unix)]
#[test]
fn an_endless_file_is_refused() {
    for command in [&["check"][..], &["learn"], &["review"], &["puzzle", "--pack"]] {
        assert!(failure(&Home::new(), &[command, &["/dev/zero"]].concat(), 1).contains("limit"));
    }
}

#[test]
fn completions_and_the_manual_cover_the_commands() {
    let home = Home::new();
    for args in [&["completions", "bash"][..], &["completions", "Fish"], &["man"]] {
        let text = home.output(args, "");
        assert!(["endgame", "streak", "profile"].iter().all(|word| text.contains(word)), "{args:?}");
    }
}

#[test]
fn completions_offer_no_hidden_command() {
    // How each shell's script offers a command.
    let forms =
        [("bash", "kalah,@)"), ("elvish", "cand @ "), ("fish", "-a \"@\""), ("powershell", "('@'"), ("zsh", "'@:")];
    for (shell, form) in forms {
        let script = Home::new().output(&["completions", shell], "");
        let offered = ["worksheet", "book", "train"].map(|command| script.contains(&form.replace('@', command)));
        assert_eq!(offered, [true, false, false], "{shell}");
        assert!(script.contains("ascii"));
    }
}

#[test]
fn the_manual_has_the_flags_of_nested_commands() {
    let page = Home::new().output(&["man"], "").replace("\\-", "-");
    let section = |name: &str| page.split(".SS ").find(|section| section.starts_with(name)).unwrap();
    assert!(section("kalah profile reset\n").contains("--yes") && section("kalah profile\n").contains("--json"));
    assert!(!section("kalah profile reset\n").contains("--ascii"));
}
