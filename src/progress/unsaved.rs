//! Records that the disk has not yet taken.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use super::disk::{Lock, LockWait};
use super::log::{Log, Unusable};
use super::log_file::LogFile;
use crate::content::words::count;

/// Those of every open store. A signal ends the program from another thread, where no store can be reached or dropped.
static OPEN: Mutex<Vec<Weak<Unsaved>>> = Mutex::new(Vec::new());

/// Tries once more to save what any store could not. If that fails, gives the words to say so.
pub fn save_unsaved() -> Option<String> {
    let open: Vec<Arc<Unsaved>> = locked(&OPEN).iter().filter_map(Weak::upgrade).collect();
    open.iter().filter_map(|unsaved| unsaved.save()).reduce(|all, next| format!("{all}\n{next}"))
}

#[derive(Debug, Default)]
pub(super) struct Unsaved {
    log: Option<PathBuf>,
    lines: Mutex<String>,
}

impl Unsaved {
    pub fn for_log(log: PathBuf) -> Arc<Unsaved> {
        let (unsaved, mut open) = (Arc::new(Unsaved { log: Some(log), lines: Mutex::default() }), locked(&OPEN));
        open.retain(|other| other.strong_count() > 0);
        open.push(Arc::downgrade(&unsaved));
        unsaved
    }

    pub fn lines(&self) -> MutexGuard<'_, String> {
        locked(&self.lines)
    }

    /// The caller holds the log's lock and has read it to the end.
    pub fn append_to(&self, file: &mut LogFile) -> Result<(), Unusable> {
        let mut lines = self.lines();
        file.append(&Log::default().text(), &lines)?;
        lines.clear();
        Ok(())
    }

    /// Waits for the lock as long as it may. Gives the words for a failure.
    pub fn save(&self) -> Option<String> {
        let log = self.log.as_ref().filter(|_| !self.lines().is_empty())?;
        let attempt = || {
            let (_lock, mut file) = (Lock::to_write(log, LockWait::TO_FINISH)?, LogFile::new(log.clone()));
            file.mend()?;
            self.append_to(&mut file)
        };
        let cause = attempt().err()?;
        let records = count(self.lines().lines().count() as i64, "record");
        Some(format!("{records} of progress could not be saved to {}: {cause}.", log.display()))
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
