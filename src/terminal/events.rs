//! The one queue that the full screen waits on. A thread fills it from the keyboard, and any other thread may add to it.

use std::io;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use super::input::Key;
use super::{interrupt, platform};

pub struct Events {
    sender: Sender<Key>,
    receiver: Receiver<Key>,
    next: Option<Key>,
}

impl Events {
    pub fn from_terminal() -> io::Result<Events> {
        let (sender, receiver) = channel();
        let events = Events { sender, receiver, next: None };
        let sender = events.sender();
        platform::watch_size(move || drop(sender.send(Key::Redraw)))?;
        let sender = events.sender();
        std::thread::Builder::new().spawn(move || {
            // However the reading ends, no more keys will come.
            let _ = platform::read_keys(|key| deliver(key, &sender));
            sender.send(Key::Quit)
        })?;
        Ok(events)
    }

    /// The way for another thread to wake the loop.
    pub fn sender(&self) -> Sender<Key> {
        self.sender.clone()
    }

    pub fn take(&mut self) -> Key {
        self.next.take().or_else(|| self.receiver.recv().ok()).unwrap_or(Key::Quit)
    }

    /// The next key, if it comes within the time. It is left to be taken.
    pub fn peek(&mut self, within: Duration) -> Option<&Key> {
        self.next = self.next.take().or_else(|| self.receiver.recv_timeout(within).ok());
        self.next.as_ref()
    }
}

/// Ctrl-C and Ctrl-Z are seen to here, so that they work however busy the program is.
fn deliver(key: Key, sender: &Sender<Key>) -> io::Result<()> {
    match key {
        Key::Control('c') => interrupt::ctrl_c(),
        Key::Control('z') => platform::suspend_job(),
        key => sender.send(key).map_err(io::Error::other)?,
    }
    Ok(())
}
