//! Keys and resizes on Unix.

use std::io::{self, IsTerminal, Read};
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::Duration;

use signal_hook::iterator::Signals;

use crate::terminal::input::Key;
use crate::terminal::input::bytes::Decoder;

/// Even on a slow line, the bytes of one key come closer together than this.
const PAUSE: Duration = Duration::from_millis(400);

/// Hands over each key, until the terminal closes or `deliver` fails.
pub fn read_keys(mut deliver: impl FnMut(Key) -> io::Result<()>) -> io::Result<()> {
    let (sender, bursts) = channel();
    thread::Builder::new().spawn(move || read_bytes(&sender))?;
    let mut decoder = Decoder::default();
    loop {
        let keys = match bursts.recv_timeout(PAUSE) {
            Ok(bytes) => decoder.feed(&bytes),
            Err(RecvTimeoutError::Timeout) => decoder.pause(),
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        };
        keys.into_iter().try_for_each(&mut deliver)?;
    }
}

fn read_bytes(sender: &Sender<Vec<u8>>) {
    // In the background a read should fail, and not stop the process again just as `kill` wakes it to end it.
    super::mask(libc::SIG_BLOCK, &super::set_of([libc::SIGTTIN]));
    let mut buffer = [0; 4096];
    loop {
        match io::stdin().read(&mut buffer) {
            Ok(length @ 1..) if sender.send(buffer[..length].to_vec()).is_ok() => {}
            // The terminal is still there, but is the shell's for the moment or was left non-blocking.
            Err(_) if io::stdin().is_terminal() => thread::sleep(Duration::from_millis(10)),
            _ => return,
        }
    }
}

pub fn watch_size(resized: impl Fn() + Send + 'static) -> io::Result<()> {
    let mut signals = Signals::new([libc::SIGWINCH])?;
    thread::Builder::new().spawn(move || signals.forever().for_each(|_| resized())).map(drop)
}
