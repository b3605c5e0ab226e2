//! Win, or tie, by giving seeds up or ending the game in time.

use super::ending::Ending;

pub struct Finish;

impl Ending for Finish {
    const TITLE: &str = "Finish in time";
    const LESSON: &str = "finishing";
    const LETS_GO: bool = true;
    const OTHERWISE: &str = "keeps its seeds at home";
}
