//! The empty capture and avalanche, through the real binary.

use crate::common::Home;

/// Whole games under one rule set, which the standard rules leave unfinished or find illegal.
const UNFINISHED: &str = "436654423455366352";
const ILLEGAL: &str = "2263416611224654136362215";
const RELAYS: &str = "143355665664462153656";

/// A whole standard game.
const STANDARD: &str = "5232456663445226";

/// What a command says on standard error, with its wrapping undone.
fn complaint(home: &Home, args: &[&str], status: i32) -> String {
    let done = home.kalah(args).assert().code(status);
    String::from_utf8_lossy(&done.get_output().stderr).split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn the_rules_may_be_named_by_the_flag_or_the_position_but_not_differently() {
    let home = Home::new();
    let after = "5,0,5,5,5,1,2/5,5,0,5,5,5,0 s avalanche";
    for args in [
        &["start", "6", "--rules", "Avalanche"][..],
        &["start avalanche", "6"],
        &["4,4,4,4,4,4,0/4,4,4,4,4,4,0", "s", "avalanche", "6", "--rules", "avalanche"],
        &["start avalanche 6"],
        &["kalah2:avalanche:4s:6"],
    ] {
        assert_eq!(home.json(&[&["sow"], args].concat())[0]["position"], after, "{args:?}");
    }
    assert!(complaint(&home, &["sow", "start avalanche", "--rules", "standard"], 1).contains("are avalanche"));
    assert!(complaint(&home, &["review", "kalah1:4s:36", "--rules", "avalanche"], 1).contains("are standard"));
    assert!(complaint(&home, &["sow", "kalah2:oware:4s:36"], 1).contains("newer kalah"));
    assert!(complaint(&home, &["puzzle", "--kind", "trap", "--rules", "avalanche"], 2).contains("no captures"));
}

#[test]
fn a_relay_is_told_pit_by_pit() {
    let told = Home::new().output(&["sow", "start avalanche", "6", "--plain"], "");
    for words in ["lands in north's pit 3", "end in south's pit 2", "end in south's store", "The rules are avalanche"] {
        assert!(told.contains(words), "{told}");
    }
}

#[test]
fn a_game_under_the_wrong_rules_is_recognised() {
    let home = Home::new();
    let review = |pits, status| complaint(&home, &["review", pits, "--json", "--time-limit", "0"], status);
    assert!(review(UNFINISHED, 0).contains("unfinished under the standard rules, but it is a whole legal game"));
    assert!(review(UNFINISHED, 0).contains("--rules empty-capture"));
    assert!(review(ILLEGAL, 1).contains("--rules empty-capture"));
    assert!(review(RELAYS, 1).contains("--rules avalanche"));
    assert_eq!(review(STANDARD, 0) + &review("3 6", 0), "");
    assert!(review(&format!("{STANDARD}1"), 1).contains("only when the mover's side is empty; kalah does not"));
    assert!(complaint(&home, &["review", STANDARD, "--rules", "avalanche"], 1).contains("--rules standard"));
}

#[test]
fn the_menu_remembers_the_rules_and_scripts_stay_standard() {
    let home = Home::new();
    let menu = home.output(&[], "");
    let entry = menu.lines().find(|line| line.contains("Which rules do you play?")).unwrap();
    let number: String = entry.chars().filter(char::is_ascii_digit).collect();
    home.output(&[], &format!("{number}\n2\n1\n1\n"));
    let menu = home.output(&[], "");
    assert!(menu.contains("Kalah (avalanche)") && menu.contains("Avalanche: the relay"), "{menu}");
    assert_eq!(home.json(&["sow", "start"])[0]["position"], "4,4,4,4,4,4,0/4,4,4,4,4,4,0 s");
    assert!(!home.output(&["drill"], "").contains("avalanche") && !home.output(&["daily"], "").contains("avalanche"));
}

#[test]
fn every_activity_names_its_rules_and_is_rated_apart() {
    for (rules, name) in [("empty-capture", " empty capture: "), ("avalanche", " avalanche: ")] {
        let home = Home::new();
        for (command, input) in [
            (&["puzzle", "--kind", "chain"][..], "2\nanswer\n"),
            (&["endgame"], "answer\n"),
            (&["drill"], "answer\n"),
            (&["learn"], "answer\n"),
            (&["play", "--robot", "expert", "--seeds", "3"], "1\n"),
        ] {
            assert!(home.output(&[command, &["--rules", rules]].concat(), input).contains(name), "{command:?}");
        }
        let (standard, other) = (home.json(&["stats"]).remove(0), home.json(&["stats", "--rules", rules]).remove(0));
        assert!(standard["puzzles_attempted"] == 0 && standard["rating"] == 1100, "{standard}");
        assert!(other["puzzles_attempted"] == 2 && other["rating"].as_i64() < Some(1100), "{other}");
        assert!(home.output(&["review", "--list"], "").contains(&format!("kalah2:{rules}:3s:")));
    }
}

#[test]
fn a_random_board_goes_to_a_far_friend_with_its_rules() {
    for (flag, is_mirrored) in [("--random", false), ("--mirrored", true)] {
        let home = Home::new();
        let sent = home.output(&["play", "--far", "--second", flag, "--rules", "empty-capture"], "");
        let line = sent.split_whitespace().find(|word| word.starts_with("kalah2:empty-capture:")).unwrap();
        let position = home.json(&["sow", line]).remove(0)["position"].as_str().unwrap().to_owned();
        let (south, north) = position.strip_suffix(" s empty-capture").unwrap().split_once('/').unwrap();
        assert!(south != "4,4,4,4,4,4,0" && (south == north) == is_mirrored, "{position}");
    }
}

#[test]
fn a_generated_pack_carries_its_rules() {
    let home = Home::new();
    let pack = home.output(&["generate", "--kind", "hoard", "--count", "1", "--rules", "empty-capture"], "");
    std::fs::write(home.0.path().join("pack.toml"), pack).unwrap();
    home.output(&["check", "pack.toml"], "");
    let listed = home.json(&["puzzle", "--pack", "pack.toml", "--list"]).remove(0);
    assert!(listed["position"].as_str().unwrap().ends_with(" s empty-capture"), "{listed}");
    assert_eq!(home.json(&["puzzle", listed["id"].as_str().unwrap()])[0]["position"], listed["position"]);
    assert!(complaint(&home, &["check", "pack.toml", "--rules", "avalanche"], 1).contains("are empty-capture"));
}
