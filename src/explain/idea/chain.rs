//! Extra moves bank more than a turn that ends at once.

use super::about::{About, WITH_CAPTURES};
use super::{capture, prepared_capture};
use crate::explain::account::{Account, Event, Prize, What};
use crate::explain::case::{Case, Finding, Shortfall};
use crate::explain::clause::{Clause, UNSAID, Wordings};
use crate::explain::fact::chain::{ready_pits, spoiled_pits};
use crate::explain::fact::turn::{Turn, most_from};
use crate::rules::{Pit, Sowing};

pub const ABOUT: About = About {
    name: "chain",
    title: "Making a chain",
    lesson: "chains",
    comes_up_under: WITH_CAPTURES,
    question: &["Does one of your pits end in your store?"],
};

/// The right chain that no turn from the wrong pit banks as much as, and what that accounts for.
pub fn missed<'a>(case: &Case<'a>) -> Option<(&'a Account, i32)> {
    let gap =
        i32::from(case.least(|right| right.turn.banked())) - i32::from(most_from(&case.wrong.first(), Sowing::banked));
    (gap > 0 && case.all(|right| right.first().is_extra_move())).then_some(())?;
    // What the chain gains may all go again in the reply.
    let price = case.most(|right| right.allows(Prize::Bank)).saturating_sub(case.wrong.allows(Prize::Bank));
    Some((case.better_by(|right| right.turn.banked()), gap - i32::from(price)))
}

pub fn merit(right: &Account, wrong: &Account) -> Vec<Clause> {
    let banks = Event::banks(right.own());
    match Event::captures(right.own()).filter(|_| right.turn.captured() > wrong.turn.captured()) {
        Some(capture) => {
            vec![
                banks.point(UNSAID),
                capture.detail(match wrong.turn.captured() {
                    0 => &["ends in a capture of {prey}", "captures"],
                    _ => &["ends in a bigger capture, of {prey}", "captures more"],
                }),
            ]
        }
        None => vec![banks.point(&["banks {seeds}", "banks more"])],
    }
}

pub fn find(case: &Case) -> Option<Finding> {
    let (better, weight) = missed(case).filter(|_| !case.wrong.first().is_extra_move())?;
    let short = Shortfall { wrong: &case.wrong.turn, plan: &better.turn, rights: &case.right_sowings() };
    Finding::of(weight, falls_short(&short), merit(better, case.wrong))
}

/// Why a sowing that ends the turn banks less than the plan.
pub fn falls_short(short: &Shortfall) -> Vec<Clause> {
    let (wrong, plan) = (short.wrong.first(), short.plan.sowings());
    let more = |wordings| Event::banks(plan).point(wordings);
    let lands = |wordings| Event::lands(&[wrong]).detail(wordings);
    if !plan[0].is_extra_move() {
        return match short.plan.captured() > short.wrong.captured() {
            true => capture::falls_short(short),
            false if wrong.banked() == 0 => {
                vec![lands(&["stops in {place}, short of {your} store,"]), more(&["which another pit reaches"])]
            }
            false => vec![lands(&["ends in {place},"]), more(&["and banks less than another pit would"])],
        };
    }
    let later = plan.iter().position(|planned| planned.pit() == wrong.pit()).map(|at| &plan[..=at]);
    // The capture is what the chain is for only if it is most of what the wrong pit falls short by.
    let (captured, banked) = (short.plan.captured().saturating_sub(short.wrong.captured()), short.plan.banked());
    let is_the_point = short.plan.last().pit() == wrong.pit() || 2 * captured >= banked.saturating_sub(wrong.banked());
    let told = match later.map(|line| (line, line[line.len() - 1])) {
        _ if wrong.after().is_over() => {
            vec![Event::on(&[wrong], What::Ends).detail(&["ends the game with a ready pit unused"])]
        }
        Some((line, planned)) if planned.is_extra_move() => vec![Event::lands(line).detail(&[
            "is not ready yet and ends {your} turn, though extra moves could first bring it to the {count} it needs",
            "ends {your} turn, though extra moves could first make it ready",
            "is not ready yet",
        ])],
        Some((line, planned)) if planned.taking().is_some() && wrong.taking().is_some() => {
            vec![Event::lands(line).detail(&[
                "captures at once and ends {your} turn, though it can still capture after the extra moves",
                "captures before the extra moves are taken",
            ])]
        }
        _ => prepared_capture::too_soon(wrong, short.plan).filter(|_| is_the_point).unwrap_or_else(|| unused(short)),
    };
    told.into_iter().chain([more(UNSAID)]).collect()
}

