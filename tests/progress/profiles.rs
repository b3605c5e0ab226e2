use std::fs;

use crate::{CHAINS, FORMAT_1, Home, misses, unwrapped};

fn miss_as(home: &Home, name: &str, count: usize, newcomer: bool) {
    home.output(&[&CHAINS[..], &["--profile", name]].concat(), &misses(count, newcomer));
}

#[test]
fn profiles_are_kept_apart_and_ranked() {
    let home = Home::with_log(FORMAT_1);
    miss_as(&home, "Zoë", 1, true);
    miss_as(&home, " ZOE\u{308} ", 2, false);
    miss_as(&home, "अर्जुन", 1, true);
    let table = home.json(&["profile"]);
    let rows: Vec<_> = table.iter().map(|row| (row["name"].as_str().unwrap(), &row["puzzles_attempted"])).collect();
    assert_eq!(rows, [("default", &4.into()), ("अर्जुन", &1.into()), ("zoë", &3.into())]);
    assert!(crate::unwrapped(&home.output(&["profile", "--profile", "zoë"], "")).contains("> 3 Zo"));
}

#[test]
fn a_name_cannot_lead_out_of_the_data_folder() {
    let home = Home::new();
    for name in ["../out", "/tmp", "..", "a\\b", ""] {
        assert!(home.refusal(&["daily", "--profile", name]).contains("profile name"), "{name}");
    }
    assert!(!home.path("data").exists());
}

#[test]
fn two_machines_merge_to_the_same_progress_and_nothing_doubles() {
    let (one, other) = (Home::with_log(FORMAT_1), Home::with_log(FORMAT_1));
    one.output(&CHAINS, &misses(2, false));
    other.output(&["puzzle", "--kind", "avoid"], &misses(1, true));
    let exports = [&one, &other].map(|home| home.output(&["profile", "export"], ""));
    assert!(one.output(&["profile", "import", "-"], &exports[1]).contains("Imported 1 new record;"));
    assert!(one.output(&["profile", "import", "-"], &exports[1]).contains("Imported 0 new records;"));
    other.output(&["profile", "import", "-"], &format!("\u{feff}{}", exports[0].replace('\n', "\r\n")));
    assert_eq!(one.stats()["puzzles_attempted"], 7);
    assert_eq!(fs::read(one.log()).unwrap(), fs::read(other.log()).unwrap());
}

#[test]
fn an_export_replaces_only_an_earlier_export() {
    let home = Home::with_log(FORMAT_1);
    home.output(&["profile", "export", "copy.log"], "");
    home.output(&CHAINS, &misses(1, false));
    home.output(&["profile", "export", "copy.log"], "");
    assert!(home.refusal(&["profile", "export", "copy.log", "--profile", "other"]).contains("exists"));
    assert_eq!(fs::read(home.path("copy.log")).unwrap(), fs::read(home.log()).unwrap());
    fs::write(home.path("essay.txt"), "mine").unwrap();
    assert!(home.refusal(&["profile", "export", "essay.txt"]).contains("exists"));
    assert_eq!(fs::read_to_string(home.path("essay.txt")).unwrap(), "mine");
}

#[test]
fn a_bad_import_names_its_cause_and_changes_nothing() {
    let home = Home::with_log(FORMAT_1);
    fs::write(home.path("essay.txt"), "mine").unwrap();
    fs::write(home.path("newer.log"), "kalah-tutor progress, format 2\n").unwrap();
    for (file, cause) in [("essay.txt", "holds no progress"), ("newer.log", "newer version"), ("gone", "import gone")] {
        assert!(home.refusal(&["profile", "import", file]).contains(cause), "{file}");
    }
    assert_eq!(home.copies("progress"), [FORMAT_1.as_bytes()]);
}

#[test]
fn a_reset_needs_a_yes_keeps_the_settings_and_can_be_undone() {
    let home = Home::with_log(FORMAT_1);
    for input in ["", "\n", "no\n"] {
        assert!(unwrapped(&home.output(&["profile", "reset"], input)).contains("Nothing was changed"));
    }
    assert_eq!(fs::read_to_string(home.log()).unwrap(), FORMAT_1);
    let told = home.output(&["profile", "reset"], "yes\n");
    assert_eq!(home.stats(), Home::new().stats());
    assert!(fs::read_to_string(home.log()).unwrap().contains("\tsetting\t"));
    home.output(&["profile", "import", told.lines().last().unwrap()], "");
    assert_eq!(fs::read_to_string(home.log()).unwrap(), FORMAT_1);
}
