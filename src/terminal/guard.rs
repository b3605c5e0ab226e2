//! Takes over the terminal, and gives it back however the program ends.

use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, Once, OnceLock, PoisonError};

use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, style};

use super::platform::Modes;
use crate::content::printable;

/// What has been done to the terminal, and so must be undone.
struct State {
    is_full_screen: bool,
    wants_mouse: bool,
    /// While a library has the terminal: the modes that it found, and what it does to the cursor.
    lent: Option<(Modes, Cursor)>,
    /// To print once the terminal is back.
    kept_text: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cursor {
    Untouched,
    MayBeHidden,
}

/// Shared with the threads that hear keys and signals. Drawing holds the lock, so nothing is drawn after the end.
static STATE: Mutex<State> =
    Mutex::new(State { is_full_screen: false, wants_mouse: false, lent: None, kept_text: String::new() });

fn state() -> MutexGuard<'static, State> {
    STATE.lock().unwrap_or_else(PoisonError::into_inner)
}

fn print(text: impl AsRef<[u8]>) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_ref())?;
    out.flush()
}

// Failures to undo are dropped: they mean that the terminal has gone.
impl State {
    fn take(&mut self) -> io::Result<()> {
        if !self.is_full_screen {
            terminal::enable_raw_mode()?;
            self.is_full_screen = true;
            execute!(io::stdout(), EnterAlternateScreen, EnableBracketedPaste)?;
            self.capture_mouse(self.wants_mouse);
        }
        Ok(())
    }

    fn capture_mouse(&self, on: bool) {
        let _ =
            if on { execute!(io::stdout(), EnableMouseCapture) } else { execute!(io::stdout(), DisableMouseCapture) };
    }

    fn give_back(&mut self) {
        if std::mem::take(&mut self.is_full_screen) {
            self.capture_mouse(false);
            let _ =
                execute!(io::stdout(), style::ResetColor, DisableBracketedPaste, LeaveAlternateScreen, cursor::Show);
            let _ = terminal::disable_raw_mode();
        }
        if let Some((modes, cursor)) = &self.lent {
            let _ = modes.apply();
            if *cursor == Cursor::MayBeHidden {
                let _ = execute!(io::stdout(), cursor::Show);
            }
        }
    }

    fn end(&mut self, parting: &str) {
        self.give_back();
        let text = format!("{parting}{}", std::mem::take(&mut self.kept_text));
        if !text.is_empty() {
            let _ = print(&text);
        }
    }
}

/// Writes to the full screen, taking the terminal first if need be.
pub fn draw(text: &[u8]) -> io::Result<()> {
    static PANIC_HOOK: Once = Once::new();
    PANIC_HOOK.call_once(|| {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            end("");
            report(panic);
        }));
    });
    let mut state = state();
    state.take()?;
    print(text)
}

pub fn wants_mouse() -> bool {
    state().wants_mouse
}

pub fn set_mouse(on: bool) {
    let mut state = state();
    state.wants_mouse = on;
    if state.is_full_screen {
        state.capture_mouse(on);
    }
}

/// Lets a library have the terminal. However that ends, the modes and the cursor are put back.
pub fn lend<T>(cursor: Cursor, borrow: impl FnOnce() -> T) -> io::Result<T> {
    state().lent = Some((Modes::current()?, cursor));
    let result = borrow();
    let mut state = state();
    state.give_back();
    state.lent = None;
    Ok(result)
}

/// Keeps text to print once the terminal is back, in place of any before it, which is out of date.
pub fn keep(text: &str) {
    state().kept_text = text.to_owned();
}

/// Gives the terminal back, then prints `parting` and the text kept.
pub fn end(parting: &str) {
    state().end(parting);
}

static BEFORE_EXIT: OnceLock<fn() -> Option<String>> = OnceLock::new();

/// Sets what must be done when Ctrl-C, a signal or a closed window ends the process, for then no destructor runs. It
/// is called from another thread, perhaps more than once, and any warning that it gives goes to standard error.
pub fn before_exit(hook: fn() -> Option<String>) {
    BEFORE_EXIT.get_or_init(|| hook);
}

/// Ends the process from any thread.
pub fn exit(status: i32) -> ! {
    // This comes first, because drawing may be stuck on a terminal that has gone.
    let warning = BEFORE_EXIT.get().and_then(|hook| hook());
    let mut state = state();
    // The library is kept from writing, and then from changing the modes again.
    let _out = io::stdout().lock();
    state.end("");
    if let Some(warning) = warning {
        let _ = writeln!(io::stderr(), "warning: {}", printable(&warning));
    }
    if let Some((modes, _)) = &state.lent {
        modes.apply_and_exit(status);
    }
    std::process::exit(status)
}

/// Gives the terminal to the shell for as long as `stop` takes, and tells `stop` whether it will be wanted again.
#[cfg(unix)]
pub fn suspend(stop: impl FnOnce(bool)) {
    // A stopped job that is killed runs no more code.
    BEFORE_EXIT.get().and_then(|hook| hook());
    let mut state = state();
    let (was_full_screen, borrowers) = (state.is_full_screen, state.lent.as_ref().and_then(|_| Modes::current().ok()));
    state.give_back();
    stop(was_full_screen || borrowers.is_some());
    // If this fails, so will the next drawing or reading, which reports it.
    let _ = if was_full_screen { state.take() } else { borrowers.map_or(Ok(()), |modes| modes.apply()) };
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    /// The program has no panic to set off, so this test runs itself in a terminal and panics there.
    #[test]
    fn a_panic_gives_the_terminal_back_and_can_be_read() {
        const IN_TERMINAL: &str = "KALAH_TEST_PANIC";
        if std::env::var_os(IN_TERMINAL).is_some() {
            super::draw(b"\x1b[?25la page").unwrap();
            panic!("out of seeds");
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = pty.master.get_termios();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_gives_the_terminal_back", "--nocapture"]);
        command.env(IN_TERMINAL, "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = Vec::new();
        pty.master.try_clone_reader().unwrap().read_to_end(&mut output).unwrap();
        assert!(!child.wait().unwrap().success());

        let mut terminal = vt100::Parser::default();
        terminal.process(&output);
        let screen = terminal.screen();
        assert!(String::from_utf8_lossy(&output).contains("a page") && !screen.contents().contains("a page"));
        assert!(screen.contents().contains("out of seeds"), "{}", screen.contents());
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(pty.master.get_termios(), modes);
    }
}
