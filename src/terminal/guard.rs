//! Takes over the terminal, and gives it back however the program ends.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::time::Duration;

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::{execute, terminal};

use super::platform::Modes;
use crate::ui::{Outcome, Stop};

/// To the terminal's other screen, with pastes in brackets.
const ENTER: &str = "\x1b[?1049h\x1b[?2004h";
const LEAVE: &str = "\x1b[0m\x1b[?2004l\x1b[?1049l\x1b[?25h";

/// What has been done to the terminal, and so must be undone.
struct State {
    is_full_screen: bool,
    wants_mouse: bool,
    /// While a library has the terminal: the modes it found, and codes that undo what it may have written.
    lent: Option<(Modes, &'static str)>,
    /// To print once the terminal is back.
    kept_text: String,
}

/// Shared with the threads that hear keys and signals. Drawing holds the lock, so nothing is drawn after the end.
static STATE: Mutex<State> =
    Mutex::new(State { is_full_screen: false, wants_mouse: false, lent: None, kept_text: String::new() });

fn state() -> MutexGuard<'static, State> {
    STATE.lock().unwrap_or_else(PoisonError::into_inner)
}

fn print(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes())?;
    out.flush()
}

// Failures to undo are dropped: they mean that the terminal has gone.
impl State {
    fn take(&mut self) -> io::Result<()> {
        if !self.is_full_screen {
            terminal::enable_raw_mode()?;
            self.is_full_screen = true;
            print(ENTER)?;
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
            let _ = print(LEAVE);
            let _ = terminal::disable_raw_mode();
        }
        if let Some((modes, codes)) = &self.lent {
            let _ = modes.apply().and_then(|()| print(codes));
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
pub fn draw(text: &str) -> io::Result<()> {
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

/// Lets a library have the terminal. However that ends, the modes are put back and `codes` are written.
pub fn lend<T>(codes: &'static str, borrow: impl FnOnce() -> T) -> io::Result<T> {
    state().lent = Some((Modes::current()?, codes));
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

/// Ends the process from any thread.
pub fn exit(status: i32) -> ! {
    let mut state = state();
    // The library is kept from writing, and then from changing the modes again.
    let _out = io::stdout().lock();
    state.end("");
    if let Some((modes, _)) = &state.lent {
        modes.apply_and_exit(status);
    }
    std::process::exit(status)
}

/// Gives the terminal to the shell for as long as `stop` takes, and tells `stop` whether it will be wanted again.
#[cfg(unix)]
pub fn suspend(stop: impl FnOnce(bool)) {
    let mut state = state();
    let (was_full_screen, borrowers) = (state.is_full_screen, state.lent.as_ref().and_then(|_| Modes::current().ok()));
    state.give_back();
    stop(was_full_screen || borrowers.is_some());
    // If this fails, so will the next drawing or reading, which reports it.
    let _ = if was_full_screen { state.take() } else { borrowers.map_or(Ok(()), |modes| modes.apply()) };
}

static IS_WORKING: AtomicBool = AtomicBool::new(false);
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Ctrl-C. Work that reports its progress gets a moment to stop by itself; otherwise the program ends.
pub fn interrupt() {
    if IS_WORKING.load(SeqCst) {
        IS_INTERRUPTED.store(true, SeqCst);
        for _ in 0..50 {
            std::thread::sleep(Duration::from_millis(20));
            if !IS_INTERRUPTED.load(SeqCst) {
                return;
            }
        }
    }
    exit(130)
}

/// Notes that long work goes on. Fails if Ctrl-C was pressed since it last did.
pub fn keep_working() -> Outcome {
    let is_interrupted = IS_INTERRUPTED.swap(false, SeqCst);
    IS_WORKING.store(!is_interrupted, SeqCst);
    if is_interrupted { Err(Stop::Interrupted) } else { Ok(()) }
}

pub fn stop_working() {
    IS_WORKING.store(false, SeqCst);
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
            super::draw("\x1b[?25la page").unwrap();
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
