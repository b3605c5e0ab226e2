//! The analysis board on the full screen.

use crate::pty::Terminal;

#[test]
fn keys_are_answered_while_a_search_that_never_ends_goes_on() {
    let mut terminal = Terminal::run(80, "off", &["analyze", "--seeds", "6"], &[]);
    // The book has the start, and nothing after a poor first turn.
    terminal.until("south wins 38–34").send("6").until("North ends ").until("~").send("2").until("South ends ");
    terminal.send("u\r").until("North ends ");
    assert_eq!(terminal.send("q\r").ends(), 0);
}

#[test]
fn a_position_is_set_up_and_its_results_and_reasons_come_with_no_key_pressed() {
    let mut terminal = Terminal::run(80, "off", &["analyze", "--seeds", "6"], &[]);
    terminal.until("Analysis").send("e\r").until("72 seeds in all").send("1 4 0 0 1 0 17 0 1 0 1 0 3 20\r");
    terminal.until("★25–23").until("south wins 25–23").hover("18–30").until("Pit 1 leaves the hoard");
    terminal.click("18–30").until("Pit 1 costs 7 seeds");
    assert_eq!(terminal.send("q\r").ends(), 0);
}
