//! A quiet move after which a capture cannot be stopped; then the capture.

use super::rules::KindRules;
use crate::exercise::{Attempt, Goal, trapped};
use crate::explain::fact::turn::{Turn, captured, most};
use crate::puzzle::mark::Mark;
use crate::rules::{Position, Sowing};
use crate::solver::Oracle;

const SMALLEST_IN_BANK: u8 = 3;

pub struct Trap;

impl KindRules for Trap {
    fn title(&self) -> &'static str {
        "Set the trap"
    }

    fn lesson(&self) -> &'static str {
        "traps"
    }

    fn goal(&self, start: &Position, _: &dyn Oracle) -> Result<Goal, String> {
        let most = start.sowings().map(|sowing| trapped(&sowing)).max().filter(|&most| most > 0);
        most.map(Goal::Trap).ok_or_else(|| "no quiet move leaves a capture that cannot be stopped".into())
    }

    fn is_promising(&self, start: &Position) -> bool {
        let best = start.sowings().map(|sowing| trapped(&sowing)).max().unwrap_or(0);
        best >= SMALLEST_IN_BANK && best > most(start, captured)
    }

    fn is_worth_keeping(&self, start: &Attempt) -> bool {
        // A person must be able to go through every defence.
        let is_countable = |setting: &Sowing| (2..=10).contains(&Turn::all(&setting.after()).len());
        start.position().legal_pits().count() >= 3
            && start.right_sowings().iter().all(is_countable)
            && start.solution().own_sowings().count() <= 4
    }

    fn marks(&self, start: &Attempt) -> Vec<Mark> {
        Vec::from_iter((start.target() == SMALLEST_IN_BANK).then_some(Mark::SmallPrize))
    }
}
