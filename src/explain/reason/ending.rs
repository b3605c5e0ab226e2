//! The tests for what changes the holdings in an ending: gifts, made now or forced later, and when the game ends.

use std::cmp::Reverse;

use super::Reason;
use super::case::{Case, Finding, gap};
use crate::explain::fact::holding::holding;
use crate::explain::fact::waiting::{Race, extra_moves_add_waits, is_outwaited};
use crate::explain::perfect::{PerfectLine, Transfer};
use crate::rules::Side;

/// A person sees the end of the game coming only this many turns after their own.
const IN_SIGHT: usize = 2;

type Filter = fn(&Transfer) -> bool;

const LOST_LATER: Filter = |it| it.turn > 0 && it.seeds < 0;
const GIVEN_LATER: Filter = |it| LOST_LATER(it) && it.is_gift();
const GAINED_LATER: Filter = |it| it.turn > 0 && it.seeds > 0;
const RECEIVED: Filter = |it| GAINED_LATER(it) && it.is_gift();

fn total(line: &PerfectLine, filter: Filter) -> i32 {
    line.transfers().filter(filter).map(|transfer| transfer.seeds.abs()).sum()
}

fn biggest(line: &PerfectLine, filter: Filter) -> Option<Transfer> {
    line.transfers().filter(filter).min_by_key(|transfer| Reverse(transfer.seeds.abs()))
}

fn given_now(line: &PerfectLine) -> u8 {
    line.first_turn().given()
}

/// All that a line hands them.
pub fn given(line: &PerfectLine) -> i32 {
    total(line, |it| it.seeds < 0 && it.is_gift())
}

/// All that a line takes or is handed.
pub fn gained(line: &PerfectLine) -> i32 {
    total(line, |it| it.seeds > 0)
}

pub fn race(line: &PerfectLine) -> Race {
    Race::of(&line.first_turn().after(), line.side())
}

/// The wrong turn's count of waiting moves, if it is lost, every right turn's is won, and extra moves change neither.
fn telling_race(case: &Case) -> Option<Race> {
    let is_whole = |line: &PerfectLine| !extra_moves_add_waits(&line.first_turn().after());
    let is_won = |line: &PerfectLine| race(line).lead() >= 0 && is_whole(line);
    Some(race(case.wrong)).filter(|lost| lost.lead() < 0 && is_whole(case.wrong) && case.rights.iter().all(is_won))
}

/// Whether `side` is outwaited once a line's first turn is over, and nothing is captured before its gift.
fn must_give(line: &PerfectLine, side: Side, gift: Transfer) -> bool {
    line.transfers().all(|it| it.turn == 0 || it.at >= gift.at || it.is_gift())
        && is_outwaited(&line.first_turn().after(), side)
}

pub fn gift(case: &Case) -> Option<Finding> {
    let (given, right) = (given_now(case.wrong), case.most(given_now));
    // A lap may capture some of what it gives.
    let net = |line: &PerfectLine| i32::from(given_now(line)) - i32::from(line.first_turn().taken());
    let (taken, net_gap) = (case.wrong.first_turn().taken(), net(case.wrong) - case.most(net));
    (net(case.wrong) > 0).then_some(())?;
    let mut rest = case.wrong.transfers().filter(|it| it.turn > 0);
    let later = rest.next().filter(|it| case.is_ending() && it.seeds < 0 && rest.next().is_none());
    let weight = match case.count.stake() {
        Some(stake) if taken == 0 && (i32::from(right)..i32::from(given)).contains(&stake.spare()) => case.cost,
        _ if case.is_ending() => net_gap.min(i32::from(given) - i32::from(right)),
        // Seeds often come back in the middle game, so a gift counts only for what stays given after the reply.
        _ => {
            let held = |line: &PerfectLine| i32::from(holding(&line.position_after(1), case.side()));
            net_gap.min(held(case.with_least(held)?) - held(case.wrong))
        }
    };
    (given > right).then_some(Finding { reason: Reason::Gift { right, later }, weight })
}

