//! However the program ends, `Terminal::ends` finds the cursor, echo and screen as they were.

use std::fs::File;
use std::io::Read;
use std::os::fd::{AsRawFd, FromRawFd};
use std::process::Command;
use std::ptr::null_mut;
use std::time::{Duration, Instant};

use crate::LESSON;
use crate::common::Home;
use crate::pty::{DOWN, Terminal};

/// Six seeds a pit is far beyond what the solver can finish while a test waits.
const ENDLESS: &str = "6,6,6,6,6,6,0/6,6,6,6,6,6,0 s";

/// A pit, a line not begun, a choice, a pause, an animation, the main menu and a confirmation.
fn each_kind_of_prompt() -> Vec<Terminal> {
    let mut pause = Terminal::at_step(80, 3);
    pause.send("2").until("Well caught.");
    let mut animation = Terminal::run(80, "slow", &["learn", LESSON], &[]);
    animation.until("q quit").send("3").until("skip to the end");
    let mut menu = Terminal::run(80, "off", &[], &[]);
    let first = menu.until("q quit").text();
    menu.send(DOWN).until_screen("the pointer to move", |screen| screen != first && screen.contains('▶'));
    let mut confirmation = Terminal::run(80, "off", &["profile", "reset"], &[]);
    confirmation.until("> no");
    vec![
        Terminal::at_step(80, 1),
        Terminal::at_step(80, 2),
        Terminal::at_step(80, 4),
        pause,
        animation,
        menu,
        confirmation,
    ]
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
    terminal.until("Analysis").send(ENDLESS).send("\r").until("Ctrl-C stop");
    assert_eq!(terminal.signal(libc::SIGTERM).ends(), 143);
}

#[test]
fn a_keepsake_outlasts_ctrl_c() {
    let mut terminal = Terminal::run(80, "off", &["play", "--far", "--no-coach"], &[]);
    terminal.until("q quit").send("1").until("kalah play ");
    assert_eq!(terminal.send("\x03").ends(), 130);
    assert!(terminal.text().contains("kalah play "));
}

#[test]
fn an_error_can_be_read_afterwards() {
    let mut terminal = Terminal::at_step(80, 2);
    terminal.send(&format!("\x1b[200~{}", "1".repeat((1 << 16) + 1)));
    assert_eq!(terminal.ends(), 1);
    assert!(terminal.text().contains("error: a paste is longer than the limit"));
}

#[test]
fn the_last_page_stays_when_the_program_ends_by_itself() {
    let mut terminal = Terminal::run(80, "off", &["settings"], &[]);
    assert_eq!(terminal.until("q quit").send("2").until("now normal").send("5").ends(), 0);
    assert!(terminal.text().contains("25 wins") && terminal.text().contains("The speed is now normal."));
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
        while child.try_wait().unwrap().is_none() && start.elapsed() < Duration::from_secs(20) {
            std::thread::sleep(Duration::from_millis(20));
        }
        let has_ended = child.try_wait().unwrap().is_some();
        child.kill().and_then(|()| child.wait()).unwrap();
        assert!(has_ended, "{args:?}");
    }
}
