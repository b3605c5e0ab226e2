//! Keeps a profile's [`Progress`] and its log in step.

use std::path::Path;
use std::sync::{Arc, OnceLock};

use jiff::ZonedDateTime;

use super::disk::{Lock, LockWait};
use super::log::{Log, Unusable};
use super::log_file::LogFile;
use super::profile::NAME_SETTING;
use super::record::{Id, Record};
use super::rerun::Rerun;
use super::unsaved::Unsaved;
use super::{Class, Event, Profile, Progress, Stray};
use crate::content::words::count;

/// One profile's progress, kept on disk.
#[derive(Debug, Default)]
pub struct Store {
    profile: Profile,
    progress: Progress,
    /// The latest record that `progress` takes in.
    latest: Id,
    file: Option<LogFile>,
    /// They are tried again with each new record.
    unsaved: Arc<Unsaved>,
    damaged: bool,
    /// Why the log could not be opened.
    unusable: Option<String>,
    warned_of_not_saving: bool,
    warnings: Vec<String>,
    /// In a visitor's store, the way to tell whoever runs the server of trouble.
    tell_host: Option<fn(&str)>,
    rerun: Option<Rerun>,
    /// Read when it is first needed after a refresh, with the cause if it could not be.
    pub(super) class: OnceLock<(Class, Option<String>)>,
}

impl Store {
    /// Reads a profile's progress. Writes nothing until something is recorded, and fails only on a bad name.
    pub fn open(data_dir: &Path, profile: Option<&str>) -> anyhow::Result<Store> {
        let mut store = Store::of(data_dir, Profile::named(profile)?);
        let strays = Stray::all(data_dir).into_iter().filter(|stray| stray.owner == store.profile);
        store.warnings.extend(strays.map(|stray| stray.offer()));
        Ok(store)
    }

    pub fn of(data_dir: &Path, profile: Profile) -> Store {
        let mut store = Store::default();
        store.unsaved = Unsaved::for_log(profile.log_path(data_dir));
        (store.file, store.profile) = (Some(LogFile::new(profile.log_path(data_dir))), profile);
        store.refresh();
        if let Some(spelled) = store.saved_name() {
            store.profile = spelled;
        }
        store
    }

    /// For someone at another device, who is told nothing of this machine's files.
    pub fn for_visitor(data_dir: &Path, profile: Profile, tell_host: fn(&str)) -> Store {
        let mut store = Store::of(data_dir, profile);
        store.tell_host = Some(tell_host);
        store
    }

    /// The profile as its log spells it. A name that came with someone else's import does not count.
    fn saved_name(&self) -> Option<Profile> {
        self.progress.learner().filter(|named| *named == self.profile)
    }

    /// The record that says whose log this is, if it lacks one.
    fn naming(&self) -> Option<Event> {
        let is_needed = !self.profile.is_default() && self.saved_name().is_none();
        is_needed.then(|| Event::Setting { name: NAME_SETTING.to_owned(), value: self.profile.to_string() })
    }

    /// Makes sure that the log exists and says whose it is, as any record would.
    pub fn sign(&mut self, now: &ZonedDateTime) {
        if let Some(naming) = self.naming() {
            self.record(now, naming);
        }
    }

    pub fn data_dir(&self) -> Option<&Path> {
        self.file.as_ref()?.path().parent()
    }

    pub fn is_visitors(&self) -> bool {
        self.tell_host.is_some()
    }

    pub fn tell_host(&self, trouble: &str) {
        self.tell_host.inspect(|tell| tell(trouble));
    }

    pub fn is_rerunning(&self) -> bool {
        self.rerun().is_some()
    }

    /// How far the log has come.
    pub fn mark(&self) -> Id {
        self.latest
    }

    /// Goes back to the progress as it was at a mark. Nothing is saved until the rerun is over.
    pub fn rewind_to(&mut self, mark: Id) -> Rerun {
        let _lock = self.file.as_ref().and_then(|file| Lock::to_read(file.path()));
        let bytes = self.file.as_mut().and_then(|file| file.read().ok()?).unwrap_or_default();
        let mut log = Log::read(&bytes).unwrap_or_default();
        let later = log.records.split_off(log.records.partition_point(|record| record.id <= mark));
        self.progress = Progress::expecting(log.records.len());
        self.replay(&log);
        self.latest = later.last().map_or(self.latest, |last| last.id);
        self.rerun.insert(Rerun::through(later.iter().filter_map(Record::event).collect())).clone()
    }

    fn rerun(&self) -> Option<Rerun> {
        self.rerun.clone().filter(|rerun| !rerun.is_over())
    }

