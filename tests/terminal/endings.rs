//! However the program ends, `Terminal::ends` finds the cursor, echo and screen as they were.

use std::fs::File;
use std::io::Read;
use std::os::fd::{AsRawFd, FromRawFd};
use std::process::Command;
use std::ptr::null_mut;
use std::time::{Duration, Instant};

use crate::LESSON;
use crate::common::Home;
use crate::pty::{DOWN, KALAH, PATIENCE, RIGHT, Terminal};

/// No book has it, and it is far beyond what the solver can finish while a test waits.
const ENDLESS: &str = "7,5,6,6,6,6,0/6,6,6,6,6,6,0 s";

/// A pit, a line not begun, a choice, a pause, an animation and the main menu.
fn each_kind_of_prompt() -> Vec<Terminal> {
    let mut pause = Terminal::at_step(80, 3);
    pause.send("2").until("Well caught.");
    let mut animation = Terminal::run(80, "slow", &["learn", LESSON], &[]);
    animation.until("q quit").send("3").until("skip to the end");
    let mut menu = Terminal::run(80, "off", &[], &[]);
    let first = menu.until("q quit").text();
    menu.send(DOWN).until_screen("the pointer to move", |screen| screen != first && screen.contains('▶'));
    vec![Terminal::at_step(80, 1), Terminal::at_step(80, 2), Terminal::at_step(80, 4), pause, animation, menu]
}

/// The line editor at work, with its line emptied again.
fn editor() -> Terminal {
    let mut terminal = Terminal::at_step(80, 2);
    terminal.send("hi").until("> hi").send("\t").until("> hint").send("\x15");
    terminal.until_screen("an empty line", |screen| !screen.contains("> hi"));
    terminal
}

fn ends_everywhere(status: u32, end: impl Fn(&mut Terminal) -> &mut Terminal) {
    for mut terminal in each_kind_of_prompt().into_iter().chain([editor()]) {
        let before = terminal.text();
        assert_eq!(end(&mut terminal).ends(), status, "at\n{before}");
        assert_eq!(terminal.text().trim(), "", "at\n{before}");
    }
}

#[test]
fn ctrl_c_at_each_kind_of_prompt() {
    ends_everywhere(130, |terminal| terminal.send("\x03"));
}

#[test]
fn ctrl_d_at_each_kind_of_prompt() {
    ends_everywhere(0, |terminal| terminal.send("\x04"));
}

#[test]
fn sigterm_at_each_kind_of_prompt() {
    ends_everywhere(143, |terminal| terminal.signal(libc::SIGTERM));
}

#[test]
fn ctrl_c_while_the_solver_is_busy() {
    let mut terminal = Terminal::run(80, "off", &["analyze", ENDLESS], &[]);
    terminal.until_screen("any sign of work", |screen| !screen.trim().is_empty());
    assert_eq!(terminal.send("\x03").ends(), 130);
}

#[test]
fn sigterm_while_the_solver_is_busy_behind_a_page() {
    let mut terminal = Terminal::run(80, "off", &["analyze"], &[]);
    terminal.until("Analysis").send(&format!("\x1b[200~{ENDLESS}\x1b[201~\r")).until("By estimate");
    assert_eq!(terminal.signal(libc::SIGTERM).ends(), 143);
}

#[test]
fn ctrl_c_or_ctrl_d_while_a_deep_position_is_made_a_puzzle() {
    for (key, status) in [("\x03", 130), ("\x04", 0)] {
        let mut terminal = Terminal::run(80, "off", &["analyze", "--seeds", "6"], &[]);
        terminal.until("q quit").send("6").until("North ends ");
        assert_eq!(terminal.send("keep\r").until("Making a puzzle").send(key).ends(), status);
    }
}

#[test]
fn text_to_copy_outlasts_ctrl_c() {
    let mut terminal = Terminal::run(80, "off", &["play", "--far", "--no-coach"], &[]);
    terminal.until("q quit").send("1").until("kalah play ");
    assert_eq!(terminal.send("\x03").ends(), 130);
    assert!(terminal.text().contains("kalah play "));
}

