//! What keys do.

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use crate::LESSON;
use crate::pty::{DOWN, LEFT, RIGHT, Terminal, UP};

#[test]
fn arrows_pass_over_empty_pits_and_enter_sows() {
    let mut terminal = Terminal::at_step(80, 1);
    terminal.until("[pit 1]").send(LEFT).until("[pit 6]").send(&RIGHT.repeat(3)).until("[pit 3]");
    terminal.send("\r").until("You sow pit 3: extra move!").until("[pit 2]").send(RIGHT).until("[pit 4]");
    terminal.send("3").until("Your pit 3 is empty");
    terminal.send(&RIGHT.repeat(2)).send("\r").until("You sow pit 6").until("They sow pit 2");
}

#[test]
fn keys_typed_ahead_cut_the_animation_short_and_are_kept() {
    let mut terminal = Terminal::run(80, "slow", &["learn", LESSON], &[]);
    terminal.until("q quit").send("3").until("skip to the end").send("6").until("They sow pit 2");
}

#[test]
fn an_enter_after_a_digit_sows_nothing() {
    let mut terminal = Terminal::at_step(80, 1);
    terminal.send("3\r6").until("The opening is done.");
    assert!(!terminal.has_written("✗"));
}

#[test]
fn an_enter_after_a_digit_does_not_choose_again() {
    let mut terminal = Terminal::at_step(80, 4);
    assert!(!terminal.send("1").until("It goes too far.").until("q quit").text().contains('▶'));
    terminal.send("\r").until("▶ 1.");
}

#[test]
fn a_word_or_its_letter_is_sent_by_enter() {
    let mut terminal = Terminal::at_step(80, 1);
    terminal.send("HELP\r").until("glossary").send("g\r").until("Glossary").send("b\r").until("step 1 of");
    terminal.send("h").until("> hint");
    assert!(!terminal.has_written("Start in the middle."));
    terminal.send("\r").until("Start in the middle.").trickle("sow 3\r").until("You sow pit 3");
    assert_eq!(terminal.send("quit\r").ends(), 0);
}

#[test]
fn stray_codes_in_a_puzzle_log_nothing() {
    let mut terminal = Terminal::run(80, "off", &["puzzle", "0298-R2C1-N220"], &[]);
    terminal.until("q quit").send("\x1b\x1b[A\x1b\x1b[5~\x1b[23;3~").trickle("\x1b[A\x1b[B\x1b[5~\x1bOD");
    terminal.send(b"\xff\xe9 x").until("> x");
    assert_eq!(terminal.send("\x04").ends(), 0);
    assert!(!terminal.has_written("You sow"));
    assert_eq!(terminal.home.json(&["stats"])[0]["puzzles_attempted"], 0);
}

#[test]
fn esc_swallows_no_key() {
    let mut terminal = Terminal::at_step(80, 2);
    terminal.send("x").until("> x").send("\x1b").until_screen("an empty line", |screen| !screen.contains("> x"));
    terminal.send("my 4\r").until("Well counted.").until("Go on").send("\x1b\r").until("step 3 of");
    assert_eq!(terminal.send("\x1b\x03").ends(), 130);
}

#[test]
fn text_after_esc_or_alt_is_kept_and_so_are_enter_and_ctrl_c() {
    let mut terminal = Terminal::at_step(80, 2);
    for text in ["OA", "[3~"] {
        terminal
            .send("\x15x")
            .until("> x")
            .send("\x1b")
            .until_screen("an empty line", |screen| screen.contains(" >\n"));
        terminal.send(text).until(&format!("> {text}"));
    }
    terminal.send("\x1b[3\r").until_screen("an empty line", |screen| screen.contains(" >\n"));
    assert_eq!(terminal.send("\x1b[3\x03").ends(), 130);
}

#[test]
fn a_step_starts_with_its_own_cursor() {
    let mut terminal = Terminal::at_step(80, 1);
    terminal.send(LEFT).until("[pit 6]").send("s\rs\r").until("step 3 of").until("[pit 2]");
}

#[test]
fn arrows_replay_a_verdict_and_what_if_plays_on() {
    let mut terminal = Terminal::at_step(80, 3);
    terminal.send("5").until("←→ replay").send(&LEFT.repeat(9)).until("before the first sowing");
    terminal.send(RIGHT).until("Your pit 5 is sown").send("what if\r").until("Nothing here is rated");
}

#[test]
fn a_command_at_try_again_is_carried_to_the_prompt() {
    for (keys, outcome) in [("h\r", "» "), ("hint\r", "» "), ("a\r", "Well caught."), ("s\r", "step 4 of")] {
        Terminal::at_step(80, 3).send("5").until("Try again").until("h hint").send(keys).until(outcome);
    }
}

