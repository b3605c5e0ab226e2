//! A threat that no reply escapes.

use std::mem::discriminant;

use super::about::{About, WITH_CAPTURES};
use crate::explain::account::{Account, Event, Prize, What};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::{UNSAID, Wordings, fullest_if};
use crate::explain::fact::holding::transfer;
use crate::explain::fact::threat::Threat;
use crate::explain::fact::trap::targets;
use crate::explain::fact::turn::Turn;
use crate::explain::perfect::Transfer;
use crate::rules::{Pit, Sowing};

pub const ABOUT: About = About {
    name: "trap",
    title: "Setting a trap",
    lesson: "traps",
    comes_up_under: WITH_CAPTURES,
    question: &["Can you make a threat that they cannot escape?"],
};

/// In an ending a threat works as well if it can only be met by a gift.
pub fn prize(case: &Case) -> Prize {
    if case.is_ending() { Prize::Gain } else { Prize::Capture }
}

/// The finding, and the seeds in the fullest pit at stake.
pub fn missed(case: &Case) -> Option<(Finding, u8)> {
    let (wrong, prize) = (case.wrong, prize(case));
    let sets = |turn: &Turn| i32::from(prize.conceded_in(&turn.after()));
    let better = case.better_by(|right| sets(&right.turn));
    let gets = Turn::all_from(wrong.first()).iter().map(sets).max()?;
    // A small trap is no reason against a turn that gains more at once.
    let head_start = match case.is_ending() {
        true => wrong.turn.taken().saturating_sub(case.least(|right| right.turn.taken())),
        false => wrong.turn.banked().saturating_sub(case.least(|right| right.turn.banked())),
    };
    let weight = Some(case.least(|right| sets(&right.turn)) - gets - i32::from(head_start)).filter(|&it| it > 0)?;
    // Nor is it the point of a turn that itself makes a bigger capture.
    (case.gap(|it| it.turn.captured().into()) <= sets(&better.turn)).then_some(())?;
    let secures = Event::secures(better.own(), prize);
    // It is no reason unless perfect play makes the capture, and comes out of the exchange ahead.
    let is_sprung = better.line.turn(TURNS_TO_ANSWER_A_THREAT).is_some_and(|next| next.captured() > 0);
    let falls = (gets == 0 && is_sprung && case.gap_in_captures() > 0).then(|| one_falls(better.own())).flatten();
    let Some((falls, seeds)) = falls else {
        return case.is_ending().then(|| costly_threat(case, better, secures, weight))?;
    };
    let misses =
        falls.clone().detail(&["misses a trap, in which every reply lets {to_you} capture {pits}", "misses it"]);
    let sets = falls.detail(&["sets a trap, in which every reply lets {to_you} capture {pits}", "sets it"]);
    Some((Finding::of(weight, vec![misses, secures.clone().point(UNSAID)], vec![sets, secures.point(UNSAID)])?, seeds))
}