#[test]
fn the_last_page_stays_when_the_program_ends_by_itself() {
    let mut terminal = Terminal::run(80, "off", &["puzzle", "0298-R2C1-N220"], &[]);
    assert_eq!(terminal.until("q quit").send("656").until("Finish").send("\r").ends(), 0);
    assert!(terminal.text().contains(" wins ") && terminal.text().contains("Solved!"));
}

#[test]
fn a_dialog_or_a_plain_line_gives_the_terminal_back() {
    for (args, prompt) in
        [(&["settings"][..], "Off (no"), (&["profile", "reset"], "(y/N)"), (&["learn", LESSON, "--plain"], " >")]
    {
        let first = Terminal::run(80, "off", &["--version"], &[]);
        for _ in 0..runs() / 4 {
            assert_eq!(first.again(args).until(prompt).send("\x03").ends(), 130, "{args:?}");
            assert_eq!(first.again(args).until(prompt).signal(libc::SIGTERM).ends(), 143, "{args:?}");
        }
    }
}

/// How often an ending that depends on timing is tried.
fn runs() -> usize {
    std::env::var("KALAH_TEST_RUNS").map_or(24, |runs| runs.parse().unwrap())
}

#[test]
fn ctrl_c_or_a_signal_among_quick_keys_never_hangs() {
    let runs = runs();
    let first = Terminal::run(80, "off", &["--version"], &[]);
    let in_a_flurry = || {
        let mut terminal = first.again(&["play", "--friend"]);
        terminal.until("q quit");
        (0..20).for_each(|_| _ = terminal.send(RIGHT));
        terminal
    };
    (0..runs).for_each(|run| assert_eq!(in_a_flurry().send("\x03").ends(), 130, "run {run}"));
    (0..runs / 4).for_each(|run| assert_eq!(in_a_flurry().signal(libc::SIGTERM).ends(), 143, "run {run}"));
}

#[test]
fn ctrl_z_keeps_the_line_for_fg_and_kill_ends_the_stopped_job() {
    let run = format!("'{KALAH}' learn '{LESSON}'");
    // The job's end closes the pipe that `cat` waits on.
    let script =
        format!("set -m; mkfifo alive; exec 4<>alive 5<alive; {run}; exec 4>&-; echo back; read; fg; kill %%; cat <&5");
    let mut terminal = Terminal::start(Home::new().into(), 80, &["bash", "-c", &script], &[]);
    let page = terminal.until("q quit").send("sow").until("> sow").text();
    assert!(!terminal.send("\x1a").until("back").screen().alternate_screen());
    terminal.send("\r").until_screen(&page, |screen| screen == page);
    assert_eq!(terminal.send("\x1a").ends(), 0);
}

/// The terminal is not the program's controlling one, so no signal tells it of the closing.
#[test]
fn a_closed_terminal_ends_the_process() {
    for args in [&["learn", LESSON][..], &[]] {
        let (mut near, mut far) = (0, 0);
        // SAFETY: openpty writes two new descriptors, and each gets one owner.
        let (mut master, slave) = unsafe {
            assert_eq!(libc::openpty(&mut near, &mut far, null_mut(), null_mut(), null_mut()), 0);
            let pair = (File::from_raw_fd(near), File::from_raw_fd(far));
            libc::fcntl(pair.0.as_raw_fd(), libc::F_SETFD, libc::FD_CLOEXEC);
            pair
        };
        let home = Home::new();
        let kalah = home.kalah(&[]);
        let mut command = Command::new(kalah.get_program());
        command.args(args).envs(kalah.get_envs().filter_map(|(name, value)| Some((name, value?)))).env("TERM", "xterm");
        command.stdin(slave.try_clone().unwrap()).stdout(slave.try_clone().unwrap()).stderr(slave);
        let mut child = command.spawn().unwrap();
        drop(command);
        let (mut seen, mut byte) = (Vec::new(), [0]);
        while !seen.ends_with(b"quit") {
            master.read_exact(&mut byte).unwrap();
            seen.push(byte[0]);
        }
        drop(master);
        let start = Instant::now();
        while child.try_wait().unwrap().is_none() && start.elapsed() < PATIENCE {
            std::thread::sleep(Duration::from_millis(20));
        }
        let has_ended = child.try_wait().unwrap().is_some();
        child.kill().and_then(|()| child.wait()).unwrap();
        assert!(has_ended, "{args:?}");
    }
}
