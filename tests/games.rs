//! `kalah play` and `kalah review`, as a script or a person on a pipe meets them.

mod common;

use common::Home;
use serde_json::{Value, json};

const ENDING: &str = "1,4,0,0,1,0,17/0,1,0,1,0,3,20 s";
/// A whole game from a position with 20 seeds in the pits.
const GAME: &str = "2,0,3,1,4,1,14/1,3,0,2,1,2,14 s\n6-4 4 1 5-2 5 4 3-6 6 2 1 4 5 5-6";

fn ledger(home: &Home, args: &[&str], input: &str) -> Value {
    let output = home.output(&[&["review", "--json"], args].concat(), input);
    assert_eq!(output.lines().count(), 1, "{output}");
    serde_json::from_str(&output).unwrap()
}

fn assert_adds_up(ledger: &Value) {
    let signed = |sowing: &Value| sowing["loss"].as_i64().unwrap() * if sowing["side"] == "south" { -1 } else { 1 };
    let change: i64 = ledger["sowings"].as_array().unwrap().iter().map(signed).sum();
    assert_eq!(ledger["start_value"].as_i64().unwrap() + change, ledger["end_value"]);
}

/// What a command that must fail with this status prints on standard error.
fn refusal(home: &Home, args: &[&str], input: &str, status: i32) -> String {
    let done = home.kalah(args).write_stdin(input).assert().code(status).stdout("");
    String::from_utf8(done.get_output().stderr.clone()).unwrap()
}

#[test]
fn the_ledger_agrees_with_analyze_and_records_nothing() {
    let home = Home::new();
    let found = ledger(&home, &["-"], GAME);
    assert_adds_up(&found);
    let mut position = GAME.lines().next().unwrap().to_owned();
    for sowing in found["sowings"].as_array().unwrap() {
        let analysis = &home.json(&["analyze", &position])[0];
        let made = analysis["moves"].as_array().unwrap().iter().find(|made| made["pit"] == sowing["pit"]).unwrap();
        assert_eq!(sowing["loss"], analysis["value"].as_i64().unwrap() - made["value"].as_i64().unwrap());
        let reached = &home.json(&["sow", &position, &sowing["pit"].to_string()])[0];
        position = reached["position"].as_str().unwrap().to_owned();
    }
    assert_eq!(found["end_value"], home.json(&["analyze", &position])[0]["value"]);
    assert_eq!(found["exact"], true);
    assert!(!home.0.path().join("data").exists());
}

#[test]
fn a_game_is_the_same_from_a_file_a_pipe_or_the_arguments() {
    let (home, (start, pits)) = (Home::new(), GAME.split_once('\n').unwrap());
    std::fs::write(home.0.path().join("jeu d'été.txt"), format!("\u{feff}# club\r\n{start}\r\n\r\n{pits}\r\n"))
        .unwrap();
    let expected = ledger(&home, &["-"], GAME);
    assert_eq!(ledger(&home, &["jeu d'été.txt"], ""), expected);
    assert_eq!(ledger(&home, &["--from", start, pits], ""), expected);
}

#[test]
fn the_whole_report_is_printed_in_every_style() {
    let home = Home::new();
    let report = home.output(&["review", "-", "--side", "south"], GAME);
    insta::assert_snapshot!("report", report);
    assert!(home.output(&["review", "-", "--ascii"], GAME).is_ascii());
    let plain = home.output(&["review", "-", "--plain"], GAME);
    assert!(plain.contains("\nWith perfect play south was") && !plain.contains(['█', '─', '#']), "{plain}");
}

#[test]
fn a_game_too_deep_for_the_time_is_called_an_estimate() {
    let (home, args) = (Home::new(), ["-", "--from", "7,5,6,6,6,6,0/6,6,6,6,6,6,0 s", "--time-limit", "0"]);
    let found = ledger(&home, &args, "1 2 3");
    assert_adds_up(&found);
    assert_eq!([&found["exact"], &found["sowings"][0]["exact"]], [&json!(false); 2]);
    assert!(home.output(&[&["review"], &args[..]].concat(), "1 2 3").contains("Every figure here is an estimate"));
}

#[test]
fn an_illegal_move_is_reported_with_its_place_and_board() {
    let message = refusal(&Home::new(), &["review", "-", "--json"], "1. 3-6 2-1\n2. 3\n", 1);
    for part in
        ["the 5th sowing is illegal: south's pit 3 is empty", "standard input:2:4", "4,4,0,5,5,0,2/0,1,7,7,6,6,1 s"]
    {
        assert!(message.contains(part), "{message}");
    }
}

#[test]
fn bad_requests_name_their_cause() {
    let home = Home::new();
    for (args, status, cause) in [
        (&["review", "3", "6", "12"][..], 1, "ambiguous"),
        (&["review", "missing.txt"], 1, "cannot be opened"),
        (&["review", "--json"], 1, "no saved game"),
        (&["review", "--game", "2"], 1, "no saved game 2"),
        (&["play", "--from", "0,0,0,0,0,0,24/0,0,0,0,0,0,24"], 1, "already over"),
        (&["play", "--from", "1,2,3"], 1, "14 numbers"),
        (&["play", "kalah2:4s:36"], 1, "newer kalah"),
        (&["play", "--robot", "gredy"], 2, "did you mean 'greedy'?"),
        (&["play", "--seeds", "7"], 2, "7 is not in"),
        (&["play", "--robot", "1", "--friend"], 2, "cannot be used with"),
    ] {
        let message = refusal(&home, args, "", status);
        assert!(message.contains(cause), "{args:?}: {message}");
    }
}

#[test]
fn a_game_left_unfinished_resumes_and_is_then_reviewed() {
    let home = Home::new();
    home.output(&["play", "--robot", "perfect", "--from", ENDING], "answer\n");
    assert!(home.output(&["review", "--list"], "").contains("so far"));
    assert!(home.output(&["play", "--resume"], &"answer\n".repeat(20)).contains("You win 25–23."));
    let found = ledger(&home, &[], "");
    assert_eq!(
        [&found["start_value"], &found["end_value"], &found["turning_point"]],
        [&json!(2), &json!(2), &json!(null)]
    );
    assert_eq!(home.output(&["review", "--list"], "").matches("kalah1:").count(), 1);
}

#[test]
fn the_line_for_a_far_away_friend_is_a_command_that_goes_on_with_the_game() {
    let sent = |output: String| output.lines().rfind(|line| line.starts_with("kalah play ")).unwrap().to_owned();
    let first = sent(Home::new().output(&["play", "--far"], "3 6\n"));
    let second = sent(Home::new().output(&first.split(' ').skip(1).collect::<Vec<_>>(), "2\n1\n"));
    assert_eq!(second, "kalah play kalah1:4s:36,21");
}

#[test]
fn each_weaker_robot_outscores_the_one_below() {
    let args = ["bench", "games", "--games", "400", "--opening-games", "4", "--perfect-games", "0", "--reviews", "0"];
    let args = [&args[..], &["--coached-games", "0"]].concat();
    let report = Home::new().output(&args, "");
    assert!(report.contains("\nexpert     second") && report.contains("over below"), "{report}");
    let scores: Vec<f64> = report.split_whitespace().filter_map(|word| word.strip_suffix('%')?.parse().ok()).collect();
    assert!(scores.len() == 5 && scores.iter().all(|&score| score >= 65.0), "{report}");
}
