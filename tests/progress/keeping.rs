//! What people, editors and sync tools do to a log.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::storage::start;
use crate::{CHAINS, FORMAT_1, FORMAT_1_FILES, Home, misses, unwrapped};

#[test]
fn the_records_of_packs_and_lessons_from_files_open() {
    let home = Home::with_log(FORMAT_1_FILES);
    let stats = home.stats();
    assert_eq!(stats["packs"], json!([{"title": "Zoë's \"week\" 3", "puzzles": 2, "attempted": 2, "solved": 0}]));
    let lessons = json!([
        {"id": "club", "title": "Club night", "steps": 3, "steps_done": 1, "done": false},
        {"id": "older", "title": "older", "steps": null, "steps_done": 1, "done": false},
    ]);
    assert_eq!(stats["lesson_files"], lessons);
    assert!(
        unwrapped(&home.output(&["learn", "--list"], "")).contains("club Club night 1 of 3 steps older older 1 step")
    );
    assert_eq!(home.output(&["profile", "export"], ""), FORMAT_1_FILES);
}

/// The log is from before the chapter on the middle game, when the test had 12 steps. It was passed with 9.
#[test]
fn finished_lessons_and_a_passed_test_stay_so_when_the_course_grows() {
    let home = Home::with_log(include_str!("format-1-passed.log"));
    let lessons = home.json(&["learn", "--list"]);
    let done: Vec<_> = lessons.iter().filter(|it| it["done"] == true).map(|it| it["id"].clone()).collect();
    assert_eq!(done, ["count-the-reply", "holding", "final-test"]);
    assert_eq!(home.stats()["lessons_done"], 3);
    assert!(!home.output(&["learn", "--list"], "").contains("not passed"));
}

#[test]
fn the_records_of_other_rules_open_and_count_only_under_those_rules() {
    let home = Home::with_log(include_str!("format-1-rules.log"));
    let figures = |rules| {
        let stats = home.json(&["stats", "--rules", rules]).remove(0);
        json!([stats["puzzles_attempted"], stats["puzzles_solved"], stats["best_streak"]])
    };
    let expected = [json!([0, 0, 0]), json!([1, 1, 4]), json!([1, 0, 0])];
    assert_eq!(["standard", "empty-capture", "avalanche"].map(figures), expected);
    assert!(home.output(&["drill", "--rules", "avalanche"], "").contains("level 3 of"));
    assert!(home.output(&["play", "--resume"], "").contains("avalanche: 25 wins"));
    assert!(home.output(&[], "").contains("Kalah (avalanche)"));
}

#[test]
fn a_game_played_on_in_two_windows_is_kept_twice() {
    let home = Home::new();
    let mut first = start(&home, env!("CARGO_BIN_EXE_kalah"), &["play", "--friend"], "1\n");
    let mut said = BufReader::new(first.stdout.take().unwrap()).lines().map(Result::unwrap);
    // A sowing is saved before it is told.
    assert!(said.any(|line| line.contains("sows pit 1")));
    home.output(&["play", "--resume"], "1\n2\n3\n");
    first.stdin.take().unwrap().write_all(b"6\n5\n").unwrap();
    let said = unwrapped(&said.collect::<Vec<_>>().join(" "));
    assert!(first.wait().unwrap().success());
    assert_eq!(said.matches("Both are kept").count(), 1, "{said}");
    let offered = unwrapped(&home.output(&["play"], ""));
    assert!(offered.contains("4 sowings so far") && offered.contains("3 sowings so far"), "{offered}");
}

#[cfg(unix)]
#[test]
fn a_private_log_and_its_copies_stay_private() {
    use std::os::unix::fs::PermissionsExt;

    let home = Home::with_log(format!("{FORMAT_1}torn"));
    fs::set_permissions(home.log(), fs::Permissions::from_mode(0o600)).unwrap();
    home.output(&["profile", "import", "-"], FORMAT_1_FILES);
    home.output(&["profile", "reset", "--yes"], "");
    let files = fs::read_dir(home.path("data")).unwrap().map(|file| file.unwrap().path());
    let logs = files.filter(|file| file.extension() != Some("lock".as_ref()));
    assert_eq!(logs.map(|log| log.metadata().unwrap().permissions().mode() & 0o777).collect::<Vec<_>>(), [0o600; 3]);
}

