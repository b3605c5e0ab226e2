//! `kalah openings` and `kalah tournament`, as a script meets them.

use std::fs;

use serde_json::json;

use crate::common::Home;

const SHARED: &str = include_str!("../../src/game/tournament/shared-lines.txt");

#[test]
fn each_listed_opening_is_where_its_line_leads() {
    let home = Home::new();
    let [first, second] = ["first", "Second"].map(|side| home.json(&["openings", "--list", "--side", side]));
    assert_eq!(home.json(&["openings", "--list"]), [&first[..], &second].concat());
    assert_eq!((&first[0]["line"], &first[0]["best"], &first[1]["best"]), (&json!([]), &json!([3]), &json!([6])));
    for entry in first.iter().chain(&second).skip(1).step_by(40) {
        let pits: String = entry["line"].as_array().unwrap().iter().map(ToString::to_string).collect();
        assert_eq!(home.json(&["sow", "start", &pits])[0]["position"], entry["position"]);
    }
    assert!(!home.0.path().join("data").exists() && !home.0.path().join("cache").exists());
}

#[test]
fn a_line_made_on_one_machine_joins_the_table_on_another() {
    let (here, there) = (Home::new(), Home::new());
    let lazy = "pit 1\npit 2\npit 3\npit 4\npit 5\npit 6\n".repeat(80);
    let said = here.output(&["tournament", "--date", "2027-01-04", "--profile", "Zoë B"], &lazy);
    let command: Vec<&str> = said.lines().find(|line| line.starts_with("kalah ")).unwrap().split(' ').skip(1).collect();
    let verified = there.json(&command).remove(0);
    assert!(verified["name"] == "Zoë-B" && !there.0.path().join("data").exists());

    let raised = command[1].replacen(&format!(":{}:", verified["score"]), ":150:", 1);
    let refused = there.kalah(&["tournament", &raised]).assert().code(1).stdout("");
    assert!(String::from_utf8_lossy(&refused.get_output().stderr).contains("changed after it was made"));

    assert!(there.output(&command, "").contains("joins the table"));
    for home in [&here, &there] {
        assert_eq!(home.json(&["tournament", "--table", "--date", "4 Jan 2027"]), std::slice::from_ref(&verified));
    }
}

#[test]
fn a_stored_go_a_friends_line_and_rated_games_open_whole() {
    let home = Home::new();
    fs::create_dir(home.0.path().join("data")).unwrap();
    fs::write(home.0.path().join("data/progress.log"), include_str!("../progress/format-1-contests.log")).unwrap();
    let table = home.json(&["tournament", "--table", "--date", "2027-01-04"]);
    assert_eq!(table[1], home.json(&["tournament", SHARED.lines().next().unwrap()])[0]);
    assert_eq!([&table[0]["name"], &table[0]["score"], &table[0]["perfect"]], [&json!("Ana"), &json!(76), &json!(111)]);
    assert_eq!(home.json(&["stats"])[0]["play_rating"], 1392);
    assert!(home.output(&["openings", "--list"], "").starts_with("Going first: 1 of 68 positions known"));
}
