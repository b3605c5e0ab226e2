//! What `capture`, `lap` and the second half of `trap` share: a turn that must end in a capture.

use super::Refutation;
use crate::explain::chain::{Preparation, capture_counted, extra_move};
use crate::explain::landing::why_it_captures;
use crate::explain::turn::Turn;
use crate::explain::words::{count, list};
use crate::puzzle::Attempt;
use crate::rules::Sowing;

/// The size of a sowing's capture, if it is of the sort that counts.
pub type Prize = fn(&Sowing) -> u8;

pub fn is_reached(attempt: &Attempt) -> bool {
    attempt.own_sowings().any(|sowing| sowing.capture().is_some())
}

pub fn clue(attempt: &Attempt) -> String {
    let solution = attempt.solution();
    let rest = &solution.played()[attempt.played().len()..];
    let Some(capture) = rest.last().and_then(Sowing::capture) else { return String::new() };
    let aim = format!(
        "Aim at their pit {}: your last seed must land in your pit {}.",
        capture.landing.opposite(),
        capture.landing
    );
    match rest.len() - 1 {
        0 => aim,
        extra => format!("{aim} Prepare it with {}.", count(extra as i64, "extra move")),
    }
}

/// `sort` is how the captures that count are called: "capture", or "capture by a lap".
pub fn refute(attempt: &Attempt, wrong: &Sowing, prize: Prize, sort: &str) -> Refutation {
    let turn = Turn::with_most(*wrong, prize);
    let target = attempt.target;
    let why = match (wrong.is_extra_move(), prize(&turn.last())) {
        (true, 0) => format!("{}. After it there is no {sort} to be had.", extra_move(wrong)),
        (true, most) => format!("{}. After it the biggest {sort} is {most}, not {target}.", extra_move(wrong)),
        (false, 0) if wrong.capture().is_some() => {
            format!("{} But it does not go round the board.", why_it_captures(wrong))
        }
        (false, 0) => why_it_captures(wrong),
        (false, _) => format!("{} There are {target} to be had.", why_it_captures(wrong)),
    };
    Refutation::by_reply(why, turn, attempt.oracle)
}

/// How the learner's last turn came to capture, and how the capture is counted.
pub fn why_it_works(solved: &Attempt) -> String {
    let played = solved.played();
    let begins = played.iter().rposition(|sowing| sowing.side() != solved.learner()).map_or(0, |theirs| theirs + 1);
    let turn = Turn::of(&played[begins..]);
    let pits = turn.pits();
    let extra_moves = match &pits[..pits.len() - 1] {
        [] => None,
        [pit] => Some(format!("Pit {pit} earns an extra move.")),
        earlier => Some(format!("Pits {} each earn an extra move.", list(earlier, "and"))),
    };
    let parts = [extra_moves, Preparation::of(&turn).map(Preparation::sentence), capture_counted(&turn.last())];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
