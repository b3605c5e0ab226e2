//! Win, or tie, by keeping seeds at home for the sweep.

use super::ending::Ending;
use crate::puzzle::plan::Plan;

pub struct Hoard;

impl Ending for Hoard {
    const TITLE: &str = "Hoard your seeds";
    const LESSON: &str = "hoarding";
    const PLAN: Plan = Plan::Keep;
    const OTHERWISE: &str = "does not keep its seeds at home, nor leave any for the sweep";
}
