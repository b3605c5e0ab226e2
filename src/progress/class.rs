//! What a teacher has decided for everyone in a data folder.

use std::collections::BTreeSet;
use std::path::Path;

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use super::profile::Profile;
use super::shared::Shared;

/// Every learner's menu reads all of it, so it is kept small.
const MOST_ASSIGNMENTS: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Class {
    /// In the order in which they were set.
    pub assignments: Vec<Assignment>,
    pub hides_tables: bool,
    /// The profiles that are left out of the tables.
    pub unlisted: BTreeSet<String>,
}

/// It holds a copy of the work, so that it does not depend on the file that it came from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assignment {
    /// A lesson's key, a pack's whole path, or what a draw from the bank was made by.
    pub id: String,
    pub title: String,
    pub set_at: DateTime,
    pub work: Work,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Work {
    Puzzles(Vec<SetPuzzle>),
    CourseLesson,
    /// Its steps and pass mark are noted, so that a menu need not load it.
    OwnLesson {
        text: String,
        steps: Vec<String>,
        pass_mark: Option<usize>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SetPuzzle {
    pub id: String,
    pub rating: u16,
    pub note: Option<String>,
}

impl Class {
    pub fn file(data_dir: &Path) -> Shared<Class> {
        Shared::at(data_dir.join("class").join("class.json"))
    }

    /// Gives whether it took the place of an earlier version of itself.
    pub fn assign(&mut self, assignment: Assignment) -> anyhow::Result<bool> {
        if let Some(earlier) = self.assignments.iter_mut().find(|earlier| earlier.id == assignment.id) {
            *earlier = Assignment { set_at: earlier.set_at, ..assignment };
            return Ok(true);
        }
        anyhow::ensure!(
            self.assignments.len() < MOST_ASSIGNMENTS,
            "at most {MOST_ASSIGNMENTS} assignments can be set at once: remove some first"
        );
        self.assignments.push(assignment);
        Ok(false)
    }

    /// Whether others may see this learner's name and results in a table.
    pub fn lists(&self, profile: &Profile) -> bool {
        !self.hides_tables && !self.unlisted.contains(profile.name())
    }
}
