//! Questions and lines outside the full screen.

use crate::LESSON;
use crate::pty::{DOWN, Terminal, UP};

#[test]
fn only_a_whole_yes_resets_a_profile() {
    for (keys, is_declined) in [("\r", true), ("no\r", true), ("no way\r\r", true), ("yes\r", false)] {
        let mut terminal = Terminal::run(80, "off", &["profile", "reset"], &[]);
        assert_eq!(terminal.until("(y/N)").send(keys).ends(), 0);
        assert_eq!(terminal.text().contains("Nothing was changed."), is_declined, "{keys:?}");
    }
}

#[test]
fn new_asks_for_what_is_left_out_on_a_terminal_alone() {
    let mut terminal = Terminal::run(80, "off", &["new"], &[]);
    terminal.until("A puzzle pack").send(&format!("{DOWN}\r")).until("File to make").send("mine.toml\r");
    assert_eq!(terminal.ends(), 0);
    terminal.home.kalah(&["check", "mine.toml"]).assert().success();
    assert!(terminal.text().contains("kalah puzzle --pack mine.toml"));
    terminal.home.kalah(&["new", "lesson"]).assert().code(2);
}

#[test]
fn settings_asks_for_each_setting() {
    let mut terminal = Terminal::run(80, "off", &["settings"], &[]);
    terminal.until("Off (no").send(&format!("{UP}\r")).until("Off (select").send(&format!("{DOWN}\r"));
    assert_eq!(terminal.until("The exact coach").send(&format!("{DOWN}\r")).ends(), 0);
    assert!(terminal.text().contains("The speed is now fast.\nThe mouse is now off.\nThe coach is now exact.\n"));
}

#[test]
fn plain_on_a_terminal_has_completion_and_history_and_keeps_lines_typed_ahead() {
    let mut terminal = Terminal::run(80, "off", &["learn", LESSON, "--plain"], &[]);
    terminal.until(" >").send("hi\t\r").until("Start in the middle.").send("3 6\rmy 4\r").until("Well counted.");
    terminal.until_screen("a prompt", |screen| screen.trim_end().ends_with('>')).send(UP);
    terminal.until_screen("the last line", |screen| screen.trim_end().ends_with("> my 4"));
    assert_eq!(terminal.send("\x15quit\r").ends(), 0);
}