pub fn feeding(case: &Case) -> Option<Finding> {
    let gift = biggest(case.wrong, GIVEN_LATER)?;
    let before = Race::of(&case.wrong.first().before(), case.side());
    let after = race(case.wrong);
    let only_gives = case.most(given_now) == 0 && case.wrong.first_turn().taken() == 0;
    let is_fed = only_gives && after.theirs > before.theirs && after.yours >= before.theirs;
    (is_fed && telling_race(case).is_some() && must_give(case.wrong, case.side(), gift)).then_some(())?;
    let later = total(case.wrong, GIVEN_LATER) - case.most(|line| total(line, GIVEN_LATER));
    let reason = Reason::Feeding { from: before.theirs, to: after.theirs, gift };
    (later > 0).then_some(Finding { reason, weight: later + i32::from(given_now(case.wrong)) })
}

pub fn forced_gift(case: &Case) -> Option<Finding> {
    let gift = biggest(case.wrong, GIVEN_LATER)?;
    // Each right line gives less in all, and never as much at one go.
    let at_one_go = |line: &PerfectLine| biggest(line, GIVEN_LATER).map_or(0, |it| -it.seeds);
    // Where a right line has a capture in it, waiting is not what sets it apart.
    let only_waits = |line: &PerfectLine| line.transfers().all(|it| it.is_gift());
    (case.most(at_one_go) < -gift.seeds && case.rights.iter().all(only_waits)).then_some(())?;
    let pile = |line: &PerfectLine| line.position_after(0).seeds(case.side(), gift.sowing.pit());
    let size_before = case.wrong.first().before().seeds(case.side(), gift.sowing.pit());
    let is_piled = (case.most(pile).max(size_before) + 1..=gift.sowing.seeds()).contains(&pile(case.wrong));
    let earlier = case.wrong.transfers().find(GIVEN_LATER).filter(|first| *first != gift);
    gap(given(case.wrong), case.most(given), || {
        let reason = || Reason::ForcedGift { race: telling_race(case), gift, is_piled, earlier };
        must_give(case.wrong, case.side(), gift).then(reason)
    })
}

pub fn their_gift_missed(case: &Case) -> Option<Finding> {
    let right = case.with_least(|line| total(line, RECEIVED))?;
    let gift = biggest(right, RECEIVED).filter(|_| total(case.wrong, RECEIVED) == 0)?;
    let them = case.side().other();
    let outwaits = |line: &PerfectLine| biggest(line, RECEIVED).is_some_and(|gift| must_give(line, them, gift));
    let separates = case.rights.iter().all(outwaits) && !is_outwaited(&case.wrong.first_turn().after(), them);
    gap(total(right, RECEIVED), 0, || separates.then(|| Reason::TheirGiftMissed { race: telling_race(case), gift }))
}

pub fn too_soon(case: &Case) -> Option<Finding> {
    let turn = case.wrong.last_turn_of_game().filter(|&turn| turn <= IN_SIGHT)?;
    let right = case.with_least(|line| total(line, GAINED_LATER))?;
    let comes_later = |line: &PerfectLine| biggest(line, GAINED_LATER).is_some_and(|gain| gain.turn > turn);
    let (gain, holds) = (biggest(right, GAINED_LATER)?, case.wrong.last_holding());
    let last = case.wrong.turn(turn)?.last();
    let ends_by_capture = last.side() != case.side() && last.taking().is_some();
    gap(total(right, GAINED_LATER), total(case.wrong, GAINED_LATER), || {
        case.rights.iter().all(comes_later).then_some(Reason::TooSoon { turn, holds, gain, ends_by_capture })
    })
}

pub fn too_late(case: &Case) -> Option<Finding> {
    let turn = case.most(|line| line.last_turn_of_game().unwrap_or(usize::MAX));
    let loss = biggest(case.wrong, LOST_LATER).filter(|loss| turn <= IN_SIGHT && loss.turn > turn)?;
    let ends_it_itself = |line: &PerfectLine| line.last_turn_of_game().is_some_and(|turn| turn % 2 == 0);
    let holds = case.with_least(PerfectLine::last_holding)?.last_holding();
    gap(total(case.wrong, LOST_LATER), case.most(|line| total(line, LOST_LATER)), || {
        case.rights.iter().all(ends_it_itself).then_some(Reason::TooLate { turn, holds, loss })
    })
}
