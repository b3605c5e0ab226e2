//! Capture with a sowing that goes round the board.

use super::{KindRules, taking};
use crate::explain::english::Explanation;
use crate::explain::fact::landing::goes_round;
use crate::explain::fact::turn::{captured, most, most_from};
use crate::explain::reason::Aim;
use crate::puzzle::{Attempt, Refutation};
use crate::rules::{Position, Sowing};
use crate::solver::Oracle;

/// The hardest laps build pit 6 up with one extra move from each other pit, and then some.
const MOST_SOWINGS: usize = 9;

pub struct Lap;

fn captured_by_lap(sowing: &Sowing) -> u8 {
    if goes_round(sowing) { captured(sowing) } else { 0 }
}

impl KindRules for Lap {
    fn title(&self) -> &'static str {
        "Round the board"
    }

    fn lesson(&self) -> &'static str {
        "round-the-board"
    }

    fn target(&self, start: &Position, _: &dyn Oracle) -> Result<u8, String> {
        let most = Some(most(start, captured_by_lap)).filter(|&most| most > 0);
        most.ok_or_else(|| "no turn captures by going round the board".into())
    }

    fn goal(&self, attempt: &Attempt) -> String {
        format!("Go round the board to capture {} seeds in this turn, counting your own last seed.", attempt.target)
    }

    fn meets_goal(&self, attempt: &Attempt, sowing: &Sowing) -> bool {
        most_from(sowing, captured_by_lap) >= attempt.target
    }

    fn is_reached(&self, attempt: &Attempt) -> bool {
        taking::is_reached(attempt)
    }

    fn idea(&self, _: &Attempt) -> &'static str {
        "Going round, 13 seeds end in the pit they left, 12 one pit before it, and so on; an extra move first can change \
         the count."
    }

    fn clue(&self, attempt: &Attempt, _: &Sowing) -> String {
        taking::clue(attempt)
    }

    fn refute(&self, attempt: &Attempt, wrong: &Sowing) -> Option<Refutation> {
        Some(taking::refute(attempt, wrong, captured_by_lap, Aim::LapCapture))
    }

    fn why_it_works(&self, solved: &Attempt) -> Explanation {
        taking::why_it_works(solved)
    }

    fn is_promising(&self, start: &Position) -> bool {
        start.row(start.mover()).iter().any(|&seeds| seeds >= 6) && most(start, captured_by_lap) >= 3
    }

    fn is_worth_keeping(&self, start: &Attempt) -> bool {
        // With a bigger capture to be had the plain way, only a solver could prefer the lap.
        start.sowings_to_go() <= MOST_SOWINGS && start.target == most(&start.position(), captured)
    }
}
