//! Writing and locking as safely as the file system allows. A school's network folders often can neither flush nor lock.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

const PAUSE: Duration = Duration::from_millis(2);

/// How long to wait for a lock while its holder writes nothing. A window holds one for a moment, unless it has been
/// suspended, and that must not hang the others.
#[derive(Clone, Copy, Debug)]
pub struct LockWait(Duration);

impl LockWait {
    pub const NONE: LockWait = LockWait(Duration::ZERO);
    /// Before anything is on screen.
    pub const TO_READ: LockWait = LockWait(Duration::from_millis(150));
    /// While the learner waits for a verdict. What is not saved now can be saved later.
    pub const TO_SAVE: LockWait = LockWait(Duration::from_secs(1));
    /// When there will be no other chance.
    pub const TO_FINISH: LockWait = LockWait(Duration::from_secs(4));

    /// Whether `take` succeeded in time. The wait starts again whenever the log grows, since then the queue is moving.
    fn until(self, log: &Path, mut take: impl FnMut() -> io::Result<bool>) -> io::Result<bool> {
        let (mut since, mut length) = (Instant::now(), None);
        while !take()? {
            let now = fs::metadata(log).map(|log| log.len()).ok();
            if std::mem::replace(&mut length, now) != now {
                since = Instant::now();
            } else if since.elapsed() > self.0 {
                return Ok(false);
            }
            std::thread::sleep(PAUSE);
        }
        Ok(true)
    }
}

/// Held until dropped. It is a file of its own, because the log may be replaced.
pub enum Lock {
    /// The system's lock, which also ends when the process dies.
    System { _file: File },
    /// Where there is none, an empty folder: of all who try to make it, only one can.
    Marker(PathBuf),
}

pub fn lock_path(log: &Path) -> PathBuf {
    log.with_extension("lock")
}

type TryLock = fn(&File) -> Result<(), TryLockError>;

impl Lock {
    /// Keeps everyone else away from a log.
    pub fn to_write(log: &Path, wait: LockWait) -> io::Result<Lock> {
        Lock::to_write_by(log, wait, File::try_lock)
    }

    /// Keeps writers out if it can, so that half a line is not taken for damage. Creates nothing.
    pub fn to_read(log: &Path) -> Option<Lock> {
        let file = File::open(lock_path(log)).ok()?;
        Lock::of_system(file, log, LockWait::TO_READ, File::try_lock_shared).ok()
    }

    fn to_write_by(log: &Path, wait: LockWait, try_lock: TryLock) -> io::Result<Lock> {
        log.parent().map_or(Ok(()), fs::create_dir_all)?;
        let file = OpenOptions::new().write(true).create(true).truncate(false).open(lock_path(log))?;
        match Lock::of_system(file, log, wait, try_lock) {
            Err(error) if is_unsupported(&error) => Lock::of_marker(log, LockWait::TO_FINISH),
            locked => locked,
        }
    }

    fn of_system(file: File, log: &Path, wait: LockWait, try_lock: TryLock) -> io::Result<Lock> {
        let take = || match try_lock(&file) {
            Ok(()) => Ok(true),
            Err(TryLockError::WouldBlock) => Ok(false),
            Err(TryLockError::Error(error)) => Err(error),
        };
        match wait.until(log, take)? {
            true => Ok(Lock::System { _file: file }),
            false => Err(io::Error::other("another kalah is holding it")),
        }
    }

    /// A marker that outlasts the wait was left by a program that was killed, and is taken over.
    fn of_marker(log: &Path, wait: LockWait) -> io::Result<Lock> {
        let marker = log.with_extension("busy");
        wait.until(log, || match fs::create_dir(&marker) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(false),
            made => made.map(|()| true),
        })?;
        Ok(Lock::Marker(marker))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        if let Lock::Marker(marker) = self {
            let _ = fs::remove_dir(marker);
        }
    }
}

/// Whether the file system has no such operation, rather than having failed at it.
fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    let codes = [libc::ENOTSUP, libc::EOPNOTSUPP, libc::ENOLCK, libc::EINVAL, libc::ENOTTY];
    // ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
    #[cfg(not(unix))]
    let codes = [1, 50];
    error.kind() == ErrorKind::Unsupported || error.raw_os_error().is_some_and(|code| codes.contains(&code))
}

/// The result of a flush, for which it is enough that the file system has done what it can.
pub fn flushed(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

/// Writes a file so that a kill or a power cut leaves either the old one or the new one. It gets the permissions of
/// `like`, if that exists, so that a private log and its copies stay private.
pub fn write_whole(path: &Path, bytes: &[u8], like: &Path) -> io::Result<()> {
    // Through a link, the file that it points at is the one to replace.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    let mut draft = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
    // Not every file system has permissions.
    let _ = fs::metadata(like).and_then(|like| draft.as_file().set_permissions(like.permissions()));
    draft.as_file_mut().write_all(bytes)?;
    flushed(draft.as_file().sync_all())?;
    draft.persist(&path)?;
    // Not every platform can flush a folder.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

#[cfg(all(test, unix))]
mod tests {
    use tempfile::TempDir;

    use super::*;

    #[test]
    fn a_flush_that_is_not_offered_is_no_failure_but_a_full_disk_is() {
        let flush = |code| flushed(Err(io::Error::from_raw_os_error(code))).is_ok();
        assert_eq!([libc::ENOTSUP, libc::EINVAL, libc::ENOTTY].map(flush), [true; 3]);
        assert_eq!([libc::ENOSPC, libc::EIO].map(flush), [false; 2]);
    }

    #[test]
    fn writers_take_turns_where_the_system_has_no_locks() {
        let folder = TempDir::new().unwrap();
        let log = folder.path().join("progress.log");
        let refuse: TryLock = |_| Err(TryLockError::Error(io::Error::from_raw_os_error(libc::ENOLCK)));
        let add_one = || {
            let _lock = Lock::to_write_by(&log, LockWait::TO_SAVE, refuse).unwrap();
            let before = fs::read_to_string(&log).unwrap_or_default();
            std::thread::sleep(PAUSE);
            fs::write(&log, before + "x").unwrap();
        };
        std::thread::scope(|scope| (0..12).for_each(|_| _ = scope.spawn(add_one)));
        assert_eq!(fs::read(&log).unwrap().len(), 12);
    }

    #[test]
    fn the_marker_of_a_killed_program_is_taken_over() {
        let folder = TempDir::new().unwrap();
        let marker = folder.path().join("progress.busy");
        fs::create_dir(&marker).unwrap();
        drop(Lock::of_marker(&folder.path().join("progress.log"), LockWait::TO_READ).unwrap());
        assert!(!marker.exists());
    }
}
