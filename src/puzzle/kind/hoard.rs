//! Win, or tie, by keeping seeds at home for the sweep.

use super::ending::Ending;

pub struct Hoard;

impl Ending for Hoard {
    const TITLE: &str = "Hoard your seeds";
    const LESSON: &str = "hoarding";
    const LETS_GO: bool = false;
    const OTHERWISE: &str = "does not keep its seeds at home";
}
