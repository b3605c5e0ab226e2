//! A visitor's answers since they left the main menu, one JSON line each after a heading.
//!
//! A flow does the same again when it is given the same seed, log, times and answers, so this is all that a restarted
//! server needs to find its way back. An answer is written before the flow has it, so the journal is never behind the log.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use jiff::ZonedDateTime;
use serde::{Deserialize, Serialize};

use crate::progress::{Mark, Profile};
use crate::web::keys;
use crate::web::message::Answer;

/// Some ten thousand answers. A longer sitting goes on, but starts from the menu after a restart.
const MOST_BYTES: usize = 1 << 20;

/// How things stood at the main menu.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Start {
    pub seed: u64,
    pub log: Mark,
    pub time: ZonedDateTime,
    /// The game's words that this sitting has explained.
    pub explained: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Step {
    /// The question's fingerprint.
    pub question: u32,
    pub time: ZonedDateTime,
    pub answer: Answer,
    /// At the analysis board, whether a best pit had been proven, on which a command such as `answer` depends.
    pub was_solved: bool,
}

pub struct Journal {
    path: PathBuf,
    /// While one is being kept, with its length.
    file: Option<(File, usize)>,
}

impl Journal {
    pub fn of(data_dir: &Path, profile: &Profile) -> Journal {
        Journal { path: keys::folder(data_dir).join(format!("sitting-{}.jsonl", profile.name())), file: None }
    }

    /// What an earlier sitting left, if that was on `now`'s day or the one before. More steps are added after it.
    pub fn resume(&mut self, now: &ZonedDateTime) -> Option<(Start, Vec<Step>)> {
        let text = fs::read_to_string(&self.path).ok()?;
        // A line with no end was being written when the server stopped, so the flow never had that answer.
        let whole = &text[..=text.rfind('\n')?];
        let mut lines = whole.lines();
        let start: Start = serde_json::from_str(lines.next()?).ok()?;
        let steps: Vec<Step> = lines.map(serde_json::from_str).collect::<Result<_, _>>().ok()?;
        if steps.last()?.time.date() < now.date().yesterday().ok()? {
            return None;
        }
        File::options().write(true).open(&self.path).and_then(|file| file.set_len(whole.len() as u64)).ok()?;
        self.file = Some((File::options().append(true).open(&self.path).ok()?, whole.len()));
        Some((start, steps))
    }

    pub fn begin(&mut self, start: &Start) {
        self.file = File::create(&self.path).ok().map(|file| (file, 0));
        self.add(start);
    }

    /// A journal with a gap would lead somewhere else, so one that cannot be written is given up.
    pub fn add(&mut self, line: &impl Serialize) {
        let Some((file, length)) = &mut self.file else { return };
        let line = serde_json::to_string(line).expect("a step is plain data") + "\n";
        *length += line.len();
        if *length > MOST_BYTES || file.write_all(line.as_bytes()).is_err() {
            self.discard();
        }
    }

    pub fn discard(&mut self) {
        self.file = None;
        // There may be none. One that cannot be removed is checked against the log before it is used.
        let _ = fs::remove_file(&self.path);
    }
}
