//! Learners' names, and the file that each one has.

use std::cmp::Ordering;
use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::ensure;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::content::words::capitalised;

const DEFAULT: &str = "default";
const MOST_CHARACTERS: usize = 40;
/// Invisible, but part of how names are spelled in Persian, Sinhala and other scripts.
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];

/// The setting that holds the name as it was typed, so that a log says whose it is.
pub const NAME_SETTING: &str = "learner";

/// A name in the one form under which it is stored (lower case, accents composed, with single spaces), and as it is shown.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Profile(String, Spelling);

/// All spellings are equal, since letter case does not make another learner.
#[derive(Clone, Debug)]
struct Spelling(String);

impl PartialEq for Spelling {
    fn eq(&self, _: &Spelling) -> bool {
        true
    }
}

impl Eq for Spelling {}

impl PartialOrd for Spelling {
    fn partial_cmp(&self, other: &Spelling) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Spelling {
    fn cmp(&self, _: &Spelling) -> Ordering {
        Ordering::Equal
    }
}

impl Default for Profile {
    fn default() -> Profile {
        Profile(DEFAULT.to_owned(), Spelling(capitalised(DEFAULT)))
    }
}

impl Profile {
    pub fn named(name: Option<&str>) -> anyhow::Result<Profile> {
        let words: Vec<&str> = name.unwrap_or(DEFAULT).split_whitespace().collect();
        let name: String = words.join(" ").to_lowercase().replace('’', "'").nfc().collect();
        ensure!(name.chars().count() <= MOST_CHARACTERS, "a profile name has at most {MOST_CHARACTERS} characters");
        if let Some(bad) = name.chars().find(|&character| !is_allowed(character)) {
            anyhow::bail!("a profile name cannot hold {bad:?}: use letters, digits, spaces and - _ ' .");
        }
        ensure!(name.chars().any(char::is_alphanumeric), "a profile name needs a letter or a digit");
        let typed: String = words.join(" ").replace('’', "'").nfc().collect();
        // A name with no capital at all was typed in haste, or read from a file's name.
        let shown = if typed == name { name.split_inclusive([' ', '-']).map(capitalised).collect() } else { typed };
        Ok(Profile(name, Spelling(shown)))
    }

    /// The profile that a file's name spells, in whatever letter case.
    pub(super) fn of_file(file: &str) -> Option<Profile> {
        match file.strip_prefix("progress")?.strip_suffix(".log")? {
            "" => Some(Profile::default()),
            rest => Profile::named(Some(rest.strip_prefix('-')?)).ok(),
        }
    }

    /// "your progress", "Ana's progress".
    pub fn whose_progress(&self) -> String {
        if self.is_default() { "your progress".to_owned() } else { format!("{self}'s progress") }
    }

    pub fn is_default(&self) -> bool {
        self.0 == DEFAULT
    }

    pub fn name(&self) -> &str {
        &self.0
    }

    /// The name stands between a prefix and a suffix, so it is never `..`, nor a device such as Windows's `con`.
    pub(super) fn log_path(&self, data_dir: &Path) -> PathBuf {
        data_dir.join(if self.is_default() { "progress.log".to_owned() } else { format!("progress-{}.log", self.0) })
    }
}

fn is_allowed(character: char) -> bool {
    character.is_alphanumeric()
        || is_combining_mark(character)
        || " -_'.".contains(character)
        || JOINERS.contains(&character)
}

impl fmt::Display for Profile {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&self.1.0)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    fn named(name: &str) -> anyhow::Result<Profile> {
        Profile::named(Some(name))
    }

    #[test]
    fn one_name_typed_two_ways_is_one_profile() {
        for (one, other) in
            [("Zoë", " ZOE\u{308} "), ("Ана  Мария", "ана мария"), ("O’Neil", "o'neil"), ("ΝΊΚΟΣ", "Νίκος")]
        {
            assert_eq!(named(one).unwrap(), named(other).unwrap());
        }
        assert_eq!(named("Default").unwrap(), Profile::named(None).unwrap());
        assert_eq!(named("anne-marie b").unwrap().to_string(), "Anne-Marie B");
    }

    #[test]
    fn a_name_keeps_its_joiners_but_needs_more_than_them() {
        for name in ["علی\u{200c}رضا", "ශ්\u{200d}රී"] {
            assert_eq!(named(name).unwrap().name(), name);
        }
        assert!(named("\u{200c}").is_err());
    }

    #[test]
    fn paths_and_escapes_are_not_names() {
        for name in ["", " ", "..", "../x", "a/b", "a\\b", "c:x", "a\0", "\x1b[2J", "a\u{202e}", &"x".repeat(41)] {
            assert!(named(name).is_err(), "{name:?}");
        }
    }

    proptest! {
        #![proptest_config(seeded(512))]

        #[test]
        fn any_name_stays_in_the_folder_and_is_found_again(name in "[./\\\\a-cİ ]{0,6}|\\PC{0,3}|\\pL{0,40}") {
            if let Ok(profile) = named(&name) {
                let path = profile.log_path(Path::new("data"));
                prop_assert_eq!(path.parent(), Some(Path::new("data")));
                prop_assert!(path.as_os_str().len() < 220);
                prop_assert_eq!(named(profile.name()).unwrap(), profile);
            }
        }
    }
}