/// In an ending, a threat that they can meet only by losing seeds in some other way.
fn costly_threat(case: &Case, better: &Account, secures: Event, weight: i32) -> Option<(Finding, u8)> {
    let (wrong, threat) = (case.wrong, Threat::by(case.side(), &better.after())?);
    // With one legal pit they would give the same, threat or no threat.
    (better.after().legal_pits().count() > 1).then_some(())?;
    // Nor does a threat matter if it only makes them sow what they would sow anyway.
    (wrong.line.turn(1).map(|reply| reply.pits()) != better.line.turn(1).map(|reply| reply.pits())).then_some(())?;
    (threat.turn.sowings().len() <= 2 && case.start().seeds(case.them(), threat.prey()) > 0).then_some(())?;
    let threatens = Event::threatens_by(better.own(), &threat);
    let (costs, would_cost): (Wordings, Wordings) = match Prize::Gain.conceded_in(&wrong.after()) {
        0 => (
            &[
                ", and {they} cannot save it without losing other seeds",
                ", which costs {them} seeds whatever {they} reply",
            ],
            &[", which {they} cannot save without losing other seeds"],
        ),
        _ => (
            &[
                ", and {they} cannot save it without losing {seeds} or more",
                ", which costs {them} {seeds} whatever {they} reply",
            ],
            &[", which {they} cannot save without losing {seeds} or more"],
        ),
    };
    let fault = match Threat::to(threat.prey(), case.side(), &wrong.after()) {
        None => vec![
            threatens.clone().detail(&["makes no threat to {prey}", "makes no such threat"]),
            secures.clone().detail(would_cost),
        ],
        Some(own) => {
            let is_safe = |reply: &Turn| reply.given() == 0 && Prize::Capture.open_in(&reply.after()) == 0;
            let reply = Turn::all(&wrong.after()).into_iter().filter(is_safe).min_by_key(|it| it.sowings().len())?;
            vec![
                Event::threatens_by(wrong.own(), &own).detail(&["threatens {prey},", "makes a threat,"]),
                Event::sows(&[wrong.own(), reply.sowings()].concat())
                    .detail(&["but {by} can escape at no cost", "but {they} can escape at no cost"]),
            ]
        }
    };
    let merit = match fault[0].event == threatens {
        true => vec![threatens.detail(&["threatens {prey}", "threatens it"]), secures.clone().detail(costs)],
        false => vec![
            threatens.detail(&["threatens {prey}", "threatens it"]),
            secures.clone().detail(&["so that {they} cannot escape without losing seeds", "so that {they} cannot"]),
        ],
    };
    let finding = Finding::of(weight, [fault, vec![secures.point(UNSAID)]].concat(), merit)?;
    Some((finding, better.after().seeds(case.them(), threat.prey())))
}

/// That one pit, or one of two, falls after every reply, and the seeds in the fuller. Any more, or any that are empty
/// on the board in question, would be no place to look.
pub fn one_falls(line: &[Sowing]) -> Option<(Event, u8)> {
    let (after, other) = (line.last()?.after(), line.last()?.side().other());
    let full: Vec<Pit> = Pit::ALL
        .into_iter()
        .filter(|&pit| line[0].before().seeds(other, pit).min(after.seeds(other, pit)) > 0)
        .collect();
    let pits = targets(&after, &full)?;
    let seeds = pits.iter().map(|&pit| after.seeds(other, pit)).max()?;
    Some((Event::forced(line, What::OneFalls(pits)), seeds))
}

/// By this turn, counted from 0, a pit that is threatened has been saved or captured.
pub const TURNS_TO_ANSWER_A_THREAT: usize = 2;

/// A threat to this pit that every right turn makes, and no turn from the wrong pit.
pub fn missed_threat(case: &Case, pit: Pit) -> Option<Event> {
    let threat = |turn: &Turn| Threat::to(pit, case.side(), &turn.after());
    let is_missed = Turn::all_from(case.wrong.first()).iter().all(|turn| threat(turn).is_none());
    (is_missed && case.all(|right| threat(&right.turn).is_some())).then_some(())?;
    Some(Event::threatens_by(case.better().own(), &threat(&case.better().turn)?))
}

