//! What crossterm leaves out, on Unix: signals, job control, and the modes that other libraries change.

mod keyboard;

use std::ffi::{CStr, CString};
use std::sync::OnceLock;
use std::time::Duration;
use std::{io, mem, ptr};

use libc::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, STDIN_FILENO, c_int};

pub use self::keyboard::{read_keys, watch_size};
use super::{guard, interrupt};

const HEARD: [c_int; 5] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP];

fn checked(result: c_int) -> io::Result<c_int> {
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(result) }
}

pub fn understands_escapes() -> bool {
    true
}

pub fn can_read_keys() -> bool {
    true
}

/// The character set of a locale, if the system has that locale.
pub fn charset_of(locale: &str) -> Option<String> {
    let name = CString::new(locale).ok()?;
    // SAFETY: the locale is this thread's alone, and the name of its character set is copied before it is freed.
    unsafe {
        let locale = libc::newlocale(libc::LC_CTYPE_MASK, name.as_ptr(), ptr::null_mut());
        if locale.is_null() {
            return None;
        }
        let previous = libc::uselocale(locale);
        let charset = CStr::from_ptr(libc::nl_langinfo(libc::CODESET)).to_string_lossy().into_owned();
        libc::uselocale(previous);
        libc::freelocale(locale);
        Some(charset)
    }
}

/// The terminal's settings, and the thread that read them.
#[derive(Clone, Copy)]
pub struct Modes {
    settings: libc::termios,
    /// A `pthread_t`, which on some systems is a pointer and so could not be shared.
    thread: usize,
}

impl Modes {
    pub fn current() -> io::Result<Modes> {
        // SAFETY: a termios is plain numbers, and tcgetattr writes only to the one it is given.
        unsafe {
            let mut settings = mem::zeroed();
            checked(libc::tcgetattr(STDIN_FILENO, &mut settings))?;
            Ok(Modes { settings, thread: libc::pthread_self() as usize })
        }
    }

    pub fn apply(&self) -> io::Result<()> {
        // SAFETY: tcsetattr only reads the termios.
        checked(unsafe { libc::tcsetattr(STDIN_FILENO, libc::TCSANOW, &self.settings) }).map(drop)
    }

    /// Has the thread that read the modes put them back and end the process. Were any other thread to do it, that
    /// one could change them again in between. Returns only if it cannot be reached.
    pub fn apply_and_exit(&self, status: i32) {
        static PENDING_EXIT: OnceLock<(Modes, i32)> = OnceLock::new();
        extern "C" fn handler(_: c_int) {
            if let Some((modes, status)) = PENDING_EXIT.get() {
                let _ = modes.apply();
                // SAFETY: like tcsetattr, _exit may be called from a signal handler.
                unsafe { libc::_exit(*status) }
            }
        }
        PENDING_EXIT.get_or_init(|| (*self, status));
        // SAFETY: the handler takes no lock and allocates nothing, and the thread lives as long as its loan does.
        unsafe {
            libc::signal(libc::SIGUSR1, handler as extern "C" fn(c_int) as libc::sighandler_t);
            libc::pthread_kill(self.thread as libc::pthread_t, libc::SIGUSR1);
        }
        std::thread::sleep(Duration::from_secs(1));
    }
}

/// Hands the signals that end or stop the program to a thread of their own. Call it before any other thread
/// starts: they inherit the blocking, which also keeps rustyline from handling Ctrl-C.
pub fn watch_signals() {
    // A signal that is ignored, as under nohup, stays ignored.
    let signals = set_of(HEARD.into_iter().filter(|&signal| !is_ignored(signal)));
    mask(libc::SIG_BLOCK, &signals);
    let listener = std::thread::Builder::new().spawn(move || {
        loop {
            let mut signal = 0;
            // SAFETY: both pointers are to live values.
            unsafe { libc::sigwait(&signals, &mut signal) };
            match signal {
                SIGINT => interrupt::ctrl_c(),
                SIGTSTP => {
                    guard::suspend(|wants_terminal| stop(&signals, wants_terminal));
                    // SAFETY: neither call takes a pointer. News of a resize has the screen drawn afresh.
                    unsafe { libc::kill(libc::getpid(), SIGWINCH) };
                }
                SIGTERM | SIGHUP | SIGQUIT => guard::exit(128 + signal),
                // On macOS, `sigwait` can return without a signal.
                _ => {}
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
