//! How things are shown: the flags, the environment and the terminal, resolved.

use std::io;

use crate::progress::Progress;
use crate::ui::{BoardView, Canvas, Ui};

#[derive(Clone, Debug, clap::Args)]
pub struct Args {}

/// The resolved choices.
#[derive(Clone, Debug)]
pub struct Display {}

impl Display {
    pub fn resolve(_args: &Args) -> Display {
        Display {}
    }

    /// The `Ui` for a sitting. Dropping it leaves the terminal as it was.
    pub fn open(&self, _progress: &Progress) -> io::Result<Box<dyn Ui>> {
        Err(io::Error::other("no terminal"))
    }

    /// What suits standard output, for commands that print and end.
    pub fn canvas(&self) -> Canvas {
        Canvas { width: 80, ascii: false, plain: false }
    }

    /// A board for standard output, ending in a line break.
    pub fn board(&self, view: &BoardView) -> String {
        format!("{}\n", view.position)
    }

    /// Prose for standard output, wrapped and in the characters allowed, ending in a line break.
    pub fn prose(&self, text: &str) -> String {
        format!("{text}\n")
    }

    /// A bar on standard error, or a spinner with no length. Hidden where it would not suit.
    pub fn progress_bar(&self, _label: &str, _length: Option<u64>) -> indicatif::ProgressBar {
        indicatif::ProgressBar::hidden()
    }
}
