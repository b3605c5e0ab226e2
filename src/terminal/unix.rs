//! What crossterm leaves out, on Unix: signals, job control, and the modes that other libraries change.

use std::{io, mem, ptr};

use libc::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, STDIN_FILENO, c_int};

use super::guard;

const HEARD: [c_int; 5] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP];

fn checked(result: c_int) -> io::Result<c_int> {
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(result) }
}

pub fn understands_escapes() -> bool {
    true
}

/// The terminal's settings.
pub struct Modes(libc::termios);

impl Modes {
    pub fn current() -> io::Result<Modes> {
        // SAFETY: a termios is plain numbers, and tcgetattr writes only to the one it is given.
        unsafe {
            let mut modes = mem::zeroed();
            checked(libc::tcgetattr(STDIN_FILENO, &mut modes))?;
            Ok(Modes(modes))
        }
    }

    pub fn apply(&self) -> io::Result<()> {
        // SAFETY: tcsetattr only reads the termios.
        checked(unsafe { libc::tcsetattr(STDIN_FILENO, libc::TCSANOW, &self.0) }).map(drop)
    }
}

/// Hands the signals that end or stop the program to a thread of their own. Call it before any other thread
/// starts: they inherit the blocking, which also keeps rustyline from handling Ctrl-C.
pub fn watch_signals() {
    // A signal that is ignored, as under nohup, stays ignored.
    let signals = set_of(HEARD.into_iter().filter(|&signal| !is_ignored(signal)));
    mask(libc::SIG_BLOCK, &signals);
    let listener = std::thread::Builder::new().spawn(move || {
        let mut signal = 0;
        // SAFETY: both pointers are to live values.
        while unsafe { libc::sigwait(&signals, &mut signal) } == 0 {
            match signal {
                SIGINT => guard::interrupt(),
                SIGTSTP => {
                    guard::suspend(|wants_terminal| stop(&signals, wants_terminal));
                    // SAFETY: neither call takes a pointer. News of a resize has the screen drawn afresh.
                    unsafe { libc::kill(libc::getpid(), SIGWINCH) };
                }
                _ => guard::exit(128 + signal),
            }
        }
    });
    if listener.is_err() {
        mask(libc::SIG_UNBLOCK, &signals);
    }
}

/// What the terminal would do at Ctrl-Z, were it not in raw mode.
pub fn suspend_job() {
    // SAFETY: kill takes no pointer.
    unsafe { libc::kill(0, SIGTSTP) };
}

/// Stops the process. Meanwhile signals act as usual, so that `kill` ends a stopped job.
fn stop(signals: &libc::sigset_t, wants_terminal: bool) {
    mask(libc::SIG_UNBLOCK, signals);
    // SAFETY: neither call takes a pointer.
    unsafe {
        libc::raise(SIGTSTP);
        if wants_terminal {
            // In the background this stops the process again, until `fg`.
            libc::tcdrain(STDIN_FILENO);
        }
    }
    mask(libc::SIG_BLOCK, signals);
}

fn is_ignored(signal: c_int) -> bool {
    // SAFETY: with no new action, sigaction only writes the present one to a live value.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        libc::sigaction(signal, ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    }
}

fn set_of(signals: impl IntoIterator<Item = c_int>) -> libc::sigset_t {
    // SAFETY: the set is emptied before it is added to.
    unsafe {
        let mut set = mem::zeroed();
        libc::sigemptyset(&mut set);
        for signal in signals {
            libc::sigaddset(&mut set, signal);
        }
        set
    }
}

fn mask(how: c_int, signals: &libc::sigset_t) {
    // SAFETY: the set is live, and the old mask is not asked for.
    unsafe { libc::pthread_sigmask(how, signals, ptr::null_mut()) };
}
