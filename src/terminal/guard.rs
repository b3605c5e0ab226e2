//! Takes over the terminal, and gives it back however the program ends.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::time::Duration;

use super::platform::Modes;
use crate::ui::{Outcome, Stop};

/// To the terminal's other screen.
const ENTER: &str = "\x1b[?1049h";
const LEAVE: &str = "\x1b[0m\x1b[?2004l\x1b[?1049l\x1b[?25h";

struct Tenancy {
    /// The modes to go back to, while the terminal is ours.
    found: Option<Modes>,
    /// How often it has been taken, since each time it must be drawn afresh.
    times_taken: u32,
    /// How often it has been resized, which spoils the screen even if the size is soon the same again.
    resizes: u32,
    keepsake: String,
}

/// Shared with the thread that hears signals. Drawing holds the lock, so nothing is drawn after the terminal is back.
static TENANCY: Mutex<Tenancy> =
    Mutex::new(Tenancy { found: None, times_taken: 0, resizes: 0, keepsake: String::new() });

fn tenancy() -> MutexGuard<'static, Tenancy> {
    TENANCY.lock().unwrap_or_else(PoisonError::into_inner)
}

fn print(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes())?;
    out.flush()
}

impl Tenancy {
    fn take(&mut self) -> io::Result<()> {
        if self.found.is_none() {
            let found = Modes::current()?;
            found.for_keys().apply()?;
            self.found = Some(found);
            self.times_taken += 1;
            print(ENTER)?;
        }
        Ok(())
    }

    // Failures are dropped: they mean that the terminal has gone.
    fn give_back(&mut self) {
        if let Some(found) = self.found.take() {
            let _ = print(LEAVE);
            let _ = found.apply();
        }
    }

    fn end(&mut self, parting: &str) {
        self.give_back();
        let text = format!("{parting}{}", std::mem::take(&mut self.keepsake));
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
    let mut tenancy = tenancy();
    tenancy.take()?;
    print(text)
}

pub fn times_taken() -> u32 {
    tenancy().times_taken
}

pub fn resizes() -> u32 {
    tenancy().resizes
}

#[cfg(unix)]
pub fn note_resize() {
    tenancy().resizes += 1;
}

/// Keeps text to print once the terminal is back, in place of any before it, which is out of date.
pub fn keep(text: &str) {
    tenancy().keepsake = text.to_owned();
}

/// Gives the terminal back, then prints `parting` and the keepsake.
pub fn end(parting: &str) {
    tenancy().end(parting);
}

/// Ends the process from any thread.
pub fn exit(status: i32) -> ! {
    let mut tenancy = tenancy();
    tenancy.end("");
    std::process::exit(status)
}

/// Lends the terminal to the shell for as long as `stop` takes.
#[cfg(unix)]
pub fn suspend(stop: impl FnOnce()) {
    let mut tenancy = tenancy();
    let ours = tenancy.found.and_then(|_| Modes::current().ok());
    tenancy.give_back();
    stop();
    if let Some(ours) = ours {
        // If this fails, so will the next drawing, which reports it.
        let _ = tenancy.take().and_then(|()| ours.apply());
    }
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