#[test]
fn an_export_with_padded_lines_is_imported_whole_and_one_in_utf_16_is_named() {
    let home = Home::new();
    let utf_16: Vec<u8> = format!("\u{feff}{FORMAT_1}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(home.path("wide.log"), utf_16).unwrap();
    assert!(home.refusal(&["profile", "import", "wide.log"]).contains("UTF-16"));
    home.kalah(&["profile", "import", "-"]).write_stdin(FORMAT_1.replace('\n', "\t\t \r\n")).assert().stderr("");
    assert_eq!(fs::read_to_string(home.log()).unwrap(), FORMAT_1);
}

#[test]
fn stray_copies_are_offered_until_they_are_merged_and_are_kept() {
    let home = Home::with_log(FORMAT_1);
    fs::write(home.path("data/progress (conflicted copy 2027-01-04).log"), FORMAT_1_FILES).unwrap();
    fs::write(home.path("data/progress-Ana (1).log"), FORMAT_1).unwrap();
    let offers = || {
        let warned = home.kalah(&["profile"]).output().unwrap().stderr;
        String::from_utf8(warned).unwrap().matches("kalah profile merge").count()
    };
    assert_eq!(offers(), 2);
    assert_eq!(unwrapped(&home.output(&[], "")).matches("kalah profile merge").count(), 1, "only the learner's own");
    let told = unwrapped(&home.output(&["profile", "merge"], ""));
    assert!(told.contains("into your progress: 8 new") && told.contains("into Ana's progress: 15 new"), "{told}");
    assert_eq!((offers(), home.copies("merged").len()), (0, 2));
    assert_ana_exports_the_sample(&home);
}

#[test]
fn a_copy_is_known_by_the_records_that_it_shares() {
    let home = Home::with_log(FORMAT_1_FILES);
    // These are learners: one has imported Ana's progress, and the other shares only her name.
    for name in ["Ana", "Ana B"] {
        home.output(&["profile", "import", "-", "--profile", name], FORMAT_1);
    }
    fs::write(home.path("data/progress-ana c.log"), include_str!("format-1-rules.log")).unwrap();
    let more = format!("{FORMAT_1}{}", include_str!("format-1-contests.log"));
    for name in ["progress-ana 2", "progress-ana copy", "progress-ana-DESKTOP-4F2K", "Kopie von progress-ana"] {
        fs::write(home.path(&format!("data/{name}.log")), &more).unwrap();
    }
    fs::write(home.path("data/progress-LAPTOP.log"), FORMAT_1_FILES).unwrap();
    fs::write(home.path("data/._progress-ana.log"), [0, 5, 22, 7]).unwrap();
    let mut names: Vec<String> = home.json(&["profile"]).iter().map(|row| row["name"].to_string()).collect();
    names.sort();
    assert_eq!(names.join(" "), r#""ana b" "ana c" "ana" "default""#);
    let told = unwrapped(&home.output(&["profile", "merge"], ""));
    assert_eq!(["into Ana's", "into your", "Merged"].map(|words| told.matches(words).count()), [4, 1, 5], "{told}");
    assert_eq!(told.matches("8 new records").count(), 1, "{told}");
}

#[test]
fn a_log_in_utf_16_is_refused_and_left_alone() {
    for (mark, in_order) in [("\u{feff}", u16::to_le_bytes as fn(u16) -> [u8; 2]), ("", u16::to_be_bytes)] {
        let wide: Vec<u8> = format!("{mark}{FORMAT_1}").encode_utf16().flat_map(in_order).collect();
        let home = Home::with_log(&wide);
        assert!(home.refusal(&["stats"]).contains("UTF-16"));
        let sitting = unwrapped(&home.output(&CHAINS, &misses(1, true)));
        assert!(sitting.contains("UTF-16") && !sitting.contains("damaged"), "{sitting}");
        assert_eq!(home.copies(".log"), [wide]);
    }
}

#[test]
fn a_hidden_file_does_not_stop_a_report() {
    let home = Home::new();
    fs::create_dir(home.path("stick")).unwrap();
    fs::write(home.path("stick/ana.log"), FORMAT_1).unwrap();
    for hidden in ["stick/._ana.log", "stick/._week.toml"] {
        fs::write(home.path(hidden), b"\0\x05\x16\x07\0\x02\0\0Mac OS X").unwrap();
    }
    let rows = home.json(&["report", "sowing", "stick"]);
    assert_eq!(rows.iter().map(|row| &row["profile"]).collect::<Vec<_>>(), ["ana"]);
}

#[test]
fn a_log_copied_in_under_a_capital_letter_reaches_its_profile() {
    let home = Home::with_log(FORMAT_1_FILES);
    fs::write(home.path("data/progress-Ana.log"), FORMAT_1).unwrap();
    home.output(&["profile", "merge"], "");
    assert_ana_exports_the_sample(&home);
}

#[test]
fn an_answer_given_while_the_lock_is_held_is_saved_on_leaving() {
    let home = Home::with_log(FORMAT_1);
    let (before, lock) = (home.attempts_saved(), File::create(home.path("data/progress.lock")).unwrap());
    lock.lock().unwrap();
    let mut trainer = start(&home, env!("CARGO_BIN_EXE_kalah"), &CHAINS, &misses(1, false));
    let mut said = BufReader::new(trainer.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(said.any(|line| line.contains("Next puzzle")));
    assert_eq!(home.attempts_saved(), before);
    drop((lock, trainer.stdin.take()));
    assert!(trainer.wait().unwrap().success());
    assert_eq!(home.attempts_saved(), before + 1);
}

#[cfg(unix)]
#[test]
fn an_answer_that_could_not_be_saved_is_saved_when_a_signal_ends_the_program() {
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP] {
        let home = Home::new();
        fs::write(home.path("data"), "a file where the folder should be").unwrap();
        let mut program = start(&home, env!("CARGO_BIN_EXE_kalah"), &CHAINS, &misses(1, true));
        let mut said = BufReader::new(program.stdout.take().unwrap()).lines().map(Result::unwrap);
        assert!(said.any(|line| line.contains("Next puzzle")));
        fs::remove_file(home.path("data")).unwrap();
        // Waiting would close the input, which is a way to quit.
        let _input = program.stdin.take();
        // SAFETY: kill takes no pointer.
        unsafe { libc::kill(program.id() as i32, signal) };
        assert_eq!((program.wait().unwrap().code(), home.attempts_saved()), (Some(128 + signal), 1));
    }
}

/// With one more record, which gives her name.
fn assert_ana_exports_the_sample(home: &Home) {
    let export = home.output(&["profile", "export", "--profile", "Ana"], "");
    let added = export.strip_prefix(FORMAT_1).unwrap();
    assert!(added.lines().count() == 1 && added.ends_with("\tsetting\tlearner\tAna\n"), "{added}");
}