    #[cfg(test)]
    pub fn in_memory() -> Store {
        Store::default()
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// For commands that only report, to which empty progress in place of an unreadable log would be a wrong answer.
    pub fn require_readable(&self) -> anyhow::Result<()> {
        self.unusable.clone().map_or(Ok(()), |cause| Err(anyhow::anyhow!(cause)))
    }

    /// Takes in what other windows, and the teacher, have saved.
    pub fn refresh(&mut self) {
        self.class.take();
        if self.rerun().is_some() {
            return;
        }
        let Some(mut file) = self.file.take() else { return };
        let _lock = Lock::to_read(file.path());
        self.unusable = self.catch_up(&mut file).err().map(|cause| {
            let path = file.path().display();
            self.warn_of_not_saving(format!("{path} cannot be read: {cause}. It is left as it is."));
            format!("{path} cannot be read: {cause}")
        });
        self.file = Some(file);
    }

    /// Returns once the event is on disk. Never fails: trouble with the disk becomes a warning.
    pub fn record(&mut self, now: &ZonedDateTime, event: Event) {
        self.record_all([(now.clone(), event)]);
    }

    /// Saves many events in one write.
    pub fn record_all(&mut self, events: impl IntoIterator<Item = (ZonedDateTime, Event)>) {
        let mut events = events.into_iter().peekable();
        while let Some(rerun) = self.rerun() {
            let Some((now, event)) = events.next() else { return };
            let logged = rerun.catch_up_to((now.datetime(), event));
            logged.into_iter().for_each(|(time, event)| self.progress.apply(time, event));
            if events.peek().is_none() {
                return;
            }
        }
        let Some(mut file) = self.file.take() else { return self.take_in(events) };
        let lock = self.lock_and_catch_up(&mut file, LockWait::NONE);
        // The events are taken in before any wait, so that a signal during it finds them among the unsaved.
        self.take_in(events);
        let lock = lock.or_else(|_| self.lock_and_catch_up(&mut file, LockWait::TO_SAVE));
        if let Err(cause) = lock.and_then(|_lock| self.save(&mut file)) {
            self.warn_of_not_saving(format!("Progress cannot be saved to {}: {cause}.", file.path().display()));
        }
        self.file = Some(file);
    }

    /// What the learner has not yet been told about their storage.
    pub fn take_warnings(&mut self) -> Vec<String> {
        let warnings = std::mem::take(&mut self.warnings);
        if let Some(tell_host) = self.tell_host.filter(|_| !warnings.is_empty()) {
            warnings.iter().for_each(|warning| tell_host(warning));
            let trouble = if self.warned_of_not_saving { "may not be remembered" } else { "could not all be read" };
            return vec![format!(
                "Your progress {trouble}, because of trouble with its file. Tell whoever runs the tutor."
            )];
        }
        warnings
    }

    fn take_in(&mut self, events: impl IntoIterator<Item = (ZonedDateTime, Event)>) {
        for (now, event) in events {
            for event in self.naming().filter(|naming| *naming != event).into_iter().chain([event]) {
                self.latest = self.latest.next(&now);
                self.unsaved.lines().push_str(&Record::write(self.latest, &now, &event));
                self.progress.apply(now.datetime(), event);
            }
        }
    }

    fn lock_and_catch_up(&mut self, file: &mut LogFile, wait: LockWait) -> Result<Lock, Unusable> {
        let lock = Lock::to_write(file.path(), wait)?;
        self.catch_up(file).map(|()| lock)
    }

    fn catch_up(&mut self, file: &mut LogFile) -> Result<(), Unusable> {
        if let Some(bytes) = file.read_added() {
            let added = Log::of_lines(&bytes);
            if added.damaged_lines == 0 && added.records.first().is_none_or(|first| first.id > self.latest) {
                self.replay(&added);
                return Ok(());
            }
        }
        let bytes = file.read()?;
        let log = bytes.as_deref().map(Log::read).transpose().inspect_err(|_| file.forget())?;
        let mut log = log.unwrap_or_default();
        if let Some(bytes) = bytes.as_ref().filter(|_| log.damaged_lines > 0 && !self.damaged) {
            self.warnings.push(format!(
                "{} is damaged: {} could not be read, and {} recovered. Before anything more is saved, the damaged \
                 file is kept whole as {}.",
                file.path().display(),
                count(log.damaged_lines as i64, "line"),
                count(log.records.len() as i64, "record") + if log.records.len() == 1 { " was" } else { " were" },
                file.copy_path("damaged", bytes).file_name().unwrap_or_default().display(),
            ));
        }
        self.damaged = log.damaged_lines > 0;
        let unsaved = self.unsaved.lines().clone();
        log.merge(&Log::of_lines(unsaved.as_bytes()).records);
        (self.progress, self.latest) = (Progress::expecting(log.records.len()), Id::default());
        self.replay(&log);
        Ok(())
    }

    fn replay(&mut self, log: &Log) {
        const BATCH: usize = 2048;
        let read = |batch: &[Record]| batch.iter().filter_map(Record::event).collect::<Vec<_>>();
        let mut apply = |events: Vec<_>| events.into_iter().for_each(|(time, event)| self.progress.apply(time, event));
        // In a long log, one core reads the next batch while the other adds this one up.
        let mut batches = log.records.chunks(BATCH);
        let first = batches.next().map(read).unwrap_or_default();
        let last = batches.fold(first, |events, next| rayon::join(|| apply(events), || read(next)).1);
        apply(last);
        self.latest = log.records.last().map_or(self.latest, |last| last.id);
    }

    fn save(&mut self, file: &mut LogFile) -> Result<(), Unusable> {
        if self.damaged {
            file.mend()?;
            self.damaged = false;
        }
        self.unsaved.append_to(file)
    }

    fn warn_of_not_saving(&mut self, cause: String) {
        if !std::mem::replace(&mut self.warned_of_not_saving, true) {
            self.warnings.push(format!("{cause} You can go on, but what you do now may not be remembered."));
        }
    }
}

impl Drop for Store {
    /// Has one last try at what could not be saved.
    fn drop(&mut self) {
        self.unsaved.save();
    }
}
