//! How much memory the solver may use. That is a matter of the machine, so it is kept apart from any learner's log.

use std::path::{Path, PathBuf};

use anyhow::Context as _;

use crate::content::{Diagnostics, Source};
use crate::progress::write_whole;
use crate::solver::Allowance;

#[derive(serde::Serialize, serde::Deserialize)]
struct Saved {
    memory: u32,
}

/// Reads megabytes, or gigabytes if they are marked as such.
pub fn megabytes(text: &str) -> Result<u32, String> {
    let text = text.trim().to_lowercase();
    let number = text.trim_end_matches(char::is_alphabetic);
    let unit = match &text[number.len()..] {
        "" | "m" | "mb" => Some(1.0),
        "g" | "gb" => Some(1000.0),
        _ => None,
    };
    let megabytes = unit.zip(number.trim().parse::<f64>().ok()).map(|(unit, number)| (unit * number) as u32);
    let fewest = Allowance::FEWEST_MEGABYTES;
    megabytes.filter(|&it| it >= fewest).ok_or(format!("give {fewest} or more megabytes, such as 2000 or 2GB"))
}

fn file(data_dir: &Path) -> PathBuf {
    data_dir.join("solver.toml")
}

/// The megabytes that `kalah settings --memory` has saved, if any.
pub fn saved(data_dir: &Path) -> Result<Option<u32>, Diagnostics> {
    let file = file(data_dir);
    file.is_file().then(|| Ok(Source::open(&file)?.toml::<Saved>()?.memory)).transpose()
}

pub fn save(data_dir: &Path, memory: u32) -> anyhow::Result<()> {
    let (file, text) = (file(data_dir), toml::to_string(&Saved { memory })?);
    std::fs::create_dir_all(data_dir)
        .and_then(|()| write_whole(&file, text.as_bytes(), &file))
        .with_context(|| format!("cannot write {}", file.display()))
}

/// Under a limit on address space, keeps glibc from setting aside 64 MB of it for each thread.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub fn spare_address_space() {
    let mut limit = libc::rlimit { rlim_cur: libc::RLIM_INFINITY, rlim_max: libc::RLIM_INFINITY };
    // SAFETY: the first call only fills `limit`, and the second only tunes the allocator, before any thread starts.
    unsafe {
        if libc::getrlimit(libc::RLIMIT_AS, &raw mut limit) == 0 && limit.rlim_cur != libc::RLIM_INFINITY {
            libc::mallopt(libc::M_ARENA_MAX, 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn memory_is_read_as_people_write_it() {
        for text in ["2000", " 2000 MB", "2000m", "2G", "2 gb", "2.0GB"] {
            assert_eq!(megabytes(text), Ok(2000), "{text}");
        }
        for text in ["", "2", "-300", "lots", "2 TB", "nan"] {
            assert!(megabytes(text).is_err(), "{text}");
        }
    }
}
