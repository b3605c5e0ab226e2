//! `kalah sow`, and prompts line by line.

use std::process::{Command, Stdio};

use serde_json::json;

use crate::LESSON;
use crate::common::Home;

#[test]
fn sow_gives_the_position_reached() {
    let home = Home::new();
    let reached = json!({ "position": "4,4,0,5,5,0,2/5,5,5,5,4,4,0 n", "over": false });
    for args in
        [&["sow", "start", "3", "6"][..], &["sow", "start", "36"], &["sow", "4,4,4,4,4,4,0/4,4,4,4,4,4,0", "S", "3,6"]]
    {
        assert_eq!(home.json(args), std::slice::from_ref(&reached));
    }
    let swept = json!({ "position": "0,0,0,0,0,0,20/0,0,0,0,0,0,28", "over": true });
    assert_eq!(home.json(&["sow", "0,0,0,0,0,1,19/0,0,4,0,0,0,24", "6"]), [swept]);
}

#[test]
fn an_illegal_pit_names_its_place_in_the_list() {
    let message = "error: the 2nd of 3 sowings (pit 3) is illegal: south's pit 3 is empty\n";
    Home::new().kalah(&["sow", "start", "3 3 1"]).assert().code(1).stdout("").stderr(message);
}

#[test]
fn a_lesson_can_be_taken_on_a_pipe_with_slips_that_cost_nothing() {
    let output = Home::new().output(&["learn", LESSON], "7\r\n\r\nHINT\npit 3, 6\nundo\nmy 4\n1\nboard\n2\npit 3\n");
    for expected in [
        "> 7\n! '7' is not a pit",
        "Start in the middle.",
        "You sow pit 3: extra move!",
        "There is no 'undo' here.",
        "Well counted.",
        "Your pit 1 is empty",
        "You sow pit 2: a capture of 6!",
        "Well chosen.",
        "That was each kind of prompt.",
    ] {
        assert!(output.contains(expected), "{expected:?} is not in\n{output}");
    }
    assert!(!output.contains('\x1b'));
}

#[test]
fn plain_tells_the_position_and_each_sowing() {
    let output = Home::new().output(&["sow", "--plain", "1,0,0,0,13,2,10/1,0,0,7,5,0,9", "1"], "");
    insta::assert_snapshot!(output);
}

#[test]
fn plain_says_nothing_twice() {
    let home = Home::new();
    let ended = home.output(&["sow", "--plain", "0,0,0,0,0,1,19/0,0,4,0,0,0,24", "6"], "");
    assert!(ended.contains("Game over.") && !ended.contains("The game is over."), "{ended}");
    assert!(home.output(&["sow", "--plain", "0,0,0,0,0,0,20/0,0,0,0,0,0,28"], "").contains("The game is over."));
}

#[test]
fn the_whole_course_can_be_taken_with_plain() {
    let home = Home::new();
    for lesson in home.json(&["learn", "--list"]) {
        let answers = "answer\n".repeat(lesson["steps"].as_u64().unwrap() as usize);
        let output = home.output(&["learn", lesson["id"].as_str().unwrap(), "--plain"], &answers);
        assert!(!output.contains(['\x1b', '│', '─', '●']), "{output}");
    }
    assert!(home.json(&["learn", "--list"]).iter().all(|lesson| lesson["done"] == true));
}

#[test]
fn redirected_output_is_coloured_only_on_request() {
    let home = Home::new();
    assert!(!home.output(&["sow", "start"], "").contains('\x1b'));
    assert!(home.output(&["sow", "start", "--color", "always"], "").contains('\x1b'));
}

#[test]
fn help_and_boards_are_coloured_alike() {
    let home = Home::new();
    for (flags, force, is_coloured) in [
        (&[][..], "1", true),
        (&["--plain"], "1", false),
        (&["--color=never"], "1", false),
        (&["--colour", "Always"], "", true),
    ] {
        for args in [["sow", "start"], ["sow", "--help"]] {
            let mut kalah = home.kalah(&[&args, flags].concat());
            let done = kalah.env_remove("NO_COLOR").env("CLICOLOR_FORCE", force).assert().success();
            assert_eq!(done.get_output().stdout.contains(&0x1b), is_coloured, "{args:?} {flags:?}");
        }
    }
}

#[test]
fn help_names_the_glossary() {
    let output = Home::new().output(&["learn", LESSON], "help\nglossary\n");
    assert!(output.contains("  glossary  ") && output.contains("\nStore: "), "{output}");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let home = Home::new();
    for args in [["sow", "start"], ["learn", LESSON]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let kalah = home.kalah(&[]);
        let mut command = Command::new(kalah.get_program());
        command.args(args).envs(kalah.get_envs().filter_map(|(name, value)| Some((name, value?))));
        let done = command.stdin(Stdio::null()).stdout(writer).output().unwrap();
        assert_eq!((done.status.code(), &done.stderr[..]), (Some(0), &b""[..]));
    }
}

#[test]
fn an_endless_line_is_refused() {
    let done = Home::new().kalah(&["learn", LESSON]).write_stdin("1".repeat(1 << 21)).assert().code(1);
    assert!(String::from_utf8_lossy(&done.get_output().stderr).contains("longer than the limit"));
}
