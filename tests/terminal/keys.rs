//! What keys do.

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use crate::LESSON;
use crate::pty::{DOWN, LEFT, RIGHT, Terminal, UP};

#[test]
fn arrows_pass_over_empty_pits_and_enter_or_space_sows() {
    let mut terminal = Terminal::at_step(80, 1);
    terminal.until("[pit 1]").send(LEFT).until("[pit 6]").send(&RIGHT.repeat(3)).until("[pit 3]");
    terminal.send(" ").until("You sow pit 3: extra move!").until("[pit 2]").send(RIGHT).until("[pit 4]");
    terminal.send("3").until("Your pit 3 is empty");
    terminal.send(&RIGHT.repeat(2)).send("\r").until("You sow pit 6").until("They sow pit 2");
}

#[test]
fn keys_typed_ahead_cut_the_animation_short_and_are_kept() {
    let mut terminal = Terminal::run(80, "slow", &["learn", LESSON], &[]);
    terminal.until("q quit").send("3").until("skip to the end").send("6").until("They sow pit 2");
}

#[test]
fn an_enter_after_a_digit_neither_sows_nor_turns_the_page() {
    let mut terminal = Terminal::at_step(80, 1);
    terminal.send("3\r6\r").until("The opening is done.").send("x").until("> x_");
    assert!(terminal.text().contains("step 1 of"));
}

#[test]
fn a_word_typed_out_does_what_its_key_does_and_no_more() {
    let mut terminal = Terminal::at_step(80, 1);
    terminal.send("HELP\r").until("Go back").send("\r").until("step 1 of");
    assert!(!terminal.has_written("Start in the middle."));
    // Slowly: the first letter has acted before the rest come.
    terminal.send("h").until("Start in the middle.").send("int\r").send(RIGHT).until("[pit 2]");
    assert!(terminal.text().contains("Start in the middle."));
    terminal.send("pit 3\r").until("You sow pit 3");
    assert_eq!(terminal.send("quit\r").ends(), 0);
}

#[test]
fn a_command_at_try_again_is_carried_to_the_prompt() {
    for (keys, outcome) in [("h", "Sow pit 2."), ("hint\r", "Sow pit 2."), ("a", "Well caught."), ("s", "step 4 of")] {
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
    terminal.send("\x1b[1;3C\x1b[23;3~\x1bOC").until("[pit 2]");
    assert!(!terminal.has_written("You sow"));
}

#[test]
fn a_typed_prompt_has_editing_completion_and_history() {
    let mut terminal = Terminal::at_step(80, 2);
    terminal.send("hi").until("> hi").send("\t").until("> hint").send("\r").until("Count along.");
    terminal.send(UP).until("> hint").send("\x15my 5\x7f4").until("> my 4").send("\r").until("Well counted.");
}

#[test]
fn a_paste_of_several_lines_is_one_answer() {
    Terminal::at_step(80, 2).send("\x1b[200~my\r\n4\x1b[201~").until("> my\n").send("\r").until("Well counted.");
    let mut terminal = Terminal::at_step(80, 2);
    terminal.send("m").until("> m").send("\x1b[200~y\r\n4\x1b[201~\r").until("Well counted.");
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
    for keys in [&format!("{UP}{UP}\r"), "settings\r"] {
        Terminal::run(80, "off", &[], &[]).until("q quit").send(keys).until("speed: off");
    }
}

#[test]
fn a_confirmation_takes_a_whole_word_or_its_default() {
    for (keys, is_declined) in [("\r", true), ("no\r", true), ("yes\r", false)] {
        let mut terminal = Terminal::run(80, "off", &["profile", "reset"], &[]);
        assert_eq!(terminal.until("> no").send(keys).ends(), 0);
        assert_eq!(terminal.text().contains("Nothing was changed."), is_declined);
    }
}

#[test]
fn a_new_speed_takes_effect_at_once() {
    let mut terminal = Terminal::run(80, "off", &["settings"], &[]);
    terminal.until("speed: off").until("q quit").send("3").until("The speed is now fast.");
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
    for typed in [" 6 5 6\r", "6, 5, 6 \r", "sow 6 5 6\r"] {
        let mut terminal = Terminal::run(80, "off", &["puzzle", "0298-R2C1-N220"], &[]);
        terminal.until("Your move").send(typed).until("Solved!").until("(+");
    }
}
