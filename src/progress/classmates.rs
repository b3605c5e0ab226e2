//! What one learner's store may know of the others in its data folder.

use std::path::Path;
use std::time::{Duration, Instant};

use jiff::civil::DateTime;

use super::class::{Assignment, Class};
use super::profile::Profile;
use super::store::Store;

/// A table is read from every log, which is too much to do at each answer in a busy class.
const BETWEEN_NEWS: Duration = Duration::from_secs(3);

impl Store {
    /// If its file cannot be read, nothing is set and no table is shown. The teacher's commands say why.
    pub fn class(&self) -> Class {
        let read = self.data_dir().map_or_else(|| Ok(Class::default()), |folder| Class::file(folder).read());
        read.unwrap_or_else(|_| Class { hides_tables: true, ..Class::default() })
    }

    /// A rerun sees only what had been set at its time, so that it goes the way that it went before.
    pub fn assignments(&self, now: DateTime) -> Vec<Assignment> {
        let mut assignments = self.class().assignments;
        assignments.retain(|assignment| !self.is_rerunning() || assignment.set_at <= now);
        assignments
    }

    /// The others who may be shown in a table, as they are now. A visitor is never shown the machine's owner.
    pub fn classmates(&self) -> Vec<Store> {
        let (Some(data_dir), class) = (self.data_dir(), self.class()) else { return Vec::new() };
        let is_shown =
            |it: &Profile| it != self.profile() && class.lists(it) && !(self.is_visitors() && it.is_default());
        Profile::all(data_dir).into_iter().filter(is_shown).map(|profile| Store::of(data_dir, profile)).collect()
    }

    /// Tells whether anyone's progress, or what the teacher shows of it, has changed since this call.
    pub fn news(&self) -> Box<dyn Fn() -> bool> {
        let stamp = |folder: &Path| {
            let files = folder.read_dir().into_iter().flatten().flatten().map(|file| file.path());
            files
                .chain([folder.join("class/class.json")])
                .filter_map(|it| it.metadata().ok())
                .map(|it| it.len())
                .sum::<u64>()
        };
        let (folder, since) = (self.data_dir().map(Path::to_owned), Instant::now());
        let then = folder.as_deref().map(stamp);
        Box::new(move || since.elapsed() > BETWEEN_NEWS && folder.as_deref().map(stamp) != then)
    }
}
