//! The Windows counterpart of `unix.rs`.

use std::io;

/// Asking is also what switches escape codes on.
pub fn understands_escapes() -> bool {
    crossterm::ansi_support::supports_ansi()
}

/// Ctrl-C is a key to a line editor here, so the editor itself puts the console back, and there is nothing to save.
pub struct Modes;

impl Modes {
    pub fn current() -> io::Result<Modes> {
        Ok(Modes)
    }

    pub fn apply(&self) -> io::Result<()> {
        Ok(())
    }

    pub fn apply_and_exit(&self, _status: i32) {}
}

/// Windows has no job control.
pub fn suspend_job() {}

/// Hears Ctrl-C, Ctrl-Break and the closing of the console.
pub fn watch_signals() {
    // Without a handler these still end the program, only less tidily.
    let _ = ctrlc::set_handler(super::guard::interrupt);
}