/// A threat that they could escape, but that costs them after every perfect reply: they open the pit, or lose it.
pub fn paid_for(case: &Case) -> Option<Finding> {
    let (wrong, better, side, them) = (case.wrong, case.better(), case.side(), case.them());
    // A capture in return would be half the story.
    (case.gap(|it| -it.in_turn(1, Turn::taken)) >= 0).then_some(())?;
    let findings = Pit::ALL.into_iter().filter(|&pit| case.start().seeds(them, pit) > 0).filter_map(|pit| {
        let threat = Threat::to(pit, side, &better.after()).filter(|it| it.turn.sowings().len() <= 2)?;
        let threatens = missed_threat(case, pit).filter(|_| wrong.after().seeds(them, pit) > 0)?;
        let (pays, weight) = given_up(case, pit)?;
        let replies = case.perfect_turns(&better.after());
        let opened = replies.iter().filter(|reply| opens(reply, pit)).count();
        let (follows, would_follow): (Wordings, Wordings) = match pays.what {
            _ if !is_pressing(case, better, pit) => return None,
            _ if (1..replies.len()).contains(&opened) => (
                &[", so with best play {they} open it or lose it", ", which wins it or forces it open"],
                &[
                    ", though with best play such a threat would win that pit or force it open",
                    ", though such a threat would cost {them} seeds",
                ],
            ),
            What::Captures { .. } => (
                &[", and with best play {you} then capture it", ", and best play captures it"],
                &[
                    ", though with best play such a threat would win that pit",
                    ", though with best play such a threat wins it",
                ],
            ),
            _ => (
                &[", so with best play {they} open it for a gift of {seeds}", ", so with best play {they} open it"],
                &[", though with best play such a threat would force it open", ", though that would force it open"],
            ),
        };
        let attacker = threat.turn.last().pit();
        let is_plain = case.start().seeds(side, attacker) > 0
            && threat.turn.sowings().len() == 1
            && (pays.turn() == 1 || pays.last().pit() == attacker);
        let aims = threatens
            .clone()
            .detail(fullest_if(is_plain, &["aims {attacker} at {prey}", "threatens {prey}", "threatens it"]));
        Finding::of(
            weight,
            vec![threatens.clone().point(&["makes no threat to {prey}"]), pays.clone().detail(would_follow)],
            vec![threatens.point(UNSAID), aims, pays.detail(follows)],
        )
    });
    findings.max_by_key(|finding| finding.weight)
}

fn opens(turn: &Turn, pit: Pit) -> bool {
    turn.sowings().iter().any(|it| it.pit() == pit && transfer(it, it.side()) < 0)
}

/// Whether every perfect reply to a right turn opens the threatened pit, or leaves it to a perfect capture.
pub fn is_pressing(case: &Case, right: &Account, pit: Pit) -> bool {
    let loses_it = |reply: &Turn| case.perfect_turns(&reply.after()).iter().any(|next| next.robs(pit));
    case.perfect_turns(&right.after()).iter().all(|reply| opens(reply, pit) || loses_it(reply))
}

/// How every right line gains by a threatened pit, which is opened or captured at once, and what that accounts for.
fn given_up(case: &Case, pit: Pit) -> Option<(Event, i32)> {
    let (wrong, better) = (case.wrong, case.better());
    let soon = |transfer: &Transfer| transfer.turn <= TURNS_TO_ANSWER_A_THREAT && transfer.seeds > 0;
    let is_of_it = |it: &Transfer| if it.is_gift() { it.sowing.pit() == pit } else { it.sowing.robs(pit) };
    let price = |it: &Account| it.later().filter(soon).find(is_of_it);
    let (seeds, pays) = (case.least(|right| price(right).map(|it| it.seeds))?, better.event(price(better)?)?);
    // Nothing is missed if the wrong line comes to the same a turn later.
    let falls_anyway =
        |fate: Event| discriminant(&fate.what) == discriminant(&pays.what) && fate.turn() <= pays.turn() + 2;
    (!wrong.fate(case.them(), pit, case.oracle).is_some_and(falls_anyway)).then_some(())?;
    // What the wrong line gains in the same time, from any pit, is set against it, unless the capture is decisive.
    let gains = wrong.line.transfers().filter(soon).map(|it| it.seeds).sum::<i32>();
    let head_start = (gains - i32::from(case.least(|right| right.turn.taken()))).max(0);
    let is_decisive = seeds >= case.cost && case.is_followed_up_by(|next| next.robs(pit));
    Some((pays, if is_decisive { case.cost.max(seeds - head_start) } else { seeds - head_start }))
}

pub fn find(case: &Case) -> Option<Finding> {
    Some(missed(case)?.0)
}
