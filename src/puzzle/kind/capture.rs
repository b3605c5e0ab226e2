//! Make the biggest capture that one turn can.

use super::{KindRules, taking};
use crate::explain::english::Explanation;
use crate::explain::fact::landing::goes_round;
use crate::explain::fact::turn::{captured, most, most_from};
use crate::explain::reason::Aim;
use crate::puzzle::{Attempt, Refutation};
use crate::rules::{Position, Sowing};
use crate::solver::Oracle;

pub struct Capture;

impl KindRules for Capture {
    fn title(&self) -> &'static str {
        "Make the capture"
    }

    fn lesson(&self) -> &'static str {
        "chain-capture"
    }

    fn target(&self, start: &Position, _: &dyn Oracle) -> Result<u8, String> {
        Some(most(start, captured)).filter(|&most| most > 0).ok_or_else(|| "no turn captures anything".into())
    }

    fn goal(&self, attempt: &Attempt) -> String {
        format!("Capture {} seeds in this turn, counting your own last seed.", attempt.target)
    }

    fn meets_goal(&self, attempt: &Attempt, sowing: &Sowing) -> bool {
        most_from(sowing, captured) >= attempt.target
    }

    fn is_reached(&self, attempt: &Attempt) -> bool {
        taking::is_reached(attempt)
    }

    fn idea(&self, _: &Attempt) -> &'static str {
        "Your last seed must land in an empty pit of yours that faces their seeds, and extra moves can prepare either \
         that pit or the one you sow."
    }

    fn clue(&self, attempt: &Attempt, _: &Sowing) -> String {
        taking::clue(attempt)
    }

    fn refute(&self, attempt: &Attempt, wrong: &Sowing) -> Option<Refutation> {
        Some(taking::refute(attempt, wrong, captured, Aim::Capture))
    }

    fn why_it_works(&self, solved: &Attempt) -> Explanation {
        taking::why_it_works(solved)
    }

    fn is_promising(&self, start: &Position) -> bool {
        most(start, captured) >= 3
    }

    fn is_worth_keeping(&self, start: &Attempt) -> bool {
        let solution = start.solution();
        solution.played().len() <= 7 && !solution.played().last().is_some_and(goes_round)
    }
}
