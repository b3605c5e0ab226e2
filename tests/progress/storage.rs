use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use crate::{CHAINS, FORMAT_1, Home, misses, unwrapped};

/// A program that runs in `home` with both ends piped, and is given `input` but no end to it.
pub fn start(home: &Home, program: &str, args: &[&str], input: &str) -> Child {
    let mut command = Command::new(program);
    command.args(args).env("KALAH_DATA_DIR", home.path("data")).env("KALAH_CACHE_DIR", home.path("cache"));
    #[cfg(unix)]
    {
        use std::os::unix::process::CommandExt;
        // Under `nohup`, or in the background, the tests ignore these signals, and the program would inherit that.
        let heed_signals = || {
            for signal in [libc::SIGINT, libc::SIGHUP] {
                // SAFETY: it takes no pointer, and installs no handler.
                unsafe { libc::signal(signal, libc::SIG_DFL) };
            }
            Ok(())
        };
        // SAFETY: `signal` may be called between a fork and an exec.
        unsafe { command.pre_exec(heed_signals) };
    }
    let mut child = command.env("KALAH_SEED", "1").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
    child
}

fn trainer(home: &Home, input: &str) -> Child {
    start(home, env!("CARGO_BIN_EXE_kalah"), &CHAINS, input)
}

fn sample_attempts() -> usize {
    FORMAT_1.matches("\tattempt\t").count()
}

#[test]
fn format_1_opens() {
    let home = Home::with_log(FORMAT_1);
    let done = home.kalah(&["stats", "--json"]).assert().success().stderr("");
    let stats: serde_json::Value = serde_json::from_slice(&done.get_output().stdout).unwrap();
    let expected =
        [("lessons_done", 1), ("puzzles_attempted", 4), ("puzzles_solved", 3), ("best_streak", 2), ("reviews_due", 2)];
    for (field, value) in expected {
        assert_eq!(stats[field], value, "{field}");
    }
    let report = unwrapped(&home.output(&["stats", "--all"], ""));
    for fact in ["Longest: 2 days", "Reviews: 1 of 1", "Counting drill: 1 of 2", "1 of 6"] {
        assert!(report.contains(fact), "{fact} in {report}");
    }
    assert_eq!(home.output(&["profile", "export"], ""), FORMAT_1, "a record of an unknown type is carried along");
}

#[test]
fn looking_creates_nothing() {
    let home = Home::new();
    assert_eq!(home.stats()["puzzles_attempted"], 0);
    for args in [&["stats"][..], &["profile"], &["profile", "export"], &["profile", "reset", "--yes"], &[]] {
        home.output(args, "");
    }
    assert!(!home.path("data").exists());
}

#[test]
fn a_kill_at_any_moment_loses_no_answer_that_was_followed_by_a_prompt() {
    let home = Home::with_log(FORMAT_1);
    for answers in 1..=8 {
        let before = home.attempts_saved();
        // With more input waiting, the kill falls in the midst of later work. Without, it falls at the prompt.
        let input = if answers % 2 == 0 { misses(200, false) } else { misses(answers - 1, false) + "answer\n" };
        let mut child = trainer(&home, &input);
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        assert!(
            lines.by_ref().filter(|line| line.as_ref().unwrap().contains("Next puzzle")).nth(answers - 1).is_some()
        );
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(home.attempts_saved() >= before + answers);
        home.kalah(&["stats", "--json"]).assert().success().stderr("");
    }
}

#[test]
fn trainers_running_at_once_all_keep_their_results() {
    // The damage has every one of them set out to mend the file.
    let home = Home::with_log(format!("{FORMAT_1}torn"));
    let trainers: Vec<Child> = (0..6).map(|_| trainer(&home, &(misses(8, false) + "quit\n"))).collect();
    for trainer in trainers {
        assert!(trainer.wait_with_output().unwrap().status.success());
    }
    assert_eq!(home.attempts_saved(), sample_attempts() + 6 * 8);
    assert_eq!(home.copies("damaged").len(), 1);
    home.kalah(&["stats", "--json"]).assert().success().stderr("");
}

#[test]
fn a_damaged_file_is_kept_recovered_and_reported_once() {
    let not_text = [&FORMAT_1.as_bytes()[..9], b"\xff\0\x1b[2J", &FORMAT_1.as_bytes()[9..]].concat();
    let changed = FORMAT_1.replacen("missed", "solved", 1).into_bytes();
    let cut = FORMAT_1.as_bytes()[..FORMAT_1.len() - 5].to_vec();
    for (damaged, attempts_lost) in [(not_text, 0), (changed, 1), (cut, 0)] {
        let home = Home::with_log(&damaged);
        let looked = home.kalah(&["stats", "--json"]).assert().success();
        assert!(String::from_utf8_lossy(&looked.get_output().stderr).contains("is damaged: 1 line"));
        assert_eq!(home.copies("progress"), std::slice::from_ref(&damaged));

        assert_eq!(unwrapped(&home.output(&CHAINS, &misses(2, false))).matches("is damaged").count(), 1);
        assert_eq!(home.copies("damaged"), [damaged]);
        assert_eq!(home.attempts_saved(), sample_attempts() - attempts_lost + 2);
        assert!(!home.output(&[], "").contains("damaged"));
    }
}

#[test]
fn a_file_from_a_newer_version_is_left_alone() {
    let newer = FORMAT_1.replace("format 1", "format 2");
    let home = Home::with_log(&newer);
    let sitting = unwrapped(&home.output(&CHAINS, &misses(2, true)));
    assert_eq!((sitting.matches("newer version").count(), sitting.matches("The answer is").count()), (1, 2));
    fs::write(home.path("old.log"), FORMAT_1).unwrap();
    for args in [&["stats"][..], &["profile", "export"], &["profile", "import", "old.log"], &["profile", "reset", "-y"]]
    {
        assert!(home.refusal(args).contains("newer version"));
    }
    assert_eq!(home.copies(".log"), [newer.into_bytes()]);
}

#[test]
fn with_nowhere_to_save_the_learner_is_warned_once_and_goes_on() {
    let home = Home::new();
    fs::write(home.path("data"), "a file where the folder should be").unwrap();
    let sitting = unwrapped(&home.output(&CHAINS, &misses(3, true)));
    assert_eq!((sitting.matches("cannot be saved").count(), sitting.matches("The answer is").count()), (1, 3));
}

#[cfg(unix)]
#[test]
fn a_disk_that_fills_in_mid_line_leaves_a_sound_file() {
    let home = Home::new();
    let limited = ["-c", "ulimit -f 1; exec \"$@\"", "sh", env!("CARGO_BIN_EXE_kalah")];
    let child = start(&home, "sh", &[&limited[..], &CHAINS].concat(), &(misses(12, true) + "quit\n"));
    let output = child.wait_with_output().unwrap();
    let sitting = unwrapped(&String::from_utf8(output.stdout).unwrap());
    assert!(output.status.success(), "{:?}", output.status);
    assert_eq!((sitting.matches("cannot be saved").count(), sitting.matches("The answer is").count()), (1, 12));
    assert!((1..12).contains(&home.attempts_saved()));
    home.kalah(&["stats", "--json"]).assert().success().stderr("");
}
