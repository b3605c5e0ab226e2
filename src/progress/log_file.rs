//! A log on disk, shared with other windows. It is only ever added to, or replaced whole in one step.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::disk::{flushed, write_whole};
use super::log::{Log, Unusable, check_length, read_bytes};

/// How much of each end of the file is remembered: enough to hold the header, and a record's id.
const MARK: usize = 256;

#[derive(Debug)]
pub struct LogFile {
    path: PathBuf,
    seen: Option<Seen>,
}

/// The file as it last was, to tell growth from replacement without reading it all.
#[derive(Debug, Default)]
struct Seen {
    length: u64,
    head: Vec<u8>,
    tail: Vec<u8>,
}

impl Seen {
    fn extend(&mut self, bytes: &[u8]) {
        self.length += bytes.len() as u64;
        self.head.extend(bytes.iter().take(MARK - self.head.len()));
        self.tail.extend(&bytes[bytes.len().saturating_sub(MARK)..]);
        self.tail.drain(..self.tail.len().saturating_sub(MARK));
    }
}

impl LogFile {
    pub fn new(path: PathBuf) -> LogFile {
        LogFile { path, seen: None }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The whole file, if there is one.
    pub fn read(&mut self) -> Result<Option<Vec<u8>>, Unusable> {
        self.forget();
        let length = match fs::metadata(&self.path) {
            Ok(found) if found.is_file() => found.len(),
            Ok(_) => return Err(io::Error::other("it is not an ordinary file").into()),
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => return Ok(None),
            Err(error) => return Err(error.into()),
        };
        let bytes = read_bytes(File::open(&self.path)?, length)?;
        self.seen.insert(Seen::default()).extend(&bytes);
        Ok(Some(bytes))
    }

    /// What others have added since the last look, or `None` if the whole file must be read again.
    pub fn read_added(&mut self) -> Option<Vec<u8>> {
        let seen = self.seen.as_mut()?;
        let mut file = File::open(&self.path).ok()?;
        for (start, expected) in [(0, &seen.head), (seen.length - seen.tail.len() as u64, &seen.tail)] {
            let mut found = vec![0; expected.len()];
            file.seek(SeekFrom::Start(start)).and_then(|_| file.read_exact(&mut found)).ok()?;
            if found != *expected {
                return None;
            }
        }
        let added = read_bytes(file, 0).ok()?;
        seen.extend(&added);
        Some(added)
    }

    /// Makes the next look start from the beginning.
    pub fn forget(&mut self) {
        self.seen = None;
    }

    /// Adds lines, after `header` if the file is new, and waits for the disk. The caller holds the lock and has read
    /// to the end.
    pub fn append(&mut self, header: &str, lines: &str) -> Result<(), Unusable> {
        let Some(seen) = &mut self.seen else { return self.replace(&format!("{header}{lines}")) };
        let text = if seen.tail.ends_with(b"\n") { lines.to_owned() } else { format!("\n{lines}") };
        let mut file = OpenOptions::new().append(true).open(&self.path)?;
        let end = file.seek(SeekFrom::End(0))?;
        check_length(end + text.len() as u64)?;
        if let Err(error) = file.write_all(text.as_bytes()).and_then(|()| flushed(file.sync_data())) {
            // A full disk may have taken half a line. If this fails too, the next reader reports it as damage.
            let _ = OpenOptions::new().write(true).open(&self.path).and_then(|file| file.set_len(end));
            return Err(error.into());
        }
        seen.extend(text.as_bytes());
        Ok(())
    }

    /// The caller holds the lock.
    pub fn replace(&mut self, text: &str) -> Result<(), Unusable> {
        check_length(text.len() as u64)?;
        write_whole(&self.path, text.as_bytes(), &self.path)?;
        self.seen.insert(Seen::default()).extend(text.as_bytes());
        Ok(())
    }

    /// Sets a damaged log aside, and puts what can be read of it in its place. The caller holds the lock.
    pub fn mend(&mut self) -> Result<(), Unusable> {
        let Some(bytes) = self.read()? else { return Ok(()) };
        let log = Log::read(&bytes).inspect_err(|_| self.forget())?;
        if log.damaged_lines > 0 {
            self.keep_copy("damaged", &bytes)?;
            self.replace(&log.text())?;
        }
        Ok(())
    }

    /// Keeps a copy of these bytes beside the log, and gives its place.
    pub fn keep_copy(&self, reason: &str, bytes: &[u8]) -> io::Result<PathBuf> {
        let copy = self.copy_path(reason, bytes);
        write_whole(&copy, bytes, &self.path).map(|()| copy)
    }

    /// Where a copy of these bytes is kept. Named by their checksum, so one copy never displaces another.
    pub fn copy_path(&self, reason: &str, bytes: &[u8]) -> PathBuf {
        self.path.with_added_extension(format!("{reason}-{:08x}", crc32fast::hash(bytes)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_log_is_never_made_too_long_to_read() {
        let folder = tempfile::tempdir().unwrap();
        let mut log = LogFile::new(folder.path().join("progress.log"));
        log.replace("header\n").unwrap();
        let almost_full = (256 << 20) - 6;
        OpenOptions::new().write(true).open(log.path()).unwrap().set_len(almost_full).unwrap();
        log.append("", "first\n").unwrap();
        assert!(matches!(log.append("", "second\n"), Err(Unusable::Full)));
        assert_eq!(log.path().metadata().unwrap().len(), 256 << 20);
    }
}
