//! Ctrl-C. It ends the program, unless long work hears it and stops promptly by itself.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::guard;
use crate::ui::{Outcome, Stop};

/// How long work has to stop, before the program ends without it.
const GRACE: Duration = Duration::from_millis(1500);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Work {
    None,
    Running,
    /// Ctrl-C was pressed, and the work has yet to hear of it.
    Interrupted,
    Stopping,
}

struct Watch {
    work: Mutex<Work>,
    stopped: Condvar,
}

static WATCH: Watch = Watch::new();

impl Watch {
    const fn new() -> Watch {
        Watch { work: Mutex::new(Work::None), stopped: Condvar::new() }
    }

    fn work(&self) -> MutexGuard<'_, Work> {
        self.work.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Whether there was work, and it stopped in time.
    fn interrupt(&self, grace: Duration) -> bool {
        let mut work = self.work();
        if *work != Work::Running {
            return false;
        }
        *work = Work::Interrupted;
        let is_awaited = |work: &mut Work| matches!(work, Work::Interrupted | Work::Stopping);
        self.stopped.wait_timeout_while(work, grace, is_awaited).is_ok_and(|(_, wait)| !wait.timed_out())
    }

    fn keep_working(&self) -> Outcome {
        let mut work = self.work();
        let is_interrupted = matches!(*work, Work::Interrupted | Work::Stopping);
        *work = if is_interrupted { Work::Stopping } else { Work::Running };
        if is_interrupted { Err(Stop::Interrupted) } else { Ok(()) }
    }

    fn stop_working(&self) {
        let mut work = self.work();
        if *work != Work::Interrupted {
            *work = Work::None;
            self.stopped.notify_all();
        }
    }
}

pub fn ctrl_c() {
    if !WATCH.interrupt(GRACE) {
        guard::exit(130)
    }
}

/// Notes that long work goes on. Fails if Ctrl-C has been pressed since the work began.
pub fn keep_working() -> Outcome {
    WATCH.keep_working()
}

pub fn stop_working() {
    WATCH.stop_working();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_that_hears_ctrl_c_must_also_stop() {
        for (stops, grace) in [(true, Duration::from_secs(60)), (false, Duration::from_millis(50))] {
            let watch = Watch::new();
            watch.keep_working().unwrap();
            std::thread::scope(|scope| {
                let is_spared = scope.spawn(|| watch.interrupt(grace));
                while watch.keep_working().is_ok() {
                    std::thread::yield_now();
                }
                stops.then(|| watch.stop_working());
                assert_eq!(is_spared.join().unwrap(), stops);
            });
        }
    }
}
