//! Win, or draw, by giving seeds up or ending the game in time.

use super::ending;
use crate::explain::landing::{is_quiet, seeds_given};
use crate::puzzle::Attempt;
use crate::rules::Sowing;

pub struct Finish;

impl ending::Ending for Finish {
    const TITLE: &str = "Finish in time";
    const LESSON: &str = "finishing";
    const PLAN: &str = "by giving seeds up or ending the game in time";
    const IDEA: &str = "Waiting does not always pay: seeds kept at home can be captured, or forced out later. Seeds that you give \
         them also change what their pits can do.";

    fn vet(start: &Attempt) -> Result<(), String> {
        if let Some(right) = start.right_sowings().into_iter().find(|sowing| !ending::lets_go(sowing)) {
            return Err(format!("pit {} is a right answer, and it keeps its seeds at home", right.pit()));
        }
        Ok(())
    }

    fn is_worth_keeping(start: &Attempt) -> bool {
        // An extra move or a capture would be played for its own sake, and teach nothing about endings.
        let gives_seeds_up = |sowing: &Sowing| is_quiet(sowing) && seeds_given(sowing) > 0;
        // It is won by what reaches the store, and takes more than one sowing.
        let banks_it = |solution: Attempt| {
            let swept = solution.played().last().and_then(Sowing::sweep).map_or(0, |sweep| sweep[start.learner()]);
            swept == 0 && solution.own_sowings().count() >= 2
        };
        start.right_sowings().iter().all(gives_seeds_up)
            && ending::is_worth_keeping(start)
            && banks_it(start.solution())
    }
}
