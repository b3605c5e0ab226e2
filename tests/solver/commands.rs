//! `kalah analyze` and `kalah table`.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::common::Home;

const ENDING: &str = "1,4,0,0,1,0,17/0,1,0,1,0,3,20 s";
/// Worth −2, and deep enough to use a table.
const DEEP: &str = "0,2,3,8,0,1,4/1,7,3,4,9,2,4 n";

fn complaint(home: &Home, args: &[&str], code: i32) -> String {
    String::from_utf8(home.kalah(args).assert().code(code).get_output().stderr.clone()).unwrap()
}

#[test]
fn the_start_comes_from_the_book_and_needs_no_table() {
    let home = Home::new();
    let moves: Vec<Value> =
        (1..).zip([-14, -10, 8, -2, -8, 4]).map(|(pit, value)| json!({"pit": pit, "value": value})).collect();
    let start = "4,4,4,4,4,4,0/4,4,4,4,4,4,0 s";
    let expected = json!({"position": start, "exact": true, "value": 8, "best": [3], "moves": moves});
    assert_eq!(home.json(&["analyze", "start"]), [expected]);
    assert!(home.output(&["analyze", "start"], "").contains("With perfect play south wins 28–20."));
    assert!(!home.0.path().join("cache").exists());
}

#[test]
fn a_small_position_writes_no_table() {
    let home = Home::new();
    assert_eq!(home.json(&["analyze", "1,4,0,3,1,2,12/2,1,3,1,4,3,11 s"])[0]["exact"], true);
    assert!(!home.0.path().join("cache").exists());
}

#[test]
fn the_best_line_can_be_sown_and_ends_as_promised() {
    let home = Home::new();
    let output = home.output(&["analyze", "start"], "");
    let line = output.split_once("south first:").unwrap().1.replace('\n', " ");
    assert_eq!(home.json(&["sow", "start", &line])[0]["position"], "0,0,0,0,0,0,28/0,0,0,0,0,0,20");
}

#[test]
fn each_pit_is_told_in_a_table_or_in_sentences() {
    let home = Home::new();
    let position = "1,0,0,3,0,2,18/0,0,0,0,4,1,19 s";
    let table = home.output(&["analyze", position, "--ascii"], "");
    assert!(table.is_ascii());
    for effect in ["captures 5", "banks 1 and earns an extra move", "banks 1 and gives north 1"] {
        assert!(table.contains(effect), "{table}");
    }
    assert!(home.output(&["analyze", position, "--plain"], "").contains("Pit 1 captures 5. Final score"));
}

#[test]
fn a_finished_game_has_souths_margin_and_no_pits() {
    let expected =
        json!({"position": "0,0,0,0,0,0,20/0,0,0,0,0,0,28", "exact": true, "value": -8, "best": [], "moves": []});
    assert_eq!(Home::new().json(&["analyze", "0,0,0,0,0,0,20/1,2,0,0,0,0,25", "n"]), [expected]);
}

#[test]
fn out_of_time_there_are_bounds_and_no_value() {
    let home = Home::new();
    // A time that is up at once, so that the machine's speed does not matter.
    let answer = &home.json(&["analyze", "start", "--no-book", "--time-limit", "0"])[0];
    assert_eq!((&answer["exact"], answer.get("value"), &answer["best"]), (&json!(false), None, &json!([])));
    assert!(answer["low"].as_i64().unwrap() <= 8 && 8 <= answer["high"].as_i64().unwrap());
    assert!(home.output(&["analyze", "start", "--no-book", "--time-limit", "0"], "").contains("Not exact"));
}

#[test]
fn a_proven_value_is_given_though_time_runs_out_on_the_pits() {
    // The book has the value after three turns, but not that of each pit.
    let (home, game) = (Home::new(), ["analyze", "start 1 1 3"]);
    let value = &home.json(&[&game[..], &["--value-only"]].concat())[0]["value"];
    let hurried = [&game[..], &["--time-limit", "0"]].concat();
    let answer = &home.json(&hurried)[0];
    assert_eq!((&answer["value"], answer.get("low"), &answer["exact"]), (value, None, &json!(false)));
    assert!(home.output(&hurried, "").contains("With perfect play"));
}

