//! The link between a sitting's thread and the windows that show it.

use std::sync::mpsc::{self, Receiver, SyncSender};

use tokio::sync::watch;

use crate::web::message::{Answer, ToPage};

/// More than this can only be answers to a question that is gone.
const MOST_WAITING: usize = 64;

#[derive(Debug)]
pub enum Call {
    Answer {
        to: u64,
        with: Answer,
    },
    /// A window has opened or come into sight.
    Look,
    /// A search has more to show.
    News,
    /// A window was opened by a link with this code.
    Room(String),
    Leave(Leaving),
}

/// Why a sitting is put away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaving {
    /// For too long, or while another visitor needs the room.
    Idle,
    Moved,
}

/// The windows' end. It sees the latest message only, so a slow window holds nothing up.
#[derive(Clone, Debug)]
pub struct Handle {
    pub calls: SyncSender<Call>,
    pub shown: watch::Receiver<Option<ToPage>>,
}

/// The thread's end.
pub struct Wire {
    pub calls: Receiver<Call>,
    pub caller: SyncSender<Call>,
    shown: watch::Sender<Option<ToPage>>,
}

impl Wire {
    pub fn new() -> (Wire, Handle) {
        let ((caller, calls), (sender, shown)) = (mpsc::sync_channel(MOST_WAITING), watch::channel(None));
        (Wire { calls, caller: caller.clone(), shown: sender }, Handle { calls: caller, shown })
    }

    pub fn show(&self, message: ToPage) {
        self.shown.send_replace(Some(message));
    }
}

impl Handle {
    /// A call that finds the queue full or the sitting over is dropped.
    pub fn call(&self, call: Call) {
        let _ = self.calls.try_send(call);
    }

    pub async fn end(&self) {
        // An error means that the thread is gone.
        let _ = self.shown.clone().wait_for(|shown| matches!(shown, Some(ToPage::Closed { .. }))).await;
    }

    pub fn is_over(&self) -> bool {
        matches!(*self.shown.borrow(), Some(ToPage::Closed { .. })) || self.shown.has_changed().is_err()
    }
}