#[test]
fn a_digit_at_a_pause_asks_for_enter_and_no_command_reaches_an_unseen_step() {
    Terminal::at_step(80, 3).send("5").until("Try again").send("2").until("Press Enter to try again.");
    let mut terminal = Terminal::at_step(80, 3);
    terminal.send("2").until("Go on").send("answer\r").until("There is no 'answer' here.");
    terminal.send("2").until("Press Enter to go on.");
}

#[test]
fn the_digits_in_an_unknown_key_sow_nothing() {
    let mut terminal = Terminal::at_step(80, 1);
    terminal.send("\x1b[23;3~\x1bOC").until("[pit 2]");
    assert!(!terminal.has_written("You sow"));
}

#[test]
fn a_typed_prompt_has_editing_completion_and_history() {
    let mut terminal = Terminal::at_step(80, 2);
    terminal.send("hi").until("> hi").send("\t").until("> hint").send("\r").until("Count along.");
    terminal.send("my 5\x7f4").until("> my 4").send("\r").until("Well counted.");
    let mut terminal = Terminal::run(80, "off", &["play", "--far", "--no-coach"], &[]);
    terminal.until("q quit").send("1").until("Paste their reply").send(&format!("xyz\r{UP}!")).until("> xyz!");
}

#[test]
fn a_paste_of_several_lines_is_one_answer() {
    Terminal::at_step(80, 2).send("\x1b[200~my\r\n4\x1b[201~").until("> my↵4").send("\r").until("Well counted.");
    let mut terminal = Terminal::at_step(80, 2);
    terminal.send("m").until("> m").send("\x1b[200~y\r\n4\x1b[201~\r").until("Well counted.");
}

#[test]
fn a_huge_paste_neither_disturbs_the_page_nor_ends_the_program() {
    let flood = "x".repeat(100_000);
    for paste in [format!("\x1b[200~{flood}\x1b[201~"), flood] {
        let mut terminal = Terminal::at_step(80, 2);
        terminal.send(&paste).until("too long for an answer");
        assert!(terminal.text().starts_with(" Every prompt"));
        terminal.send("\x15my 4\r").until("Well counted.");
    }
}

#[test]
fn a_choice_is_made_by_arrows_by_number_or_by_name() {
    for keys in [&format!("{DOWN}\r"), "2", "pit 3\r"] {
        Terminal::at_step(80, 4).send(keys).until("Well chosen.");
    }
}

#[test]
fn the_main_menu_takes_arrows_or_a_name() {
    // Up from the top comes round to "Quit", and "Settings" is above that.
    for keys in [&format!("{UP}{UP}\r"), "\x1bOA\x1bOA\r", &format!("{DOWN}settings\r")] {
        Terminal::run(80, "off", &[], &[]).until("q quit").send(keys).until("speed: off");
    }
}

#[test]
fn a_new_speed_takes_effect_at_once() {
    let mut terminal = Terminal::run(80, "off", &[], &[]);
    terminal
        .until("q quit")
        .send("settings\r")
        .until("speed: off")
        .until("q quit")
        .send("3")
        .until("The speed is now fast.");
    assert!(terminal.has_written("skip to the end"));
}

#[test]
fn no_run_of_keys_breaks_or_traps_the_program() {
    let keys = [
        "1",
        "2",
        "3",
        "6",
        "9",
        "\r",
        " ",
        "h",
        "a",
        "s",
        "b",
        "?",
        "é",
        "\t",
        "\x7f",
        "\x1b[6~",
        LEFT,
        UP,
        "\x1b[200~3\n\x1b[201~",
    ];
    for seed in 0..4 {
        let mut rng = rand_pcg::Pcg64Mcg::seed_from_u64(seed);
        let run: String = (0..60).map(|_| *keys.choose(&mut rng).unwrap()).collect();
        let mut terminal = Terminal::at_step(32 + 16 * seed as u16, 1);
        assert_eq!(terminal.send(&run).send("\x04").ends(), 0, "{run:?}");
    }
}

#[test]
fn a_space_or_a_word_in_a_typed_answer_sows_and_skips_nothing() {
    for typed in [" 6 5 6", "6, 5, 6 ", "sow 6 5 6\r"] {
        let mut terminal = Terminal::run(80, "off", &["puzzle", "0298-R2C1-N220"], &[]);
        assert!(!terminal.until("Your move").send(typed).until("Solved!").has_written("✗"));
    }
}
