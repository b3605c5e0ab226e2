//! Logs in the data folder that no profile reads: a sync tool's conflict copies, and files copied in by hand.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::Profile;
use super::transfer::Imported;

/// What sync tools and file managers add to the name of a copy begins with one of these.
const COPY_MARKS: [&str; 4] = ["(", ".sync-conflict", "_conflict", " - Copy"];

#[derive(Debug)]
pub struct Stray {
    pub path: PathBuf,
    /// The profile whose log it is named after.
    pub owner: Profile,
}

impl Stray {
    pub fn all(data_dir: &Path) -> Vec<Stray> {
        let mut files: Vec<PathBuf> = data_dir.read_dir().into_iter().flatten().flatten().map(|it| it.path()).collect();
        files.sort();
        let stray = |path: &PathBuf| {
            let name = path.file_name()?.to_str()?;
            // Where letter case means nothing in a file's name, `progress-Ana.log` is Ana's log itself.
            let is_read = |log: PathBuf| log == *path || (log.exists() && !files.contains(&log));
            if Profile::of_file(name).is_some_and(|profile| is_read(profile.log_path(data_dir))) {
                return None;
            }
            Some(Stray { path: path.clone(), owner: owner_of(name)? })
        };
        files.iter().filter_map(stray).collect()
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

fn owner_of(file: &str) -> Option<Profile> {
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
            assert_eq!(owner_of(file).as_ref().map(Profile::name), owner, "{file}");
        }
    }
}
