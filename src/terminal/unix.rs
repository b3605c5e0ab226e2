//! What `console` leaves out, on Unix: modes that last between keys, waiting with a time limit, and signals.

use std::time::Duration;
use std::{io, mem, ptr};

use libc::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, STDIN_FILENO, c_int};

use super::guard;

const CTRL_D: libc::cc_t = 4;

fn checked(result: c_int) -> io::Result<c_int> {
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(result) }
}

pub fn understands_escapes() -> bool {
    true
}

/// The terminal's settings.
#[derive(Clone, Copy)]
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

    /// Keys come one by one and are not echoed. Ctrl-C stays a signal, so it is heard however busy the program is.
    pub fn for_keys(mut self) -> Modes {
        self.0.c_lflag &= !(libc::ICANON | libc::ECHO);
        self.0.c_cc[libc::VMIN] = 1;
        self.0.c_cc[libc::VTIME] = 0;
        self.0.c_cc[libc::VQUIT] = libc::_POSIX_VDISABLE;
        self
    }

    /// Ctrl-D becomes a signal that quits, since dialoguer ignores it as a key.
    pub fn for_dialogs(mut self) -> Modes {
        self.0.c_cc[libc::VQUIT] = CTRL_D;
        self
    }

    pub fn apply(&self) -> io::Result<()> {
        // SAFETY: tcsetattr only reads the termios.
        checked(unsafe { libc::tcsetattr(STDIN_FILENO, libc::TCSANOW, &self.0) }).map(drop)
    }
}

/// Whether a key, or the end of input, comes within the time. It is left unread.
pub fn key_comes(within: Duration) -> io::Result<bool> {
    let mut limit = libc::timeval { tv_sec: within.as_secs() as _, tv_usec: within.subsec_micros() as _ };
    // SAFETY: a zeroed fd_set is empty, standard input's number is within it, and every pointer is live or null.
    // It is select because macOS cannot poll a terminal.
    let ready = unsafe {
        let mut input = mem::zeroed();
        libc::FD_SET(STDIN_FILENO, &mut input);
        libc::select(STDIN_FILENO + 1, &mut input, ptr::null_mut(), ptr::null_mut(), &mut limit)
    };
    match checked(ready) {
        Err(error) if error.kind() == io::ErrorKind::Interrupted => Ok(false),
        ready => Ok(ready? > 0),
    }
}

/// Hands the signals that end, stop or resize the program to a thread of their own. Call it before any other thread
/// starts: they inherit the blocking, which also keeps rustyline from handling Ctrl-C.
pub fn watch_signals() {
    // A signal that is ignored, as under nohup, stays ignored.
    let signals =
        set_of([SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGWINCH].into_iter().filter(|&signal| !is_ignored(signal)));
    mask(libc::SIG_BLOCK, &signals);
    let listener = std::thread::Builder::new().spawn(move || {
        let mut signal = 0;
        // SAFETY: both pointers are to live values.
        while unsafe { libc::sigwait(&signals, &mut signal) } == 0 {
            match signal {
                SIGINT => guard::interrupt(),
                SIGTSTP => guard::suspend(|| act_as_usual(SIGTSTP)),
                SIGWINCH => guard::note_resize(),
                SIGQUIT if guard::times_taken() > 0 => guard::exit(0),
                _ => guard::exit(128 + signal),
            }
        }
    });
    if listener.is_err() {
        mask(libc::SIG_UNBLOCK, &signals);
    }
}

/// Lets this thread hear resizes during `edit`: that is how rustyline learns the new width.
pub fn hearing_resizes<T>(edit: impl FnOnce() -> T) -> T {
    mask(libc::SIG_UNBLOCK, &set_of([SIGWINCH]));
    let result = edit();
    mask(libc::SIG_BLOCK, &set_of([SIGWINCH]));
    result
}

fn act_as_usual(signal: c_int) {
    mask(libc::SIG_UNBLOCK, &set_of([signal]));
    // SAFETY: raise takes no pointer.
    unsafe { libc::raise(signal) };
    mask(libc::SIG_BLOCK, &set_of([signal]));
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
