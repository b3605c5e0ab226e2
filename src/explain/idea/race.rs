//! The race of small moves, which decides whether a hoard lasts: what a turn does to it that can be seen on the board.

use std::slice;

use super::big_pit::{GROWING, given_up, lasts_only_after, lost};
use super::shape::FEW_SHORT_PITS;
use super::transfers::MOST_WAITS;
use crate::explain::account::{Account, Event, Prize, Shape, What};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::{Clause, UNSAID, Wordings};
use crate::explain::fact::shape::BIG;
use crate::explain::fact::threat::Threat;
use crate::explain::fact::turn::Turn;
use crate::explain::fact::waiting::{Race, extra_moves_add_waits_for};
use crate::rules::{Pit, Side};

/// A longer count means nothing without theirs beside it.
const FEW_WAITS: u8 = 4;

/// A pit whose fate the turn settles: the mover keeps its own for the sweep only after a right turn, and they keep
/// theirs only after the wrong one.
pub struct Contest {
    pub kept: Event,
    /// How it is opened or captured on the other line.
    pub lost: Event,
    pub weight: i32,
}

impl Contest {
    /// `is_kept` and `is_loss` say which fates count as keeping the pit, and which as losing it.
    pub fn over(
        case: &Case,
        side: Side,
        pit: Pit,
        is_kept: fn(&Event) -> bool,
        is_loss: fn(&Event) -> bool,
    ) -> Option<Contest> {
        let is_own = side == case.side();
        let (wrong, rights) = (slice::from_ref(case.wrong), case.rights);
        let (keepers, losers) = if is_own { (rights, wrong) } else { (wrong, rights) };
        let (keeper, loser) = if is_own { (case.better(), case.wrong) } else { (case.wrong, case.better()) };
        let is_left = |it: &Account| it.after().seeds(side, pit) > 0 && !(is_own && it.turn.pits().contains(&pit));
        keepers.iter().chain(losers).all(is_left).then_some(())?;
        let keeps = |it: &Account| it.fate(side, pit, case.oracle).filter(is_kept);
        let loses = |it: &Account| it.fate(side, pit, case.oracle).filter(is_loss);
        let (kept, fate) = (keeps(keeper)?, loses(loser)?);
        let loss = |it: &Account| if it == loser { Some(lost(&fate)) } else { loses(it).map(|other| lost(&other)) };
        let weight = losers.iter().map(loss).min()??;
        let is_settled = keepers.iter().all(|it| it == keeper || keeps(it).is_some())
            && lasts_only_after(keepers, losers, side, pit, case.oracle);
        is_settled.then_some(Contest { kept, lost: fate, weight })
    }
}

/// The fullest of a side's overflowing pits that is opened for want of small moves, and what on the board decides it.
fn decided(case: &Case, side: Side) -> Option<(Contest, Setback)> {
    let mut pits = Some(Shape::Overflowing.pits(&case.start(), side)).filter(|pits| !pits.is_empty())?;
    let setback = setback(case, case.better())?;
    let is_kept = |fate: &Event| matches!(fate.what, What::Kept(..));
    pits.sort_by_key(|&pit| case.start().seeds(side, pit));
    Some((pits.into_iter().rev().find_map(|pit| Contest::over(case, side, pit, is_kept, has_run_out))?, setback))
}

/// Only a right turn lets a pit of the mover's stay closed until the sweep.
pub fn for_own_pit(case: &Case) -> Option<Finding> {
    // A right turn that gives up another full pit has not simply kept this one.
    case.all(|right| right.in_turn(1, Turn::taken) < GROWING.into()).then_some(())?;
    let (Contest { kept, lost, weight }, Setback { fault, merit }) = decided(case, case.side())?;
    let loses =
        lost.detail(&[", and then with best play {you} have to open {last}", ", and with best play {you} open {last}"]);
    let lasts = kept.clone().aside(&[", so with best play {place} stays closed", ""]);
    Finding::of(weight, vec![fault, loses, kept.point(UNSAID)], vec![merit, lasts])
}

/// Only a right turn lasts until they open a pit.
pub fn for_their_pit(case: &Case) -> Option<Finding> {
    let (Contest { kept, lost, weight }, Setback { fault, merit }) = decided(case, case.them())?;
    let keeps = kept.point(&[
        ", and then with best play {they} can keep {place} closed",
        ", and with best play {place} stays closed",
    ]);
    Finding::of(weight, vec![fault, keeps], vec![merit, given_up(lost)])
}

/// How the wrong turn falls behind, and what a right one does instead.
pub struct Setback {
    pub fault: Clause,
    pub merit: Clause,
}

