//! The Windows counterpart of `unix.rs`.

use std::ffi::c_int;
use std::io;
use std::time::{Duration, Instant};

use super::guard;

unsafe extern "C" {
    /// The C runtime's test for a key that waits to be read.
    safe fn _kbhit() -> c_int;
}

/// Asking is also what switches escape codes on.
pub fn understands_escapes() -> bool {
    console::Term::stdout().features().colors_supported()
}

/// A Windows console echoes only while a whole line is being read, so there is nothing to change or to put back.
#[derive(Clone, Copy)]
pub struct Modes;

impl Modes {
    pub fn current() -> io::Result<Modes> {
        Ok(Modes)
    }

    pub fn for_keys(self) -> Modes {
        self
    }

    pub fn for_dialogs(self) -> Modes {
        self
    }

    pub fn apply(&self) -> io::Result<()> {
        Ok(())
    }
}

/// Whether a key comes within the time. It is left unread.
pub fn key_comes(within: Duration) -> io::Result<bool> {
    let start = Instant::now();
    while _kbhit() == 0 {
        let Some(left) = within.checked_sub(start.elapsed()) else { return Ok(false) };
        std::thread::sleep(left.min(Duration::from_millis(10)));
    }
    Ok(true)
}

/// Here rustyline reads resizes along with keys, and needs no help.
pub fn hearing_resizes<T>(edit: impl FnOnce() -> T) -> T {
    edit()
}

/// Hears Ctrl-C, Ctrl-Break and the closing of the console.
pub fn watch_signals() {
    // Without a handler these still end the program, only less tidily.
    let _ = ctrlc::set_handler(guard::interrupt);
}
