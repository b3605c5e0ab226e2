//! A terminal to run `kalah` in.

use std::io::{Read, Write};
use std::rc::Rc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::LESSON;
use crate::common::Home;

pub const KALAH: &str = env!("CARGO_BIN_EXE_kalah");
pub const LEFT: &str = "\x1b[D";
pub const RIGHT: &str = "\x1b[C";
pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";

/// Only a test that fails waits this long; none passes by it.
pub const PATIENCE: Duration = Duration::from_secs(20);

pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    child: Box<dyn Child + Send + Sync>,
    emulator: vt100::Parser,
    modes_before: String,
    /// All that has been written, escape codes included.
    pub written: Vec<u8>,
    pub home: Rc<Home>,
}

impl Terminal {
    pub fn run(columns: u16, speed: &str, args: &[&str], variables: &[(&str, &str)]) -> Terminal {
        let home = Home::new();
        home.output(&["settings", "--speed", speed], "");
        Terminal::start(Rc::new(home), columns, &[&[KALAH], args].concat(), variables)
    }

    /// Another run, with the same progress.
    pub fn again(&self, args: &[&str]) -> Terminal {
        Terminal::start(self.home.clone(), 80, &[&[KALAH], args].concat(), &[])
    }

    pub fn start(home: Rc<Home>, columns: u16, words: &[&str], variables: &[(&str, &str)]) -> Terminal {
        let pty = native_pty_system().openpty(PtySize { rows: 24, cols: columns, ..PtySize::default() }).unwrap();
        let modes_before = format!("{:?}", pty.master.get_termios());
        let kalah = home.kalah(&[]);
        let mut command = CommandBuilder::new(words[0]);
        command.args(&words[1..]);
        command.cwd(home.0.path());
        command.env("LC_ALL", "C.UTF-8");
        command.env("TERM", "xterm-256color");
        // A build server, which sets CI, is taken to show colour whatever its TERM.
        ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "CI"].iter().for_each(|name| command.env_remove(name));
        kalah.get_envs().for_each(|(name, value)| command.env(name, value.unwrap_or_default()));
        variables.iter().for_each(|(name, value)| command.env(name, value));
        let child = pty.slave.spawn_command(command).unwrap();

        let (sender, output) = channel();
        let mut reader = pty.master.try_clone_reader().unwrap();
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        let keys = pty.master.take_writer().unwrap();
        let mut emulator = vt100::Parser::default();
        emulator.set_size(24.try_into().unwrap(), columns.try_into().unwrap());
        Terminal { master: pty.master, keys, output, child, emulator, modes_before, written: Vec::new(), home }
    }

    /// The test lesson at a step, counted from 1, with no animation.
    pub fn at_step(columns: u16, step: usize) -> Terminal {
        let mut terminal = Terminal::run(columns, "off", &["learn", LESSON], &[]);
        for step in 1..step {
            terminal.until(&format!("step {step} of")).until("quit").send("skip\r");
        }
        terminal.until(&format!("step {step} of")).until("quit");
        terminal
    }

    pub fn send(&mut self, keys: &(impl AsRef<[u8]> + ?Sized)) -> &mut Terminal {
        self.keys.write_all(keys.as_ref()).unwrap();
        self
    }

    /// A byte at a time, as over a slow line. The outcome must be the same however they are then read.
    pub fn trickle(&mut self, keys: &str) -> &mut Terminal {
        for byte in keys.bytes() {
            self.send(&[byte]);
            std::thread::sleep(Duration::from_millis(30));
        }
        self
    }

    fn mouse(&mut self, button: u8, text: &str) -> &mut Terminal {
        let screen = self.until(text).text();
        let column_in = |row: &str| Some(row[..row.find(text)?].chars().count());
        let (row, column) = screen.lines().enumerate().find_map(|(at, row)| Some((at, column_in(row)?))).unwrap();
        self.send(&format!("\x1b[<{button};{};{}M", column + 1, row + 1))
    }

    /// Clicks where this text begins.
    pub fn click(&mut self, text: &str) -> &mut Terminal {
        self.mouse(0, text)
    }

    pub fn hover(&mut self, text: &str) -> &mut Terminal {
        self.mouse(35, text)
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Terminal {
        self.emulator.set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        self.master.resize(PtySize { rows, cols: columns, ..PtySize::default() }).unwrap();
        self
    }

    pub fn signal(&mut self, signal: libc::c_int) -> &mut Terminal {
        // SAFETY: kill takes no pointer, and the process is this terminal's own child.
        assert_eq!(unsafe { libc::kill(self.child.process_id().unwrap() as libc::pid_t, signal) }, 0);
        self
    }

    fn take_output(&mut self, deadline: Instant) -> Result<(), RecvTimeoutError> {
        let bytes = self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()))?;
        self.emulator.process(&bytes);
        self.written.extend(bytes);
        Ok(())
    }

    fn is_half_drawn(&self) -> bool {
        let last_mark = self.written.windows(8).rfind(|code| code.starts_with(b"\x1b[?2026"));
        last_mark.is_some_and(|code| code.ends_with(b"h"))
    }

    pub fn until_screen(&mut self, wanted: &str, is_reached: impl Fn(&str) -> bool) -> &mut Terminal {
        let deadline = Instant::now() + PATIENCE;
        while self.is_half_drawn() || !is_reached(&self.text()) {
            assert!(self.take_output(deadline).is_ok(), "waited for {wanted:?} at\n{}", self.text());
        }
        self
    }

    pub fn until(&mut self, wanted: &str) -> &mut Terminal {
        self.until_screen(wanted, |screen| screen.contains(wanted))
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    pub fn text(&self) -> String {
        self.screen().rows(0, self.screen().size().1.get()).map(|row| row.trim_end().to_owned() + "\n").collect()
    }

    pub fn has_written(&self, text: &str) -> bool {
        String::from_utf8_lossy(&self.written).contains(text)
    }

    /// Waits for the end, checks that the terminal is as it was, and gives the exit status.
    pub fn ends(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        let why = std::iter::repeat_with(|| self.take_output(deadline)).find_map(Result::err);
        assert_eq!(why, Some(RecvTimeoutError::Disconnected), "still running at\n{}", self.text());
        let screen = self.screen();
        let is_as_it_was = !screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste();
        assert!(is_as_it_was, "after {:?}", String::from_utf8_lossy(&self.written));
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(format!("{:?}", self.master.get_termios()), self.modes_before);
        self.child.wait().unwrap().exit_code()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(libc::SIGKILL);
            let _ = self.child.wait();
        }
    }
}
