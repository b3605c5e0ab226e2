//! Thinking on another thread, where it can be watched and called off.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::Duration;

use crate::solver::Limit;

/// News of work that takes less time than this would only flicker.
const QUIET: Duration = Duration::from_millis(300);
const NEWS_EVERY: Duration = Duration::from_millis(50);

/// The link between some work and whoever waits for it.
#[derive(Debug, Default)]
pub struct Effort {
    cancel: Arc<AtomicBool>,
    work_done: Mutex<Option<WorkDone>>,
}

/// A part of the work whose length is known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WorkDone {
    pub label: &'static str,
    /// The share done, 0 to 1.
    pub done: f64,
}

impl Effort {
    pub(super) fn is_cancelled(&self) -> bool {
        self.cancel.load(Relaxed)
    }

    /// The same limit, and also when the work is called off.
    pub fn limit(&self, limit: Limit) -> Limit {
        limit.cancelled_by(&self.cancel)
    }

    pub(super) fn work_done(&self) -> Option<WorkDone> {
        *self.work_done.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn report(&self, work_done: Option<WorkDone>) {
        *self.work_done.lock().unwrap_or_else(PoisonError::into_inner) = work_done;
    }
}

/// Does `work`, and calls `show` often if it is slow. If `show` fails, the work is called off.
pub fn watched<T: Send, E>(
    work: impl FnOnce(&Effort) -> T + Send,
    mut show: impl FnMut(Option<WorkDone>) -> Result<(), E>,
) -> Result<T, E> {
    let effort = &Effort::default();
    let (running, finished) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        let worker = scope.spawn(move || {
            let _running = running;
            work(effort)
        });
        let mut wait = QUIET;
        while finished.recv_timeout(wait) == Err(mpsc::RecvTimeoutError::Timeout) {
            show(effort.work_done()).inspect_err(|_| effort.cancel.store(true, Relaxed))?;
            wait = NEWS_EVERY;
        }
        Ok(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    })
}

/// Lets `background` run for as long as `foreground` takes.
pub fn alongside<T>(background: impl FnOnce(&Effort) + Send, foreground: impl FnOnce() -> T) -> T {
    let effort = &Effort::default();
    std::thread::scope(|scope| {
        scope.spawn(move || background(effort));
        let result = foreground();
        effort.cancel.store(true, Relaxed);
        result
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn until_cancelled(effort: &Effort) {
        effort.report(Some(WorkDone { label: "waiting", done: 0.5 }));
        while !effort.is_cancelled() {
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    #[test]
    fn endless_work_ends_when_its_watcher_fails_or_the_foreground_is_done() {
        let outcome = watched(until_cancelled, |work_done| work_done.map_or(Ok(()), |work_done| Err(work_done.label)));
        assert_eq!(outcome, Err("waiting"));
        assert_eq!(alongside(until_cancelled, || 7), 7);
    }
}
