//! Win, or draw, by keeping seeds at home for the sweep.

use super::ending;
use crate::explain::ending::{Playout, waiting_moves};
use crate::explain::turn::captured;
use crate::puzzle::Attempt;
use crate::rules::Sowing;

pub struct Hoard;

impl ending::Ending for Hoard {
    const TITLE: &str = "Hoard your seeds";
    const LESSON: &str = "hoarding";
    const PLAN: &str = "by keeping seeds at home";
    const IDEA: &str = "Seeds still on your side at the end are yours. Make waiting moves, sowings that keep every seed in your own \
         pits, so that they run out first.";

    fn vet(start: &Attempt) -> Result<(), String> {
        if let Some(right) = start.right_sowings().into_iter().find(ending::lets_go) {
            return Err(format!("pit {} is a right answer, and it does not keep its seeds at home", right.pit()));
        }
        Ok(())
    }

    fn is_worth_keeping(start: &Attempt) -> bool {
        // The sweep must be what wins it, not a capture on the way.
        let sweep_decides = |solution: Attempt| {
            let swept = Playout::after(solution.played(), start.oracle).swept(start.learner());
            swept >= 3 && solution.own_sowings().all(|sowing| captured(sowing) == 0)
        };
        // And counting the waiting moves must show it.
        let outwaits = |right: &Sowing| {
            waiting_moves(right.after().row(right.side())) >= waiting_moves(right.after().row(right.side().other()))
        };
        start.right_sowings().iter().all(outwaits) && ending::is_worth_keeping(start) && sweep_decides(start.solution())
    }
}
