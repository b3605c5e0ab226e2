//! Win, or tie, by cashing every seed in, or by ending the game in time.

use super::ending::Ending;
use crate::puzzle::plan::Plan;

pub struct Finish;

impl Ending for Finish {
    const TITLE: &str = "Finish in time";
    const LESSON: &str = "finishing";
    const PLAN: Plan = Plan::CashIn;
    const OTHERWISE: &str = "keeps its seeds at home, and plays for the sweep";
}
