//! A threat that no reply escapes.

use std::collections::BTreeSet;

use super::about::{About, WITH_CAPTURES};
use crate::explain::account::{Account, Event, Prize, What};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::{UNSAID, Wordings};
use crate::explain::fact::threat::Threat;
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

/// The size is that of the least capture, which need not be from the pit that is threatened.
const ALL_TOLD: &str = ", and every reply allows a capture of {seeds} or more, there or elsewhere";

/// In an ending a threat works as well if it can only be met by a gift.
pub fn prize(case: &Case) -> Prize {
    if case.is_ending() { Prize::Gain } else { Prize::Capture }
}

/// The finding, and the seeds in the pit that is threatened.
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
    let weight = case.least(|right| sets(&right.turn)) - gets - i32::from(head_start);
    let secures = Event::secures(better.own(), prize);
    // A trap that begins with no threat is out of sight, unless a puzzle says that there is one.
    let threat = Threat::by(case.side(), &better.after())?;
    let threatens = Event::threatens_by(better.own(), &threat);
    let (wins, works): (Wordings, Wordings) = match (case.is_ending(), gets) {
        (true, 0) => (
            &[", which {they} cannot meet without losing seeds", ", at a cost to {them}", ""],
            &[", which {they} cannot meet without losing seeds", ""],
        ),
        (true, _) => (
            &[", which {they} cannot meet without losing {seeds}", ", which costs {them} more"],
            &[", which {they} cannot meet without losing {seeds}", ""],
        ),
        (false, 0) => (
            &[
                ALL_TOLD,
                ", and every reply allows a capture, there or elsewhere",
                ", and some capture always follows",
                "",
            ],
            &[ALL_TOLD, ", and every reply allows a capture somewhere", ""],
        ),
        (false, _) => (
            &[ALL_TOLD, ", and a bigger capture follows somewhere", ""],
            &[ALL_TOLD, ", for a bigger capture somewhere", ""],
        ),
    };
    // It is no reason if perfect play makes no use of it.
    let is_used = |it: Transfer| it.turn <= TURNS_TO_ANSWER_A_THREAT && it.seeds > 0;
    (case.is_ending() || better.later().any(is_used)).then_some(())?;
    let seeds = better.after().seeds(case.them(), threat.prey());
    let is_on_the_board =
        |pits: &BTreeSet<Pit>| pits.len() <= 2 && pits.iter().all(|&it| case.start().seeds(case.them(), it) > 0);
    if let Some(pits) = fallen(better.own()).filter(|pits| !case.is_ending() && gets == 0 && is_on_the_board(pits)) {
        let falls = Event::forced(better.own(), What::OneFalls(pits.into_iter().collect()));
        let misses =
            falls.clone().detail(&["misses a trap, in which every reply lets {to_you} capture {pits}", "misses it"]);
        let sets = falls.detail(&["sets a trap, in which every reply lets {to_you} capture {pits}", "sets it"]);
        return Some((
            Finding::of(weight, vec![misses, secures.clone().point(UNSAID)], vec![sets, secures.point(UNSAID)])?,
            seeds,
        ));
    }
    let misses = threatens.clone().detail(&["misses a trap: {you} can threaten {prey}", "misses that trap"]);
    let merit = vec![threatens.detail(&["threatens {prey}", "sets it"]), secures.clone().detail(works)];
    let finding = Finding::of(weight, vec![misses, secures.clone().detail(wins), secures.point(UNSAID)], merit)?;
    Some((finding, seeds))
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
    let price = |it: &Account, pit| {
        let soon = |transfer: &Transfer| transfer.turn <= TURNS_TO_ANSWER_A_THREAT && transfer.seeds > 0;
        let is_of_the_pit = |transfer: &Transfer| match transfer.sowing.taking() {
            Some(capture) => !transfer.is_gift() && capture.landing.opposite() == pit,
            None => transfer.sowing.pit() == pit,
        };
        it.later().filter(soon).find(is_of_the_pit)
    };
    // What the wrong line gains in the same time, from any pit, is set against it.
    let gains = case.wrong.line.transfers().filter(|it| it.turn <= TURNS_TO_ANSWER_A_THREAT && it.seeds > 0);
    let head_start = gains.map(|it| it.seeds).sum::<i32>() - i32::from(case.least(|right| right.turn.taken()));
    let findings = Pit::ALL.into_iter().filter_map(|pit| {
        let weight = case.least(|right| price(right, pit).map(|it| it.seeds))? - head_start.max(0);
        let (threatens, pays) = (missed_threat(case, pit)?, case.better().event(price(case.better(), pit)?)?);
        let follows: Wordings = match pays.what {
            What::Spills { .. } => &[
                ", which with best play {they} then open for a gift of {seeds}",
                ", which with best play {they} then open",
                "",
            ],
            _ => &[", which with best play {you} then capture", ""],
        };
        let would_follow: Wordings = match pays.what {
            What::Spills { .. } => &[", and so with best play to make {them} open it", ""],
            _ => &[", and with best play to capture it", ""],
        };
        let fault = vec![
            threatens.clone().point(&["misses the chance to threaten {prey}", "makes no such threat"]),
            pays.clone().detail(would_follow),
        ];
        Finding::of(weight, fault, vec![threatens.point(&["threatens {prey}", "threatens it"]), pays.detail(follows)])
    });
    findings.max_by_key(|finding| finding.weight)
}

/// The pits that can be captured after one reply or another.
pub fn fallen(line: &[Sowing]) -> Option<BTreeSet<Pit>> {
    let last = line.last()?;
    Turn::all(&last.after()).iter().map(|reply| Some(Threat::by(last.side(), &reply.after())?.prey())).collect()
}

pub fn find(case: &Case) -> Option<Finding> {
    Some(missed(case)?.0)
}
