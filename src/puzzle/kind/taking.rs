//! What `capture`, `lap` and the second half of `trap` share: a turn that must end in a capture.

use crate::explain::english::Explanation;
use crate::explain::english::sowing::{capture_counted, journey};
use crate::explain::english::words::{capitalised, count, list};
use crate::explain::fact::chain::Preparation;
use crate::explain::fact::landing::goes_round;
use crate::explain::fact::turn::Turn;
use crate::explain::reason::{Aim, Idea};
use crate::puzzle::{Attempt, Refutation};
use crate::rules::Sowing;

/// The size of a sowing's capture, if it is of the sort that counts.
pub type Prize = fn(&Sowing) -> u8;

pub fn is_reached(attempt: &Attempt) -> bool {
    attempt.own_sowings().any(|sowing| sowing.taking().is_some())
}

pub fn clue(attempt: &Attempt) -> String {
    let plan = attempt.plan();
    let Some(capture) = plan.last().taking() else { return String::new() };
    let when = match plan.sowings().len() - 1 {
        0 => "at once".to_owned(),
        extra => format!("after {}", count(extra as i64, "extra move")),
    };
    let way = if goes_round(&plan.last()) { "go round the board" } else { "stay on your side" };
    format!(
        "Aim to capture {} from their pit {}, {when}: the sowing must {way} and end in your pit {}.",
        capture.banked(),
        capture.landing.opposite(),
        capture.landing
    )
}

pub fn refute(attempt: &Attempt, wrong: &Sowing, prize: Prize, aim: Aim) -> Refutation {
    let turn = Turn::with_most(*wrong, prize);
    let gets = prize(&turn.last());
    Refutation::short_of(attempt, aim, turn, gets)
}

/// How the learner's last turn came to capture, and how the capture is counted.
pub fn why_it_works(solved: &Attempt) -> Explanation {
    let played = solved.played();
    let begins = played.iter().rposition(|sowing| sowing.side() != solved.learner()).map_or(0, |theirs| theirs + 1);
    let turn = Turn::of(&played[begins..]);
    let (pits, last) = (turn.pits(), turn.last());
    let extra = &pits[..pits.len() - 1];
    let strike = format!("{}, capturing {}", journey(&turn), turn.captured());
    let summary = match (extra.len(), Preparation::of(&turn)) {
        (0, _) => format!("{}.", capitalised(&strike)),
        (1, Some(step)) => format!("You {} by an extra move, then {strike}.", step.clause()),
        (_, Some(step)) => format!("You {} by extra moves, then {strike}.", step.clause()),
        (moves, None) => format!("You first take {} at no cost, then {strike}.", count(moves as i64, "extra move")),
    };
    let extra_moves = match extra {
        [] => None,
        [pit] => Some(format!("Pit {pit} earns the extra move.")),
        pits => Some(format!("Pits {} each earn an extra move.", list(pits, "and"))),
    };
    let idea = match extra {
        _ if goes_round(&last) => Idea::Lap,
        [] => Idea::Capture,
        _ => Idea::PreparedCapture,
    };
    Explanation::new(idea, summary, extra_moves.into_iter().chain(capture_counted(&last)))
}
