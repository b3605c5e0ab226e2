//! Clicking, hovering and scrolling.

use crate::pty::{Terminal, UP};
use crate::{LESSON, PREVIEW};

const CAPTURE_ON: &str = "\x1b[?1003h";

#[test]
fn a_click_sows_a_pit_at_any_size() {
    for (columns, pit) in [(80, "pit 3 →"), (70, "pit 3 →"), (40, "3 (")] {
        Terminal::at_step(columns, 1).click(pit).until("You sow pit 3");
    }
    Terminal::at_step(80, 1).click("pit 3 ←").until("Sow one of your pits.");
}

#[test]
fn hovering_previews_only_where_previews_are_on() {
    Terminal::run(80, "off", &["learn", PREVIEW], &[])
        .until("q quit")
        .hover("pit 3 →")
        .until("Pit 3 ends in your store");
    assert!(!Terminal::at_step(80, 3).hover("pit 5 →").until("[pit 5]").text().contains('○'));
}

#[test]
fn choices_footer_keys_and_places_can_be_clicked() {
    Terminal::at_step(80, 4).click("2. Pit 3").until("Well chosen.");
    Terminal::at_step(80, 1).click("h hint").until("Start in the middle.");
    Terminal::at_step(80, 2).click("pit 4 →").until("Well counted.").until("Go on").click("Go on").until("step 3 of");
}

#[test]
fn the_wheel_scrolls() {
    let mut terminal = Terminal::at_step(40, 1);
    terminal.resize(40, 12).send("?").until("Read on").send(&"\x1b[<65;5;5M".repeat(60)).until("Go back");
    terminal.send(&"\x1b[<64;5;5M".repeat(60)).until("Arrows move");
}

#[test]
fn the_mouse_is_turned_off_by_a_flag_or_a_saved_setting() {
    assert!(!Terminal::run(80, "off", &["learn", LESSON, "--no-mouse"], &[]).until("q quit").has_written(CAPTURE_ON));
    let mut terminal = Terminal::run(80, "off", &[], &[]);
    assert!(terminal.until("q quit").has_written(CAPTURE_ON));
    terminal.send(&format!("{UP}{UP}\r")).until("Turn the mouse off").send("5").until("Turn the mouse on");
    assert_eq!(terminal.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    assert_eq!(terminal.send("\x04").ends(), 0);
    assert!(!terminal.again(&["learn", LESSON]).until("q quit").has_written(CAPTURE_ON));
}
