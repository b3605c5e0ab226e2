//! The Windows counterpart of `unix`.

use std::os::windows::io::AsRawHandle;
use std::{io, ptr};

use windows_sys::Win32::System::Console::{CTRL_C_EVENT, GetConsoleMode, SetConsoleCtrlHandler};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{GetKeyboardLayout, VkKeyScanExW};
use windows_sys::Win32::UI::WindowsAndMessaging::{GetForegroundWindow, GetWindowThreadProcessId};
use windows_sys::core::BOOL;

use super::input::{Key, console};
use super::{guard, interrupt};

/// Whether standard input is a console. Git Bash's window counts as a terminal, but is a pipe and gives only lines.
pub fn can_read_keys() -> bool {
    let mut mode = 0;
    // SAFETY: the call writes only to the mode that it is given.
    unsafe { GetConsoleMode(io::stdin().as_raw_handle(), &mut mode) != 0 }
}

/// Windows has no locales of the kind that `LANG` names.
pub fn charset_of(_locale: &str) -> Option<String> {
    None
}

/// Hands over each key, until the console closes or `deliver` fails.
pub fn read_keys(mut deliver: impl FnMut(Key) -> io::Result<()>) -> io::Result<()> {
    loop {
        console::key_of(crossterm::event::read()?, latin_letter).map_or(Ok(()), &mut deliver)?;
    }
}

/// Resizes come among the keys.
pub fn watch_size(_resized: impl Fn()) -> io::Result<()> {
    Ok(())
}

/// The Latin letter on the key that types `letter`, in the layout from which crossterm took it.
fn latin_letter(letter: char) -> Option<char> {
    let letter = u16::try_from(u32::from(letter)).ok()?;
    // SAFETY: the only pointer is an optional one, and is null.
    let [virtual_key, _modifiers] = unsafe {
        let layout = GetKeyboardLayout(GetWindowThreadProcessId(GetForegroundWindow(), ptr::null_mut()));
        VkKeyScanExW(letter, layout).to_le_bytes()
    };
    virtual_key.is_ascii_uppercase().then_some(virtual_key.into())
}

/// This call also switches escape codes on, where the console has them.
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
    // When the console closes, the process ends as soon as this returns, so the work is done here and not handed on.
    extern "system" fn handler(event: u32) -> BOOL {
        if event != CTRL_C_EVENT {
            guard::exit(130);
        }
        interrupt::ctrl_c();
        true.into()
    }
    // SAFETY: Windows calls the handler on an ordinary thread of its own.
    unsafe { SetConsoleCtrlHandler(Some(handler), true.into()) };
}
