//! What is seen.

use crate::pty::{RIGHT, Terminal};
use crate::{LESSON, PREVIEW};

#[test]
fn a_lesson_at_80_and_at_40_columns() {
    for columns in [80, 40] {
        let mut terminal = Terminal::run(columns, "off", &["learn", PREVIEW], &[]);
        terminal.until("q quit").send(RIGHT).send(RIGHT).until("Extra move.").until("q quit");
        insta::assert_snapshot!(format!("preview_{columns}"), terminal.text());

        let mut terminal = Terminal::at_step(columns, 3);
        terminal.send("2").until("Well caught.").until(" Enter  ").until("q quit");
        insta::assert_snapshot!(format!("capture_{columns}"), terminal.text());
    }
}

#[test]
fn a_resize_gives_the_screen_that_a_fresh_start_would() {
    for step in [1, 2, 4] {
        let (wide, narrow) = (Terminal::at_step(80, step), Terminal::at_step(32, step));
        let mut terminal = Terminal::at_step(80, step);
        terminal.resize(32, 24).until_screen(&narrow.text(), |screen| screen == narrow.text());
        terminal.resize(80, 24).until_screen(&wide.text(), |screen| screen == wide.text());
    }
}

#[test]
fn a_resize_keeps_a_half_typed_line() {
    let mut narrow = Terminal::at_step(40, 2);
    let narrow = narrow.send("my").until("> my").text();
    let mut terminal = Terminal::at_step(80, 2);
    terminal.send("m").until("> m").send("y").until("> my");
    terminal.resize(40, 24).until_screen(&narrow, |screen| screen == narrow).send(" 4\r").until("Well counted.");
}

#[test]
fn the_main_menu_follows_a_resize() {
    let mut terminal = Terminal::run(80, "off", &[], &[]);
    let wide = terminal.until("q quit").text();
    let cut = terminal.resize(32, 12).text();
    terminal.until_screen("a new drawing", |screen| screen != cut && screen.contains("q quit") && screen.contains('▶'));
    terminal.resize(80, 24).until_screen(&wide, |screen| screen == wide);
}

#[test]
fn a_resize_that_is_undone_at_once_still_redraws() {
    let mut terminal = Terminal::at_step(80, 1);
    let wide = terminal.until("q quit").text();
    assert_ne!(terminal.resize(32, 12).resize(80, 24).text(), wide);
    terminal.until_screen(&wide, |screen| screen == wide);
}

#[test]
fn seeds_travel_one_at_a_time_unless_the_speed_is_off() {
    for (speed, travels) in [("fast", true), ("off", false)] {
        let mut terminal = Terminal::run(80, speed, &["learn", LESSON], &[]);
        terminal.until("q quit").send("3").until("extra move!");
        let mut replay = vt100::Parser::default();
        let mut is_seen_midway = false;
        for bytes in terminal.written.split_inclusive(|&byte| byte == b'K') {
            replay.process(bytes);
            is_seen_midway |= replay.screen().contents().contains("─ 0 ─╮ ╭─ 5 ─╮ ╭─ 5 ─╮ ╭─ 4 ─╮");
        }
        assert_eq!(is_seen_midway, travels);
    }
}

#[test]
fn colour_follows_the_flag_then_the_environment() {
    let (unset, no_color) = (("NO_COLOR", ""), ("NO_COLOR", "1"));
    for (flag, variable, is_coloured) in [
        ("auto", unset, true),
        ("auto", no_color, false),
        ("auto", ("CLICOLOR", "0"), false),
        ("never", unset, false),
        ("always", no_color, true),
    ] {
        let mut terminal = Terminal::run(80, "off", &["learn", LESSON, "--color", flag], &[variable]);
        assert_eq!(terminal.until("q quit").has_written("\x1b[36m"), is_coloured, "{flag} {variable:?}");
    }
}

#[test]
fn ascii_is_all_that_is_written_when_asked_for_or_the_locale_is_not_utf8() {
    for (args, locale) in [
        (&["learn", LESSON, "--ascii"][..], "C.UTF-8"),
        (&["learn", LESSON], "en_US.ISO-8859-1"),
        (&["learn", LESSON], "C"),
    ] {
        let mut terminal = Terminal::run(80, "off", args, &[("LC_ALL", locale)]);
        terminal.until("q quit").send("36").until("The opening is done.").send("?").until("glossary");
        assert!(terminal.written.is_ascii());
    }
}

#[test]
fn a_locale_need_not_say_that_it_is_utf8() {
    for locale in ["en_IN", "UTF-8", "sr_RS.utf8@latin"] {
        assert!(Terminal::run(80, "off", &["learn", LESSON], &[("LC_ALL", locale)]).until("q quit").has_written("╭"));
    }
}

#[test]
fn a_dumb_terminal_gets_no_escape_codes() {
    let mut terminal = Terminal::run(80, "off", &["learn", LESSON], &[("TERM", "dumb")]);
    terminal.until(" >").send("3 6\n").until("step 2 of").send("quit\n");
    assert_eq!(terminal.ends(), 0);
    assert!(!terminal.has_written("\x1b"));
}

#[test]
fn words_that_do_not_fit_are_paged_before_the_prompt() {
    let mut terminal = Terminal::at_step(32, 1);
    terminal.resize(32, 12).send("?").until("Read on");
    assert!(terminal.text().contains("Arrows move") && !terminal.text().contains("Go back"));
    terminal.send("\r").until("get a hint");
}

#[test]
fn the_moves_stand_beside_the_board_only_on_a_wide_terminal() {
    let mut terminal = Terminal::run(110, "off", &["play", "--friend"], &[]);
    terminal.until("q quit").send("362").until("1. 3-6").until("[2]").send("u\r").until("1. 3[6]");
    terminal.resize(109, 24).until_screen("no list", |screen| screen.contains("q quit") && !screen.contains("Moves"));
}

#[test]
fn a_game_that_a_person_reviews_is_saved_even_on_plain_lines() {
    let args = ["review", "--plain", "--from", "1,4,0,0,1,0,17/0,1,0,1,0,3,20", "1"];
    let mut terminal = Terminal::run(80, "off", &["--version"], &[]);
    terminal.home.output(&args, "");
    assert!(terminal.home.output(&["review", "--list"], "").contains("no saved game"));
    terminal = terminal.again(&args);
    assert_eq!(terminal.until("What next?").send("quit\r").ends(), 0);
    assert!(terminal.home.output(&["review", "--list"], "").contains("  1. "));
}
