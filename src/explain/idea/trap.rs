//! A threat that no reply escapes.

use std::mem::discriminant;

use super::about::{About, WITH_CAPTURES};
use crate::explain::account::{Account, Event, Prize, What};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::{UNSAID, Wordings};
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
    (threat.turn.sowings().len() <= 2 && case.start().seeds(case.them(), threat.prey()) > 0).then_some(())?;
    let threatens = Event::threatens_by(better.own(), &threat);
    let costs = secures.clone().detail(match Prize::Gain.conceded_in(&wrong.after()) {
        0 => &[
            ", which {they} cannot save without losing other seeds",
            ", which costs {them} seeds whatever {they} reply",
        ],
        _ => &[
            ", which {they} cannot save without losing {seeds} or more",
            ", which costs {them} {seeds} whatever {they} reply",
        ],
    });
    let fault = match Threat::to(threat.prey(), case.side(), &wrong.after()) {
        None => vec![threatens.clone().detail(&["fails to threaten {prey}", "makes no such threat"]), costs.clone()],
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
        true => vec![threatens.detail(&["threatens {prey}", "threatens it"]), costs],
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

/// A threat that they could escape, but with best play pay for at once: they open the pit, or give it up.
pub fn paid_for(case: &Case) -> Option<Finding> {
    let (wrong, better, side) = (case.wrong, case.better(), case.side());
    let soon = |transfer: &Transfer| transfer.turn <= TURNS_TO_ANSWER_A_THREAT && transfer.seeds > 0;
    let is_of = |pit, transfer: &Transfer| match transfer.sowing.taking() {
        Some(capture) => !transfer.is_gift() && capture.landing.opposite() == pit,
        None => transfer.sowing.pit() == pit,
    };
    let price = |it: &Account, pit| it.later().filter(soon).find(|transfer| is_of(pit, transfer));
    // What the wrong line gains in the same time, from any pit, is set against it.
    let gains = wrong.line.transfers().filter(soon).map(|it| it.seeds).sum::<i32>();
    let head_start = (gains - i32::from(case.least(|right| right.turn.taken()))).max(0);
    let in_return = -case.gap(|it| -it.in_turn(1, Turn::taken)).min(0);
    let findings = Pit::ALL.into_iter().filter(|&pit| case.start().seeds(case.them(), pit) > 0).filter_map(|pit| {
        let weight = case.least(|right| price(right, pit).map(|it| it.seeds))? - head_start;
        let (threatens, pays) = (missed_threat(case, pit)?, better.event(price(better, pit)?)?);
        // Nothing is missed if the wrong line comes to the same a turn later.
        let falls_anyway =
            |fate: Event| discriminant(&fate.what) == discriminant(&pays.what) && fate.turn() <= pays.turn() + 2;
        let is_taken = wrong.after().seeds(case.them(), pit) == 0
            || wrong.fate(case.them(), pit, case.oracle).is_some_and(falls_anyway);
        let threat = Threat::to(pit, side, &better.after())?;
        let attacker = threat.turn.last().pit();
        let is_the_same = pays.turn() == 1 || pays.last().pit() == attacker;
        (weight > in_return && !is_taken && is_the_same && threat.turn.sowings().len() <= 2).then_some(())?;
        let (follows, would_follow): (Wordings, Wordings) = match pays.what {
            What::Spills { .. } => (
                &[
                    ", which with best play {they} then open for a gift of {seeds}",
                    ", which with best play {they} then open",
                    "",
                ],
                &[", which with best play would force it open", ", which best play would force open"],
            ),
            _ => (
                &[", which with best play {you} then capture", ""],
                &[", which with best play {you} would then capture", ", which best play would capture"],
            ),
        };
        let is_plain = attacker != wrong.first().pit()
            && case.start().seeds(side, attacker) > 0
            && threat.turn.sowings().len() == 1;
        let misses = &["fails to aim {attacker} at {prey}", "fails to threaten {prey}", "makes no such threat"]
            [usize::from(!is_plain)..];
        let aims = threatens.clone().point(&["aims {attacker} at {prey}", "threatens {prey}", "does so"]);
        Finding::of(
            weight,
            vec![threatens.point(misses), pays.clone().detail(would_follow)],
            vec![aims, pays.detail(follows)],
        )
    });
    findings.max_by_key(|finding| finding.weight)
}

pub fn find(case: &Case) -> Option<Finding> {
    Some(missed(case)?.0)
}