/// The turn ends while some pit is ready.
fn unused(short: &Shortfall) -> Vec<Clause> {
    let (wrong, ready) = (short.wrong.first(), ready_pits(&short.wrong.first().before()));
    let is_secret = ready.iter().all(|&pit| short.rights.iter().any(|right| right.pit() == pit));
    let is_beside = |pit: Pit| ready.iter().any(|&it| pit.cmp(&wrong.pit()) == it.cmp(&wrong.pit()));
    let has_a_rival = wrong.before().legal_pits().any(|pit| !ready.contains(&pit) && is_beside(pit));
    let ends = match Event::captures(&[wrong]) {
        Some(capture) => {
            capture.detail(&["captures {prey}, but that ends {your} turn", "captures, but that ends {your} turn"])
        }
        None => Event::lands(&[wrong]).detail(&["ends {your} turn"]),
    };
    let wordings: Wordings = match is_secret {
        // To name the ready pits would be to name the answer, and so would a direction in which there is no other.
        false => &[", though {you} have ready pits to sow first", ", with extra moves unused"],
        true if !has_a_rival => {
            &[", though another pit ends in {your} store for an extra move", ", with an extra move unused"]
        }
        true if ready.iter().all(|&pit| pit > wrong.pit()) => {
            &[", though a pit nearer {your} store is ready for an extra move", ", with an extra move unused"]
        }
        true if ready.iter().all(|&pit| pit < wrong.pit()) => {
            &[", though a pit further from {your} store is ready for an extra move", ", with an extra move unused"]
        }
        true => &[", though pits on both sides of it are ready for an extra move", ", with an extra move unused"],
    };
    let capture = Event::captures(short.plan.sowings()).filter(|_| short.plan.captured() > short.wrong.captured());
    let then = capture
        .map(|capture| capture.aside(&[", with a capture of {prey} to follow", ", with a capture to follow", ""]));
    [ends, Event::on(&[wrong], What::WereReady(ready)).detail(wordings)].into_iter().chain(then).collect()
}

/// Where to look for `plan`, the rest of a turn that banks the most.
pub fn clue(plan: &Turn) -> Vec<Clause> {
    let (own, first, ready) = (plan.sowings(), plan.first(), ready_pits(&plan.first().before()));
    let look: Wordings = match ready.len() {
        _ if first.is_empty_capture() => &["look for an empty capture that does it"],
        _ if first.capture().is_some() => &["look for a capture that does it"],
        _ if own.len() == 1 => &["it only has to reach your store, not end there"],
        1 => &["see which pit each extra move makes ready"],
        2 if ready[1] == first.pit() => &["{pits} are ready, so see which would spoil the other"],
        _ => &[
            "{pits} are ready, so count the extra moves that each leads to",
            "count the extra moves that each ready pit leads to",
        ],
    };
    let capture = Event::captures(own).filter(|_| own.len() > 1);
    let need: Wordings = match own.len() {
        1 => &["one sowing banks the {seeds} you need:"],
        // There is no room for the length of the chain as well as three pits.
        _ if capture.is_none() && ready.len() == 3 => &["you can bank the {seeds} you need:"],
        _ => &["you can bank the {seeds} you need with {extra}:"],
    };
    let look = match capture {
        Some(capture) => capture.detail(&["end the chain by capturing {prey}"]),
        None if ready.len() == 1 && own.len() > 2 => {
            Event::sows(&own[..2]).detail(&["see how the first can make {last} ready"])
        }
        None => Event::on(&[first], What::WereReady(ready)).detail(look),
    };
    vec![Event::banks(own).subject(need), look]
}

/// What makes a whole chain work.
pub fn praise(turn: &Turn) -> Vec<Clause> {
    let (own, side) = (turn.sowings(), turn.first().side());
    let is_at_once = turn.first().before().sow(turn.last().pit()).is_ok_and(|it| it.taking() == turn.last().taking());
    // A small capture is not what the chain is for.
    let is_prepared = turn.captured() > 0 && own.len() > 1 && !is_at_once;
    if is_prepared && 3 * turn.captured() > 2 * turn.banked() {
        return prepared_capture::praise(turn);
    }
    let total = || match Event::captures(own) {
        Some(capture) => capture.aside(&[", and the chain ends in a capture of {size}", ""]),
        None => Event::banks(own).aside(&[", and the chain banks {seeds}", ""]),
    };
    let spoiler = |(at, sowing): (usize, &Sowing)| {
        (turn.first().before().seeds(side, sowing.pit()) > 0).then_some(())?;
        let comes_later = |other: &Sowing| own[at..].iter().any(|later| later.pit() == other.pit());
        let other =
            sowing.before().sowings().rfind(|it| comes_later(it) && spoiled_pits(it).contains(&sowing.pit()))?;
        let spoils = Event::holds(&[&own[..at], &[other]].concat(), side, sowing.pit());
        Some(vec![spoils.detail(&["you sow {place} before {last} can spoil its extra move"]), total()])
    };
    let made_ready = |(at, sowing): (usize, &Sowing)| {
        let is_new = sowing.is_extra_move() && !ready_pits(&turn.first().before()).contains(&sowing.pit());
        let wordings =
            &["pit {number} ends in your store, and the chain brings {last} to {count}, ready for another extra move"];
        is_new.then(|| vec![Event::lands(&own[..=at]).detail(wordings)])
    };
    let steps = || own.iter().enumerate();
    let prepared = || is_prepared.then(|| prepared_capture::praise(turn));
    steps().find_map(spoiler).or_else(prepared).or_else(|| steps().find_map(made_ready)).unwrap_or_else(|| {
        vec![
            Event::banks(own)
                .detail(&["you take the extra moves first and keep {last} for the end, which banks {seeds} in all"]),
        ]
    })
}
