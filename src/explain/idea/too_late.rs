//! The game goes on to a loss, when it could have been ended.

use super::about::{ANY_RULES, About};
use super::transfers::{END_IN_SIGHT, LOST, biggest, total};
use crate::explain::account::{Account, Event, What};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::{UNSAID, Wordings};
use crate::explain::fact::turn::Turn;

pub const ABOUT: About = About {
    name: "too-late",
    title: "Ending the game too late",
    lesson: "finishing",
    comes_up_under: ANY_RULES,
    question: &["Could you end the game while you still hold enough?"],
};

pub fn find(case: &Case) -> Option<Finding> {
    let (wrong, better) = (case.wrong, case.better());
    let turn = case.most(|right| right.line.last_turn_of_game().unwrap_or(usize::MAX));
    let loss = biggest(wrong, LOST).filter(|loss| turn <= END_IN_SIGHT && loss.turn > turn)?;
    let ends_it_itself = |it: &Account| it.line.last_turn_of_game().is_some_and(|turn| turn % 2 == 0);
    case.all(|right| ends_it_itself(right) && total(right, LOST) == 0).then_some(())?;
    let loses = wrong.event(loss)?;
    let drags: Wordings = match loses.what {
        What::Spills { .. } => &[
            "lets the game go on until, with best play, {you} have to open {sown}",
            "plays on until {you} have to give",
        ],
        _ if loss.turn == 1 => &[
            "lets the game go on, and {attacker} can capture {prey}",
            "plays on, and {they} can capture {prey}",
            "plays on and allows a capture",
        ],
        _ => &["lets the game go on until, with best play, {they} make a capture", "plays on and loses seeds"],
    };
    let can_end =
        |reply: &Turn| reply.after().is_over() || Turn::all(&reply.after()).iter().any(|it| it.after().is_over());
    let is_sure = Turn::all(&better.after()).iter().all(can_end);
    let ends = if is_sure { Event::forced } else { Event::on }(better.line.sowings(), What::Ends);
    let wordings: Wordings = match (ends.turn(), ends.is_forced()) {
        (0, _) => &["ends the game in time"],
        (_, true) => &["lets {to_you} end the game next turn, whatever {they} reply", "can end it next turn"],
        (_, false) => &["ends the game next turn, with best play", "heads for the end"],
    };
    let ends_by_a_capture = |right: &Account| right.after().is_over() && right.turn.captured() > 0;
    let is_missed = wrong.turn.captured() == 0 && loss.turn > 1 && case.all(ends_by_a_capture);
    let mut fault = match Event::captures(better.own()).filter(|_| is_missed) {
        Some(capture) => {
            vec![capture.detail(&["passes up the capture of {prey}, which would end the game"]), loses.detail(UNSAID)]
        }
        // A loss further on is only the solver's line, while an end that nothing can stop is there to see.
        None if loss.turn > 1 && is_sure && case.rights.len() == 1 => {
            let in_time: Wordings = match ends.turn() {
                0 => &["lets the game go on to a loss, when {you} could end it now", "plays on to a loss"],
                _ => &[
                    "lets the game go on, when {you} could end it next turn whatever {they} reply",
                    "plays on to a loss",
                ],
            };
            vec![ends.clone().detail(in_time), loses.detail(UNSAID)]
        }
        None => vec![loses.detail(drags)],
    };
    fault.push(ends.clone().point(UNSAID));
    Finding::of(case.gap(|it| -total(it, LOST)), fault, vec![ends.point(wordings)])
}