/// The easiest to see. `None` if the wrong turn is as well off in the race as some right one.
pub fn setback(case: &Case, better: &Account) -> Option<Setback> {
    // Under avalanche a pit's count does not say where it ends.
    if case.start().rules().has_relays() {
        return fewer_waits(case, better);
    }
    // A threat to a full pit cuts the race short.
    let threat = |it: &Account| Prize::Capture.open_in(&it.line.position_after(1).with_mover(case.them()));
    (threat(case.wrong) < BIG || case.most(threat) >= BIG).then_some(())?;
    // So does a capture that settles the matter first.
    let is_won = |turn| case.gap(|it| it.in_turn(turn, Turn::taken));
    (is_won(0) < case.half_the_cost() && is_won(2) < case.cost.max(3)).then_some(())?;
    let setback = [feeding, running_short, fewer_waits].into_iter().find_map(|test| test(case, better))?;
    (!case.hangs_on_a_capture()).then_some(setback)
}

/// Whether a pit's fate is to be opened for want of small moves: not to escape a capture, nor at once to make one.
pub fn has_run_out(fate: &Event) -> bool {
    let opens = fate.last();
    let escapes = || Threat::to(opens.pit(), opens.side().other(), &opens.before()).is_some();
    matches!(fate.what, What::Spills { .. }) && (fate.turn() > 2 || opens.taking().is_none()) && !escapes()
}

fn waiting_lead(case: &Case) -> i32 {
    case.gap(|it| Race::of(&it.after(), case.side()).lead())
}

fn leaves_them_more_waits(case: &Case) -> bool {
    case.gap(|it| -i32::from(Race::of(&it.after(), case.side()).theirs)) > 0
}

fn running_short(case: &Case, better: &Account) -> Option<Setback> {
    let side = case.side();
    // Their reply may refill the row.
    let is_short = (0..2).all(|turn| Shape::Short.count(&case.wrong.line.position_after(turn), side) <= FEW_SHORT_PITS);
    // Fewer short pits may still make as many waiting moves.
    (is_short && case.gap(|it| it.count(side, Shape::Short)) > 0 && waiting_lead(case) > 0).then_some(())?;
    let leaves: Wordings = match case.wrong.count(side, Shape::Short) {
        0 => &["leaves {to_you} no short pit"],
        1 => &["leaves {to_you} a single short pit", "leaves fewer"],
        _ => &["leaves {to_you} only {many} short pits", "leaves {to_you} fewer"],
    };
    let keeps: Wordings = match better.count(side, Shape::Short) {
        1 => &["keeps a short pit", "leaves one"],
        _ if case.wrong.count(side, Shape::Short) == 0 => &["keeps {many} short pits", "leaves {to_you} some"],
        _ => &["keeps {many} short pits", "leaves {to_you} more"],
    };
    let count = |it: &Account, wordings| Event::shape(it.own(), side, Shape::Short).point(wordings);
    Some(Setback { fault: count(case.wrong, leaves), merit: count(better, keeps) })
}

fn feeding(case: &Case, better: &Account) -> Option<Setback> {
    // A seed or two more than a right turn's own gift is no difference to see.
    let is_more = case.wrong.turn.given() >= (2 * case.most(|right| right.turn.given())).max(1);
    let is_fed = is_more
        && leaves_them_more_waits(case)
        && (case.is_ending()
            || case.wrong.count(case.them(), Shape::Short) > Shape::Short.count(&case.start(), case.them()));
    let feeds_less: Wordings = match better.turn.given() {
        0 => &["feeds {them} nothing"],
        _ => &["feeds {them} only {seeds}", "feeds fewer"],
    };
    is_fed.then(|| Setback {
        fault: Event::hands_over(case.wrong.own()).point(&["feeds {them} seeds to wait with", "feeds {them}"]),
        merit: Event::hands_over(better.own()).point(feeds_less),
    })
}

fn fewer_waits(case: &Case, better: &Account) -> Option<Setback> {
    let waits = |it: &Account| Race::of(&it.after(), case.side()).yours;
    // Before the ending there is too much else on the board for the count to decide.
    case.is_ending().then_some(())?;
    let most = if case.start().rules().has_relays() { MOST_WAITS } else { FEW_WAITS };
    let is_behind = case.gap(|it| waits(it).into()) > 0 && waiting_lead(case) > 0;
    let is_whole = |it: &Account| !extra_moves_add_waits_for(&it.after(), case.side());
    let leaves: Wordings = match waits(case.wrong) {
        // A count that extra moves can stretch would be untrue as a learner plays it.
        _ if !is_whole(case.wrong) => &["leaves {to_you} too few waiting moves"],
        0 => &["leaves {to_you} {waits}", "leaves none"],
        _ => &["leaves {to_you} only {waits}", "leaves {to_you} fewer"],
    };
    let keeps: Wordings = if is_whole(better) {
        &["keeps {waits}", "leaves {to_you} more"]
    } else {
        &["keeps more waiting moves", "leaves {to_you} more"]
    };
    (is_behind && waits(case.wrong) <= most && (is_whole(case.wrong) || waiting_lead(case) > 1)).then(|| Setback {
        fault: Event::waits(case.wrong.own()).point(leaves),
        merit: Event::waits(better.own()).point(keeps),
    })
}