#[test]
fn a_stream_is_answered_line_by_line_as_it_comes() {
    let home = Home::new();
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_kalah"));
    command.args(["analyze", "-", "--json", "--value-only"]).env("KALAH_CACHE_DIR", home.0.path());
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (line, value) in [(ENDING, 2), ("START", 8)] {
        write!(child.stdin.as_ref().unwrap(), "\r\n {line} \r\n").unwrap();
        let answer: Value = serde_json::from_str(&answers.next().unwrap().unwrap()).unwrap();
        assert_eq!((&answer["value"], answer.get("moves")), (&json!(value), None));
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_bad_line_is_named_and_the_rest_are_answered() {
    let input = format!("start\n\n4,4\u{1b}[2J\n{ENDING}\n");
    let done = Home::new().kalah(&["analyze", "-", "--json"]).write_stdin(input).assert().code(1);
    let (answers, errors) = (&done.get_output().stdout, String::from_utf8_lossy(&done.get_output().stderr));
    assert_eq!(answers.lines().count(), 2);
    assert!(errors.contains("line 3") && !errors.contains('\u{1b}'), "{errors}");
}

#[test]
fn bad_flags_are_bad_usage() {
    let home = Home::new();
    for limit in ["-1", "soon", "NaN", "inf"] {
        assert!(complaint(&home, &["analyze", "start", "--time-limit", limit], 2).contains("give seconds"));
    }
    assert!(complaint(&home, &["analyze", "start", "--threads", "0"], 2).contains("--threads"));
    assert!(complaint(&home, &["analyze", "--json"], 2).contains("needs a position"));
}

#[test]
fn the_prompt_works_on_a_pipe() {
    let output = Home::new().output(&["analyze"], &format!("3\nundo\n{ENDING}\n"));
    assert_eq!(output.matches("south wins 28–20").count(), 3);
    assert!(output.contains("south wins 25–23"));
}

#[test]
fn a_damaged_table_changes_no_value_and_is_mended() {
    let home = Home::new();
    home.output(&["table", "--seeds", "12"], "");
    let path = home.0.path().join("cache/endgames/11-seeds.bin");
    let sound = fs::read(&path).unwrap();
    fs::write(&path, [&vec![0; sound.len() / 2], &sound[sound.len() / 2..]].concat()).unwrap();
    assert_eq!(home.json(&["analyze", DEEP, "--value-only"])[0]["value"], -2);
    assert!(fs::read(&path).unwrap() == sound);
}

#[test]
fn two_processes_may_build_the_table_at_once() {
    let (alone, shared) = (Home::new(), Home::new());
    std::thread::scope(|scope| {
        for home in [&alone, &shared, &shared] {
            scope.spawn(|| home.output(&["table", "--seeds", "13"], ""));
        }
    });
    let files = |home: &Home| {
        let entries = fs::read_dir(home.0.path().join("cache/endgames")).unwrap();
        let mut files: Vec<_> =
            entries.flatten().map(|file| (file.file_name(), fs::read(file.path()).unwrap())).collect();
        files.sort();
        files
    };
    assert!(files(&shared).len() == 14 && files(&shared) == files(&alone));
}

#[test]
fn with_no_writable_cache_analysis_goes_on_and_the_table_command_says_why_not() {
    let home = Home::new();
    fs::write(home.0.path().join("cache"), "a file").unwrap();
    assert_eq!(home.json(&["analyze", DEEP, "--value-only", "--threads", "3"])[0]["value"], -2);
    assert!(complaint(&home, &["table", "--seeds", "5"], 1).contains("cannot build the table in"));
}

#[test]
fn a_table_that_cannot_fit_is_refused_and_the_old_one_kept() {
    let home = Home::new();
    assert!(
        home.output(&["table", "--seeds", "10"], "").starts_with("The table for up to 10 seeds in the pits takes 646")
    );
    assert!(complaint(&home, &["table", "--seeds", "72", "--clear"], 1).contains("does not fit"));
    let other = home.0.path().join("cache/endgames/notes.txt");
    fs::write(&other, "mine").unwrap();
    assert!(home.output(&["table", "--clear"], "").starts_with("Removed 646"));
    assert!(other.exists() && home.output(&["table", "--clear"], "").contains("no table"));
}

#[test]
fn table_removes_what_a_killed_build_left_and_its_files_are_no_more_private_than_others() {
    let home = Home::new();
    home.output(&["table", "--seeds", "3"], "");
    let folder = home.0.path().join("cache/endgames");
    let left = fs::File::create(folder.join("unfinished-x")).unwrap();
    left.set_modified(std::time::UNIX_EPOCH).unwrap();
    assert_eq!(folder.join("03-seeds.bin").metadata().unwrap().permissions(), left.metadata().unwrap().permissions());
    home.output(&["table", "--seeds", "3"], "");
    assert!(!folder.join("unfinished-x").exists());
}

#[test]
fn the_memory_allowed_changes_no_value_and_keeps_the_table_small() {
    let home = Home::new();
    assert!(home.output(&["settings", "--memory", "20 MB"], "").contains("may now use 20 MB"));
    assert_eq!(home.json(&["analyze", DEEP, "--value-only"])[0]["value"], -2);
    assert!(!home.0.path().join("cache/endgames/15-seeds.bin").exists());
    assert_eq!(home.json(&["analyze", DEEP, "--value-only", "--memory", "8"])[0]["value"], -2);
    assert!(complaint(&home, &["analyze", DEEP, "--memory", "lots"], 2).contains("megabytes"));
}

#[test]
#[cfg(target_os = "linux")]
fn with_little_address_space_it_goes_slower_and_does_not_fail() {
    let home = Home::new();
    home.output(&["table", "--seeds", "17"], "");
    for (args, wanted) in [
        (&["analyze", DEEP, "--json"][..], "\"value\":-2"),
        (&["review", "3 6 2 1 5", "--json"], "\"start_value\":8"),
        (&["learn", "sowing"], "step 1 of"),
        (&["puzzle", "0298-R2C1-N220"], "is rated about"),
    ] {
        let mut limited = std::process::Command::new("sh");
        limited.args(["-c", "ulimit -v 100000 && exec \"$0\" \"$@\"", env!("CARGO_BIN_EXE_kalah")]).args(args);
        limited.env("KALAH_DATA_DIR", home.0.path().join("data")).env("KALAH_CACHE_DIR", home.0.path().join("cache"));
        let output = limited.output().unwrap();
        assert!(output.status.success() && String::from_utf8_lossy(&output.stdout).contains(wanted), "{output:?}");
    }
}
