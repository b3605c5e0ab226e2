//! The race of small moves, which decides whether a hoard lasts: what a turn does to it that can be seen on the board.

use super::shape::fewer_short_pits;
use super::transfers::MOST_WAITS;
use crate::explain::account::{Account, Event, Prize, Shape, What};
use crate::explain::case::Case;
use crate::explain::clause::{Clause, Wordings};
use crate::explain::fact::shape::BIG;
use crate::explain::fact::threat::Threat;
use crate::explain::fact::trap::capture_left;
use crate::explain::fact::turn::Turn;
use crate::explain::fact::waiting::{Race, extra_moves_add_waits_for};

/// A longer count means nothing without theirs beside it.
const FEW_WAITS: u8 = 4;

/// How the wrong turn falls behind, and what a right one does instead.
pub struct Setback {
    pub fault: Clause,
    pub merit: Clause,
}

/// A capture comes first, and then the easiest to see. `None` if the wrong turn is as well off in the race as some right one.
pub fn setback(case: &Case, better: &Account) -> Option<Setback> {
    // Under avalanche a pit's count does not say where it ends.
    if case.start().rules().has_relays() {
        return fewer_waits(case, better);
    }
    // A threat to a full pit cuts the race short.
    let threat = |it: &Account| Prize::Capture.open_in(&it.line.position_after(1).with_mover(case.them()));
    (threat(case.wrong) < BIG || case.most(threat) >= BIG).then_some(())?;
    // So does a capture that settles the matter first, by either side.
    let is_won = |turn| case.gap(|it| it.in_turn(turn, Turn::taken)) >= case.half_the_cost();
    robbed(case, better).or_else(|| {
        (!is_won(0) && !is_won(2) && !case.hangs_on_a_capture()).then_some(())?;
        [running_short, feeding, fewer_waits].into_iter().find_map(|test| test(case, better))
    })
}

/// Whether a pit's fate is to be opened for want of small moves: not to escape a capture, nor at once to make one.
pub fn has_run_out(fate: &Event) -> bool {
    let opens = fate.last();
    let escapes = || Threat::to(opens.pit(), opens.side().other(), &opens.before()).is_some();
    matches!(fate.what, What::Spills { .. }) && (fate.turn() > 2 || opens.taking().is_none()) && !escapes()
}

fn short_lead(case: &Case) -> i32 {
    case.gap(|it| it.count(case.side(), Shape::Short) - it.count(case.them(), Shape::Short))
}

fn waiting_lead(case: &Case) -> i32 {
    case.gap(|it| Race::of(&it.after(), case.side()).lead())
}

fn leaves_them_more_waits(case: &Case) -> bool {
    case.gap(|it| -i32::from(Race::of(&it.after(), case.side()).theirs)) > 0
}

/// Their best reply captures seeds that could have been waited with, and no right turn allows a capture.
fn robbed(case: &Case, better: &Account) -> Option<Setback> {
    let capture = Event::captures(case.wrong.through(1)).filter(|capture| capture.turn() == 1)?;
    let waits = |position| Race::of(&position, case.side()).yours;
    let is_robbed = waits(capture.end()) < waits(case.wrong.after()) && capture_left(&case.wrong.first()) > 0;
    (is_robbed && case.all(|right| right.allows(Prize::Capture) == 0)).then(|| Setback {
        fault: capture.point(&["lets {attacker} capture {prey}", "lets {them} capture {prey}", "lets {them} capture"]),
        merit: Event::leaves(better.own(), Prize::Capture).point(&["leaves {them} nothing to capture", "avoids that"]),
    })
}

fn running_short(case: &Case, better: &Account) -> Option<Setback> {
    let side = case.side();
    // Fewer short pits may still make as many waiting moves.
    let has_fewer_waits = case.gap(|it| Race::of(&it.after(), side).yours.into()) > 0;
    fewer_short_pits(case).filter(|_| short_lead(case) >= 0 && has_fewer_waits)?;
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
    let leaves: Wordings = match waits(case.wrong) {
        0 => &["leaves {to_you} {waits}", "leaves none"],
        _ => &["leaves {to_you} only {waits}", "leaves {to_you} fewer"],
    };
    let is_whole = |it: &Account| !extra_moves_add_waits_for(&it.after(), case.side());
    let keeps: Wordings = if is_whole(better) {
        &["keeps {waits}", "leaves {to_you} more"]
    } else {
        &["keeps more waiting moves", "leaves {to_you} more"]
    };
    (is_behind && waits(case.wrong) <= most && is_whole(case.wrong)).then(|| Setback {
        fault: Event::waits(case.wrong.own()).point(leaves),
        merit: Event::waits(better.own()).point(keeps),
    })
}
