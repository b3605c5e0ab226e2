//! Which logs in the data folder are learners', and which are strays: a sync tool's copies, and files copied in by hand.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::Profile;
use super::disk::lock_path;
use super::log::Log;
use super::log_file::LogFile;
use super::record::Id;
use super::transfer::Imported;

/// A copy that shares no record, because each machine began its own log, is known only by one of these in its name.
const COPY_MARKS: [&str; 4] = ["(", ".sync-conflict", "_conflict", " - Copy"];

#[derive(Debug)]
pub struct Stray {
    pub path: PathBuf,
    /// The profile whose progress it holds.
    pub owner: Profile,
}

impl Stray {
    pub fn all(data_dir: &Path) -> Vec<Stray> {
        let logs = FoundLog::all(data_dir);
        logs.iter().filter_map(|log| Some(Stray { path: log.path.clone(), owner: log.owner(&logs)? })).collect()
    }

    pub fn offer(&self) -> String {
        format!(
            "{} looks like a copy of {}, and is not counted. To add what it holds, run: kalah profile merge",
            self.path.display(),
            self.owner.whose_progress()
        )
    }

    /// Adds its records to its owner's log, and keeps the file under a name that is no longer offered.
    pub fn merge(&self, data_dir: &Path) -> anyhow::Result<Imported> {
        let imported = self.owner.import(data_dir, File::open(&self.path)?)?;
        let checksum = crc32fast::hash(&fs::read(&self.path)?);
        fs::rename(&self.path, self.path.with_added_extension(format!("merged-{checksum:08x}")))?;
        Ok(imported)
    }
}

impl Profile {
    /// Those with a log of their own in the data folder, by name.
    pub fn all(data_dir: &Path) -> Vec<Profile> {
        let logs = FoundLog::all(data_dir);
        let own = logs.iter().filter(|log| log.owner(&logs).is_none());
        let mut profiles: Vec<Profile> = own.filter_map(|log| log.profile.clone()).collect();
        profiles.sort();
        profiles.dedup();
        profiles
    }
}

struct FoundLog {
    path: PathBuf,
    name: String,
    /// The profile that would open this file.
    profile: Option<Profile>,
    /// Whether that profile has saved here. A lock file never changes, so sync tools make no copies of it.
    has_saved: bool,
    ids: OnceCell<HashSet<Id>>,
}

impl FoundLog {
    fn all(data_dir: &Path) -> Vec<FoundLog> {
        let mut files: Vec<PathBuf> = data_dir.read_dir().into_iter().flatten().flatten().map(|it| it.path()).collect();
        files.sort();
        let found = |path: &PathBuf| {
            let name = path.file_name()?.to_str()?.to_owned();
            let lower = name.to_lowercase();
            if !lower.contains("progress") || !lower.ends_with(".log") || lower.starts_with('.') {
                return None;
            }
            // Where letter case means nothing in a file's name, `progress-Ana.log` is Ana's log itself.
            let is_this = |log: PathBuf| log == *path || (log.exists() && !files.contains(&log));
            let profile = Profile::of_file(&name).filter(|profile| is_this(profile.log_path(data_dir)));
            let has_saved = profile.as_ref().is_some_and(|it| lock_path(&it.log_path(data_dir)).exists());
            Some(FoundLog { path: path.clone(), name, profile, has_saved, ids: OnceCell::new() })
        };
        files.iter().filter_map(found).collect()
    }

    /// Whose copy this is; `None` if it is a profile's own log, or nobody's. Shared records alone do not make a copy,
    /// since one profile may have imported another's.
    fn owner(&self, logs: &[FoundLog]) -> Option<Profile> {
        if self.has_saved || self.profile.as_ref().is_some_and(Profile::is_default) {
            return None;
        }
        let original = |may_be: &dyn Fn(&FoundLog, &Profile) -> bool| {
            let others = logs.iter().filter(|other| other.path != self.path);
            let candidates = others.filter(|other| other.profile.as_ref().is_some_and(|its| may_be(other, its)));
            let sharing = candidates.filter(|other| !self.ids().is_disjoint(other.ids()));
            sharing.min_by_key(|other| (!other.has_saved, other.name.len()))?.profile.clone()
        };
        let by_name = || named_after(&self.name).filter(|_| self.profile.is_none());
        original(&|_, profile| self.name.to_lowercase().contains(&format!("progress-{}", profile.name())))
            .or_else(|| by_name().filter(|_| COPY_MARKS.iter().any(|mark| self.name.contains(mark))))
            .or_else(|| original(&|other, _| other.has_saved || self.profile.is_none()))
            .or_else(by_name)
    }

    /// A file that cannot be read has none. Opening or merging it says why.
    fn ids(&self) -> &HashSet<Id> {
        self.ids.get_or_init(|| {
            let bytes = LogFile::new(self.path.clone()).read().unwrap_or_default().unwrap_or_default();
            Log::of_lines(&bytes).records.iter().map(|record| record.id).collect()
        })
    }
}

fn named_after(file: &str) -> Option<Profile> {
    let (stem, extension) = file.rsplit_once('.')?;
    let (prefix, rest) = stem.split_at_checked("progress".len())?;
    if !prefix.eq_ignore_ascii_case("progress") || !extension.eq_ignore_ascii_case("log") {
        return None;
    }
    let end = COPY_MARKS.iter().filter_map(|mark| rest.find(mark)).min().unwrap_or(rest.len());
    match rest[..end].strip_prefix('-') {
        Some(name) => Profile::named(Some(name)).ok(),
        None => (end == 0 || rest.starts_with(' ')).then(Profile::default),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_belongs_to_the_profile_that_it_is_named_after() {
        for (file, owner) in [
            ("progress (conflicted copy 2027-01-04 120000).log", Some("default")),
            ("progress 2.log", Some("default")),
            ("progress - Copy.log", Some("default")),
            ("Progress.LOG", Some("default")),
            ("progress-Ana.log", Some("ana")),
            ("progress-ana b (Tom's conflicted copy 2027-01-04).log", Some("ana b")),
            ("progress-ana.sync-conflict-20270104-120000-ABCDEFG.log", Some("ana")),
            ("progress.log.damaged-0123abcd", None),
            ("progress.lock", None),
            ("progression.log", None),
        ] {
            assert_eq!(named_after(file).as_ref().map(Profile::name), owner, "{file}");
        }
    }
}
