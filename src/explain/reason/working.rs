//! The counting behind a goal that has been met, for those who ask why. Each item is a sentence.

use super::course;
use crate::explain::account::{Event, Prize, What};
use crate::explain::clause::{Clause, Wordings};
use crate::explain::fact::landing::goes_round;
use crate::explain::fact::threat::Threat;
use crate::explain::fact::trap::{Outcome, outcome};
use crate::rules::{Pit, Place, RuleSet, Sowing, Turn};

pub fn of_a_chain(turn: &Turn) -> Vec<Clause> {
    let (own, last) = (turn.sowings(), turn.last());
    let how: Wordings = match last.banked() {
        _ if last.last() == Place::Store(last.side()) => &["every sowing ends in your store"],
        _ if last.is_empty_capture() => &["each ends in your store but the last, an empty capture"],
        0 => &["each ends in your store but the last"],
        _ if last.relays() > 0 => &["each ends in your store but the last, which passes it"],
        _ => &["each ends in your store but the last, which drops a seed there in passing"],
    };
    let captures = |capture: Event| capture.detail(&["each ends in your store but the last, which captures {size}"]);
    let ends = Event::captures(own).map_or_else(|| Event::lands(own).detail(how), captures);
    vec![Event::banks(own).detail(&["{order} bank {seeds}:"]), ends]
}

pub fn of_a_capture(turn: &Turn) -> Vec<Vec<Clause>> {
    let (own, last) = (turn.sowings(), turn.last());
    let extra_moves = (own.len() > 1).then(|| {
        Event::lands(&own[..own.len() - 1]).detail(match own.len() {
            2 => &["{first} earns the extra move"],
            _ => &["pits {each} each earn an extra move"],
        })
    });
    let sum: Wordings = match turn.taken() {
        _ if !goes_round(&last) => &["you take the {robbed} in {place} and your own last seed: {size} in all"],
        1 => &["you take the {robbed} in {place} (just dropped there) and your own last seed: {size} in all"],
        _ => &["you take the {robbed} in {place} (one just dropped there) and your own last seed: {size} in all"],
    };
    let counted = Event::captures(own).map(|capture| capture.detail(sum));
    extra_moves.into_iter().chain(counted).map(|clause| vec![clause]).collect()
}

/// For a turn after which they capture nothing.
pub fn of_a_defence(threat: &Threat, turn: &Turn) -> [Vec<Clause>; 2] {
    [course::told(&["they meant to"], threat.turn.sowings()), is_safe(turn)]
}

pub fn is_safe(turn: &Turn) -> Vec<Clause> {
    let safe = Event::forced(turn.sowings(), What::Leaves { prize: Prize::Capture, most: 0 });
    let wordings: Wordings = match turn.first().rules() {
        RuleSet::Standard => &["after {order}, no turn of theirs captures"],
        _ => &["after {order}, no turn of theirs captures a seed of yours"],
    };
    vec![safe.detail(wordings)]
}

/// What is left to the trapper after each way of beginning the defence. Those that come to the same are told together.
pub fn of_a_trap(setting: Sowing) -> Vec<Vec<Clause>> {
    let mut outcomes: Vec<(Vec<Pit>, Outcome)> = Vec::new();
    for first in setting.after().sowings() {
        let outcome = outcome(first);
        match outcomes.iter_mut().find(|(_, known)| *known == outcome) {
            Some((starts, _)) => starts.push(first.pit()),
            None => outcomes.push((vec![first.pit()], outcome)),
        }
    }
    let told = |(starts, (prey, least))| {
        let answer = Event::forced(&[setting], What::Answers { starts, prey: Vec::from_iter(prey), least });
        vec![answer.detail(&["if they start with pit {starts}, you have a capture of at least {seeds} from {pits}"])]
    };
    outcomes.into_iter().map(told).collect()
}
