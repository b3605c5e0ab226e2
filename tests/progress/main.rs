//! Progress as real processes keep it in real files.

mod assignments;
#[path = "../common/mod.rs"]
mod common;
mod diverging;
mod keeping;
mod profiles;
mod results;
mod storage;
mod training;

use std::fs;
use std::path::PathBuf;

use common::Home;
use serde_json::Value;

/// One record of each type. Never change it: every later version must open it.
const FORMAT_1: &str = include_str!("format-1.log");

/// The same for what has been added to the format since: the idea of a miss, and packs and lessons from files.
const FORMAT_1_FILES: &str = include_str!("format-1-files.log");

/// A pack with every key. Never change it either.
const PACK: &str = include_str!("pack-1.toml");

impl Home {
    fn with_log(bytes: impl AsRef<[u8]>) -> Home {
        let home = Home::new();
        fs::create_dir(home.path("data")).unwrap();
        fs::write(home.log(), bytes).unwrap();
        home
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn log(&self) -> PathBuf {
        self.path("data/progress.log")
    }

    fn stats(&self) -> Value {
        self.json(&["stats"]).remove(0)
    }

    fn attempts_saved(&self) -> usize {
        fs::read_to_string(self.log()).unwrap().matches("\tattempt\t").count()
    }

    /// The contents of the files in the data folder whose names hold `part`.
    fn copies(&self, part: &str) -> Vec<Vec<u8>> {
        let files = fs::read_dir(self.path("data")).unwrap().map(|file| file.unwrap());
        let copies = files.filter(|file| file.file_name().to_str().unwrap().contains(part));
        copies.map(|file| fs::read(file.path()).unwrap()).collect()
    }

    /// What a command that must end with status 1 says.
    fn refusal(&self, args: &[&str]) -> String {
        let done = self.kalah(args).assert().code(1).stdout("");
        String::from_utf8(done.get_output().stderr.clone()).unwrap()
    }
}

const CHAINS: [&str; 3] = ["puzzle", "--kind", "chain"];

/// The input on which [`CHAINS`] records this many misses. A newcomer is offered the lesson, and `2` goes past it.
fn misses(count: usize, lesson_offered: bool) -> String {
    format!("{}{}", if lesson_offered { "2\n" } else { "" }, "answer\n1\n".repeat(count))
}

/// Text with its wrapping undone.
fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
