//! The packs and lessons from files that a learner has opened, so that progress in them can be told without the files.

use std::collections::BTreeMap;

/// A pack or a lesson as it was when last opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contents {
    pub title: String,
    /// The ids of its puzzles or steps.
    pub items: Vec<String>,
    /// For a lesson that is a test.
    pub pass_mark: Option<usize>,
}

#[derive(Debug, Default)]
pub struct Outside {
    /// By file name.
    pub packs: BTreeMap<String, Contents>,
    /// By the key that their steps are stored under.
    pub lessons: BTreeMap<String, Contents>,
}
