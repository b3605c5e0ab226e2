//! Work that was done in two windows, or on two machines, is all kept.

use std::io::{BufRead, BufReader, Write};

use crate::storage::start;
use crate::{Home, unwrapped};

/// One of each record of games and variations.
const VARIATIONS: &str = include_str!("format-1-variations.log");

/// What the first release wrote for two machines that played on in one game, and added variations to another.
const DIVERGED: &str = include_str!("format-1-diverged.log");

/// An ending, which is quick to analyze.
const START: &str = "1,1,1,1,1,1,18/1,1,1,1,1,1,18 s ";

/// Enters a game and saves it. Unless it has been saved before, the side that was the learner's is asked for next.
fn save(then: &str) -> String {
    format!("{START}1 1 3\nsave\n{then}")
}

impl Home {
    fn import_from(&self, other: &Home) {
        self.output(&["profile", "import", "-"], &other.output(&["profile", "export"], ""));
    }

    fn games(&self) -> Vec<String> {
        let list = self.output(&["review", "--list"], "");
        list.split_whitespace().filter_map(|word| word.strip_prefix("kalah1:")).map(String::from).collect()
    }

    /// The record of the game that [`save`] saves.
    fn record(&self) -> String {
        let said = self.output(&["analyze"], &save("record\n"));
        said.lines()
            .find_map(|line| line.strip_prefix(START).filter(|pits| pits.starts_with("1 1 ")))
            .expect(&said)
            .to_owned()
    }
}

#[test]
fn a_game_played_on_on_two_machines_is_kept_twice_on_both() {
    let (first, second) = (Home::new(), Home::new());
    first.output(&["play", "--friend", "--from", "0,0,0,1,2,1,20/0,0,0,0,1,1,22 s"], "6\n");
    second.import_from(&first);
    first.output(&["play", "--resume"], "5\n6\n4\n6\n5\n5\n6\n");
    second.output(&["play", "--resume"], "4\n");
    let both = [second.games(), first.games()].concat();
    first.import_from(&second);
    second.import_from(&first);
    assert_eq!([first.games(), second.games()], [both.clone(), both]);
    let list = first.output(&["review", "--list"], "");
    assert!(list.contains("2 sowings so far") && list.matches("so far").count() == 1, "{list}");
}

#[test]
fn variations_from_two_windows_and_from_another_machine_are_all_kept() {
    let (home, other) = (Home::new(), Home::new());
    let mut first = start(&home, env!("CARGO_BIN_EXE_kalah"), &["analyze"], &save("1\n"));
    let mut said = BufReader::new(first.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(said.any(|line| line.contains("Saved with your games")));
    other.import_from(&home);
    home.output(&["analyze"], &save("previous\n4\nname\nsecond\n"));
    first.stdin.take().unwrap().write_all(b"previous\n2\nname\nfirst\n").unwrap();
    said.for_each(drop);
    assert!(first.wait().unwrap().success());
    other.output(&["analyze"], &save("previous\n4\nname\nfar\n3\n"));
    home.import_from(&other);
    assert_eq!(home.record(), "1 1 3 ({second / far} 4 3) ({first} 2)");
}

#[test]
fn a_game_entered_on_two_machines_has_the_variations_of_both() {
    let (home, other) = (Home::new(), Home::new());
    home.output(&["analyze"], &save("1\nprevious\n4\n"));
    other.kalah(&["analyze"]).env("KALAH_SEED", "2").write_stdin(save("1\nprevious\n2\n")).assert().success();
    home.import_from(&other);
    assert_eq!(home.record(), "1 1 3 (4) (2)");
}

#[test]
fn variations_are_kept_after_a_promotion() {
    let home = Home::new();
    home.output(&["analyze"], &save("1\nprevious\n4\npromote\n3\nprevious\n2\nname\nmine\n"));
    assert_eq!((home.record().as_str(), home.games().len()), ("1 1 3 (4 3 ({mine} 2))", 1));
}

#[test]
fn the_records_of_variations_open() {
    let home = Home::with_log(VARIATIONS);
    assert_eq!(home.record(), "1 1 ({Slow} 3 5 (4)) 3 ({Zoë's} 4)");
    assert_eq!(home.games(), ["1,1,1,1,1,1,18/1,1,1,1,1,1,18s:1,1,3"]);
    assert_eq!(home.output(&["profile", "export"], ""), VARIATIONS);
}

#[test]
fn games_and_variations_that_later_records_hid_come_back_and_slips_do_not() {
    let home = Home::with_log(DIVERGED);
    assert_eq!(home.record(), "1 1 3 ({here} 4) ({there} 2)");
    let list = unwrapped(&home.output(&["review", "--list"], ""));
    assert!(list.contains("a friend: 2 sowings so far") && list.contains("a friend: 24–24"), "{list}");
    assert_eq!(home.games().len(), 3);
}
