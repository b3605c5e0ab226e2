//! What one learner's store may know of the others in its data folder.

use std::cell::Cell;
use std::path::Path;
use std::time::{Duration, Instant, SystemTime};

use jiff::civil::DateTime;

use super::class::{Assignment, Class};
use super::profile::Profile;
use super::store::Store;

/// A table is read from every log, which is too much to do at each answer in a busy class.
const BETWEEN_NEWS: Duration = Duration::from_secs(3);

impl Store {
    /// If its file cannot be read, nothing is set and no table is shown, and [`Store::class_trouble`] says so.
    pub fn class(&self) -> &Class {
        &self.read_class().0
    }

    /// The words for the learner, if the class's file cannot be read.
    pub fn class_trouble(&self) -> Option<String> {
        let cause = self.read_class().1.as_ref()?;
        let end = if self.is_visitors() { ". Tell whoever runs the tutor".to_owned() } else { format!(": {cause}") };
        Some(format!("The class's assignments and tables cannot be shown{end}."))
    }

    fn read_class(&self) -> &(Class, Option<String>) {
        self.class.get_or_init(|| match self.data_dir().map(|folder| Class::file(folder).read()).transpose() {
            Ok(class) => (class.unwrap_or_default(), None),
            Err(cause) => {
                self.tell_host(&format!("{cause:#}"));
                (Class { hides_tables: true, ..Class::default() }, Some(format!("{cause:#}")))
            }
        })
    }

    /// A rerun sees only what had been set at its time, so that it goes the way that it went before.
    pub fn assignments(&self, now: DateTime) -> Vec<Assignment> {
        let mut assignments = self.class().assignments.clone();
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
        let (folder, last_look) = (self.data_dir().map(Path::to_owned), Cell::new(Instant::now()));
        let then = folder.as_deref().map(Stamp::of);
        Box::new(move || {
            if last_look.get().elapsed() < BETWEEN_NEWS {
                return false;
            }
            last_look.set(Instant::now());
            folder.as_deref().map(Stamp::of) != then
        })
    }
}

/// It changes whenever a table could. The class is compared whole, since an edit may leave its length and even its time.
#[derive(PartialEq)]
struct Stamp {
    logs: Vec<(Profile, Option<(u64, SystemTime)>)>,
    class: Option<Class>,
}

impl Stamp {
    fn of(data_dir: &Path) -> Stamp {
        let log = |profile: Profile| {
            let file = profile.log_path(data_dir).metadata().and_then(|it| Ok((it.len(), it.modified()?)));
            (profile, file.ok())
        };
        Stamp { logs: Profile::all(data_dir).into_iter().map(log).collect(), class: Class::file(data_dir).read().ok() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edit_of_equal_length_is_news() {
        let folder = tempfile::tempdir().unwrap();
        let unlist = |name: &str| {
            Class::file(folder.path()).change(|class| class.unlisted = [name.to_owned()].into()).unwrap();
            Stamp::of(folder.path())
        };
        assert!(unlist("ana") == unlist("ana") && unlist("ana") != unlist("ben"));
        let logs = |ana: &str, ben: &str| {
            std::fs::write(folder.path().join("progress-ana.log"), ana).unwrap();
            std::fs::write(folder.path().join("progress-ben.log"), ben).unwrap();
            Stamp::of(folder.path())
        };
        assert!(logs("x", "xx") != logs("xx", "x"));
    }
}
