//! Puzzles for the empty capture and for avalanche.

use super::games::{self, MARGINS};
use super::quota::Quota;
use crate::exercise::Attempt;
use crate::explain::fact::turn::most;
use crate::puzzle::{Kind, fairness};
use crate::rules::{Position, RuleSet, Sowing};
use crate::solver::Solver;

/// No values are stored for these puzzles, so each is solved while the learner waits.
const MOST_SEEDS: u8 = 22;
const MOST_SEEDS_IN_AN_ENDING_OF_RELAYS: u8 = 12;

/// For any one pit at the start, wrong pits included, since each must be followed to be ruled out.
const MOST_RELAYS: usize = 5;

/// How many of each kind a rule set's bank has. The empty capture changes endings often, and the rest seldom.
pub fn shares(rules: RuleSet) -> &'static [(Kind, usize)] {
    use Kind::*;
    match rules {
        RuleSet::Standard => &[
            (Chain, 440),
            (Avoid, 440),
            (Capture, 440),
            (Lap, 440),
            (Trap, 440),
            (Hoard, 440),
            (Finish, 440),
            (Best, 600),
            (Shape, 440),
            (BigPit, 440),
        ],
        RuleSet::EmptyCapture => {
            &[(Chain, 40), (Avoid, 130), (Capture, 60), (Lap, 20), (Trap, 20), (Hoard, 190), (Finish, 190)]
        }
        RuleSet::Avalanche => &[(Chain, 330), (Hoard, 150), (Finish, 135)],
    }
}

/// The positions of one game that are worth trying.
pub fn positions(
    rules: RuleSet,
    (seed, kind, game): (u64, Kind, u64),
    quota: &Quota,
    solver: &Solver,
) -> impl Iterator<Item = Position> {
    // A game of avalanche is nearly always decided before its ending, which must then be opened again.
    let is_reopened = rules.has_relays() && kind.is_ending();
    let most_seeds = if is_reopened { MOST_SEEDS_IN_AN_ENDING_OF_RELAYS } else { MOST_SEEDS };
    let can_be_followed = move |position: &Position| {
        let most_relays = || position.sowings().map(|sowing| sowing.relays()).max().unwrap_or(0);
        position.seeds_in_play() <= most_seeds && (!rules.has_relays() || (1..=MOST_RELAYS).contains(&most_relays()))
    };
    let margin = MARGINS[game as usize % MARGINS.len()];
    games::all_positions(rules, seed, kind, game).into_iter().filter(can_be_followed).filter_map(move |position| {
        match is_reopened {
            true => quota.wants_position(&position).then(|| games::with_margin(&position, margin, solver))?,
            false => (games::is_open(&position) && games::is_close(&position)).then_some(position),
        }
    })
}

/// Under the empty capture, whether the rule changes the answer: no right first pit is a best one in the standard game.
/// A chain nearly always begins alike in both, so there the goal must be out of the standard game's reach.
pub fn needs_its_rules(kind: Kind, start: &Attempt) -> bool {
    let usual = start.position().with_rules(RuleSet::Standard);
    let differs = || {
        let right = start.right_sowings();
        start.oracle.best_sowings(&usual).iter().all(|best| right.iter().all(|it| it.pit() != best.pit()))
    };
    let has_empty_capture = || start.position().sowings().any(|sowing| sowing.is_empty_capture());
    match kind {
        _ if start.position().rules() != RuleSet::EmptyCapture => true,
        Kind::Chain => {
            let has_choice = |last: Attempt| last.right_sowings().len() < last.position().legal_pits().count();
            most(&usual, Sowing::banked) < start.target()
                && start.main_line().filter(|attempt| !attempt.is_solved()).last().is_some_and(has_choice)
        }
        // The rule must be there to see, and not only deep in the solver's line.
        Kind::Avoid => start.solution().played().iter().any(Sowing::is_empty_capture) && differs(),
        Kind::Hoard | Kind::Finish => has_empty_capture() && fairness::vet(kind, start).is_ok() && differs(),
        _ => fairness::vet(kind, start).is_ok() && differs(),
    }
}
