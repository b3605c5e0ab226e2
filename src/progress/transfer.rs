//! A profile's log as a whole: export, import and reset.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use super::disk::{Lock, LockWait, write_whole};
use super::log::{HEADER, Log, read_bytes};
use super::log_file::LogFile;
use super::record::Record;
use super::{Event, Profile, Progress};

/// What an import found.
#[derive(Debug, PartialEq, Eq)]
pub struct Imported {
    pub added: usize,
    pub already_here: usize,
    pub damaged_lines: usize,
}

impl Profile {
    /// Every record that can be read, as a log.
    pub fn export(&self, data_dir: &Path) -> anyhow::Result<String> {
        let mut file = LogFile::new(self.log_path(data_dir));
        let _lock = Lock::to_read(file.path());
        let bytes = file.read()?;
        Ok(bytes.as_deref().map(Log::read).transpose()?.unwrap_or_default().text())
    }

    /// Exports to a file. One that exists is replaced only if nothing in it would be lost, as with an earlier export.
    pub fn export_to(&self, data_dir: &Path, path: &Path) -> anyhow::Result<usize> {
        let text = self.export(data_dir)?;
        let log = Log::read(text.as_bytes())?;
        if path.exists() {
            ensure!(path.is_file(), "it is not an ordinary file");
            let bytes = read_bytes(File::open(path)?, 0)?;
            let old = Log::read(&bytes)?;
            let covered = old.damaged_lines == 0 && old.records.iter().all(|record| log.contains(record));
            ensure!(covered || bytes.is_empty(), "it exists, and is not an earlier export of this progress");
            if covered && old.records.len() == log.records.len() {
                return Ok(log.records.len());
            }
        }
        write_whole(path, text.as_bytes(), path)?;
        Ok(log.records.len())
    }

    /// Adds the records of another log that are not yet here: all of them or, on an error, none.
    pub fn import(&self, data_dir: &Path, input: impl Read) -> anyhow::Result<Imported> {
        let bytes = read_bytes(input, 0)?;
        let theirs = exported_log(&bytes)?;
        let mut added = 0;
        self.rewrite(data_dir, |_, ours| {
            let mut merged = Log::of_lines(ours);
            let before = merged.records.len();
            merged.merge(&theirs.records);
            added = merged.records.len() - before;
            Ok((added > 0).then(|| merged.text()))
        })?;
        Ok(Imported { added, already_here: theirs.records.len() - added, damaged_lines: theirs.damaged_lines })
    }

    /// Forgets all but the settings. Gives the place of a copy of the old log, unless there was nothing to forget.
    pub fn reset(&self, data_dir: &Path) -> anyhow::Result<Option<PathBuf>> {
        let mut copy = None;
        if self.log_path(data_dir).exists() {
            self.rewrite(data_dir, |file, ours| {
                let mut log = Log::of_lines(ours);
                if log.records.iter().all(is_setting) {
                    return Ok(None);
                }
                copy = Some(file.keep_copy("before-reset", ours)?);
                log.records.retain(is_setting);
                Ok(Some(log.text()))
            })?;
        }
        Ok(copy)
    }

    /// Replaces the log, under its lock, with what `change` makes of its undamaged text.
    fn rewrite(
        &self,
        data_dir: &Path,
        change: impl FnOnce(&LogFile, &[u8]) -> std::io::Result<Option<String>>,
    ) -> anyhow::Result<()> {
        let path = self.log_path(data_dir);
        let mut file = LogFile::new(path.clone());
        let attempt = || {
            let _lock = Lock::to_write(&path, LockWait::TO_FINISH)?;
            file.mend()?;
            let ours = file.read()?.unwrap_or_default();
            change(&file, &ours)?.map_or(Ok(()), |text| file.replace(&text))?;
            anyhow::Ok(())
        };
        attempt().with_context(|| format!("{} cannot be changed", path.display()))
    }
}

/// Whether a file is meant as an export, by its name or its first line.
pub fn is_export(path: &Path) -> bool {
    let mut start = Vec::new();
    let is_read = path.is_file() && File::open(path).and_then(|file| file.take(64).read_to_end(&mut start)).is_ok();
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("log"))
        || (is_read && String::from_utf8_lossy(&start).contains(HEADER))
}

/// What an export adds up to, and how many of its lines could not be read.
pub fn read_export(input: impl Read) -> anyhow::Result<(Progress, usize)> {
    let bytes = read_bytes(input, 0)?;
    let log = exported_log(&bytes)?;
    let mut progress = Progress::expecting(log.records.len());
    log.records.iter().filter_map(Record::event).for_each(|(time, event)| progress.apply(time, event));
    Ok((progress, log.damaged_lines))
}

fn exported_log(bytes: &[u8]) -> anyhow::Result<Log<'_>> {
    let log = Log::read(bytes)?;
    let is_log = !log.records.is_empty() || log.damaged_lines == 0;
    ensure!(is_log, "it holds no progress; `kalah profile export` writes the kind of file that is needed");
    Ok(log)
}

fn is_setting(record: &Record) -> bool {
    matches!(record.event(), Some((_, Event::Setting { .. })))
}
