//! In the middle game, a turn leaves you more overflowing pits than it need, or leaves them fewer.

use std::slice;

use super::about::{About, WITH_CAPTURES};
use super::big_pit::{GROWING, HOARD, lost, opening, opens_one};
use super::shape::{Fate, denies_an_extra_move, hides_a_chain, overflow_lead, overflow_worth};
use crate::explain::account::{Account, Event, Prize, Shape, What};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::{Clause, UNSAID, Wordings};
use crate::explain::fact::chain::ready_pits;
use crate::explain::fact::shape::spill;
use crate::explain::fact::threat::Threat;
use crate::rules::{Pit, Position, Side, Sowing, Turn};

pub const ABOUT: About = About {
    name: "overflow",
    title: "Overflowing pits",
    lesson: "overflow",
    comes_up_under: WITH_CAPTURES,
    question: &["After that turn, which pits overflow, on each side?"],
};

pub fn find(case: &Case) -> Option<Finding> {
    let lead = Some(case.gap(|it| overflow_lead(case, it))).filter(|&lead| lead > 0)?;
    // A sentence speaks of one side, and accounts only for that side's part of the lead.
    let worth = |gap: i32| gap.min(lead) * overflow_worth(&case.start());
    let fewer = worth(case.gap(|it| -it.count(case.side(), Shape::Overflowing)));
    let more = worth(case.gap(|it| it.count(case.them(), Shape::Overflowing)));
    let theirs = (more > fewer.max(0)).then(|| theirs(case, more)).flatten();
    theirs.or_else(|| (fewer > 0).then(|| own(case, fewer))?)
}

fn overflowing(account: &Account, side: Side) -> Vec<Pit> {
    Shape::Overflowing.pits(&account.after(), side)
}

fn count(account: &Account, side: Side, wordings: Wordings) -> Clause {
    Event::shape(account.own(), side, Shape::Overflowing).point(wordings)
}

fn own(case: &Case, weight: i32) -> Option<Finding> {
    let (wrong, better, side) = (case.wrong, case.better(), case.side());
    let (all, at_first) = (overflowing(wrong, side), Shape::Overflowing.pits(&case.start(), side));
    let mut extra: Vec<Pit> =
        all.iter().rev().copied().filter(|pit| !overflowing(better, side).contains(pit)).collect();
    // An extra move that is spoiled is the easiest to see.
    extra.sort_by_key(|&pit| pit != better.first().pit() || !better.first().is_extra_move());
    let (pit, fate) = extra.into_iter().find_map(|pit| Some((pit, Fate::of(case, pit)?)))?;
    let is_new = !at_first.contains(&pit) && case.all(|right| !overflowing(right, side).contains(&pit));
    let counts = |wordings| vec![count(better, side, wordings)];
    let (fault, merit) = if is_new {
        let was_ready = case.start().seeds(side, pit) == pit.distance_to_store();
        let tips = Event::holds(wrong.own(), side, pit).point(match was_ready {
            true => &[
                "spoils the extra move from {place} by making it overflow",
                "makes {place} overflow",
                "makes it overflow",
            ],
            false => &["fills {place} until it overflows", "makes {place} overflow", "makes it overflow"],
        });
        let spares = Event::holds(better.own(), side, pit).detail(match better.turn.pits().contains(&pit) {
            true => &["empties {place} before it can overflow", "empties it in time"],
            false => &["keeps {place} from overflowing", "does not"],
        });
        (vec![tips, count(wrong, side, UNSAID)], [vec![spares], counts(UNSAID)].concat())
    } else {
        // A lone overflow that is emptied for the same gift has cost nothing.
        let is_as_cheap = |fate: &Event| fate.turn() == 2 && lost(fate) <= -better.turn.gain();
        let threat = threatened(case, pit).filter(|_| all.len() == 1);
        let is_dearer = fate.grows(case, pit) && !fate.0.as_ref().is_some_and(is_as_cheap);
        (all.len() > 1 || threat.is_some() || is_dearer).then_some(())?;
        let leaves: Wordings = match all.len() {
            1 if threat.is_some() => &["leaves {pits} overflowing"],
            // To name it would be to name the answer.
            1 if pit == better.first().pit() => {
                &["leaves {to_you} an overflowing pit, whose gift can only grow", "leaves {to_you} an overflowing pit"]
            }
            1 => &["leaves {pits} overflowing, and it can only grow", "leaves {pits} overflowing"],
            2 => &["leaves both {pits} overflowing", "leaves {to_you} {many} overflowing pits", "leaves more"],
            _ => &["leaves {pits} all overflowing", "leaves {to_you} {many} overflowing pits", "leaves more"],
        };
        let is_cleared = at_first.contains(&pit) && better.turn.pits().contains(&pit);
        // The wrong turn may empty an overflowing pit too, and then only the count tells them apart.
        let is_alone = is_cleared && wrong.turn.given() == 0;
        let is_cheap = better.turn.given() <= 2 && better.allows(Prize::Capture) <= wrong.allows(Prize::Capture).max(2);
        let merit: Wordings = match (overflowing(better, side).len(), is_cheap) {
            (0, true) if is_cleared => &["clears {your} overflow cheaply"],
            (0, _) => &["leaves none of {your} pits overflowing"],
            (_, true) if is_alone => &["clears an overflowing pit cheaply", "clears one"],
            _ if is_alone => &["clears an overflowing pit before it grows", "clears one"],
            (1, _) => &["leaves {to_you} a single overflowing pit", "leaves fewer"],
            _ => &["leaves {to_you} only {many} overflowing pits", "leaves fewer"],
        };
        (Vec::from_iter([count(wrong, side, leaves)].into_iter().chain(threat)), counts(merit))
    };
    Some(Finding { weight, fault, merit, sequel: fate.sequel(case) })
}

/// A full pit that only the wrong turn leaves to be captured is not said merely to overflow.
fn threatened(case: &Case, pit: Pit) -> Option<Clause> {
    let threat = |it: &Account| Threat::to(pit, case.them(), &it.after());
    let own =
        threat(case.wrong).filter(|it| it.turn.taken() >= GROWING && case.all(|right| threat(right).is_none()))?;
    let captures = Event::captures(&[case.wrong.own(), own.turn.sowings()].concat())?;
    Some(captures.aside(&["and open to a capture by {attacker}", "and open to a capture"]))
}

fn theirs(case: &Case, weight: i32) -> Option<Finding> {
    let (wrong, better, them) = (case.wrong, case.better(), case.them());
    (!hides_a_chain(case)).then_some(())?;
    // An extra move that is passed up is the plainer fault.
    (wrong.first().is_extra_move() || !case.all(|right| right.first().is_extra_move())).then_some(())?;
    let at_first = Shape::Overflowing.pits(&case.start(), them);
    let can_tip = |pit: Pit| {
        Turn::all_from(wrong.first()).iter().any(|it| Shape::Overflowing.fits(pit, it.after().seeds(them, pit)))
    };
    let is_tipped = |pit: &Pit| !at_first.contains(pit) && !can_tip(*pit) && !wrong.turn.robs(*pit);
    let (pit, sequel) = overflowing(better, them).into_iter().rev().filter(is_tipped).find_map(|pit| {
        let fate = better.fate(them, pit, case.oracle).filter(|fate| !matches!(fate.what, What::Kept(..)));
        (fate.is_some() || !case.oracle.can_search()).then_some((pit, fate))
    })?;
    let tipped = Event::holds(better.own(), them, pit);
    let is_left_ready = |board: &Position| board.seeds(them, pit) == pit.distance_to_store();
    let is_denied = || denies_an_extra_move(case) && case.hangs_on(&wrong.after(), |it| it.has_extra_move_from(pit));
    let (misses, tips) = match is_left_ready(&case.start()) && is_left_ready(&wrong.after()) && is_denied() {
        true => (
            Event::on(wrong.own(), What::Ready(them, pit)).detail(&[
                "leaves {place} ready for an extra move, when {you} could make it overflow",
                "leaves {place} ready for an extra move",
                "does not",
            ]),
            tipped.detail(&["spoils the extra move from {place} by making it overflow", "tips it over"]),
        ),
        false => (
            tipped.clone().detail(&["misses the chance to make {place} overflow", "misses that chance"]),
            tipped.detail(&["makes {place} overflow", "tips it over"]),
        ),
    };
    let merit = vec![tips, count(better, them, UNSAID)];
    let sequel = sequel.map(|fate| match fate.what {
        What::Spills { .. } => fate.detail(&["once it overflows, with best play {last} later hands {to_you} {seeds}"]),
        _ => fate.detail(&["once it overflows, with best play {place} later falls to a capture of {size}"]),
    });
    let fault = vec![misses, Event::sows(wrong.own()).detail(UNSAID), count(better, them, UNSAID)];
    Some(Finding { weight, fault, merit, sequel: Vec::from_iter(sequel) })
}

/// Their best reply makes a pit overflow that no reply to a right turn could.
pub fn by_the_reply(case: &Case) -> Option<Finding> {
    let (wrong, better, side) = (case.wrong, case.better(), case.side());
    let lead = |it: &Account| Shape::Overflowing.lead(&it.line.position_after(1), case.them());
    let gap = Some(case.gap(lead)).filter(|&gap| gap > 0)?;
    (!is_beside_a_big_gift(case) && wrong.in_turn(1, Turn::taken) < HOARD.into()).then_some(())?;
    let is_out_of_reach = |pit: &Pit| {
        let spares = |reply: &Turn| {
            let is_taken = reply.robs(*pit) && reply.taken() > 1;
            !is_taken && reply.after().seeds(side, *pit) <= pit.distance_to_store()
        };
        case.all(|right| Turn::all(&right.after()).iter().all(spares))
    };
    let tipped = Shape::Overflowing.pits(&wrong.line.position_after(1), side).into_iter().rev();
    let tipped: Vec<Pit> =
        tipped.filter(|pit| !overflowing(wrong, side).contains(pit)).filter(is_out_of_reach).collect();
    let (pit, fate) = tipped.iter().find_map(|&pit| Some((pit, Fate::of(case, pit)?)))?;
    // The reply is told as far as the sowing that tips the last of them over.
    let has_tipped =
        |it: &Sowing| tipped.iter().take(2).all(|&pit| Shape::Overflowing.fits(pit, it.after().seeds(side, pit)));
    let reply = &wrong.through(1)[wrong.own().len()..];
    let reply = &reply[..=reply.iter().position(has_tipped)?];
    let is_good = |it: &Sowing| case.keeps_most(&wrong.after(), it);
    let at_once = wrong.after().sow(reply[reply.len() - 1].pit()).ok().filter(has_tipped).filter(is_good);
    let line = [wrong.own(), at_once.as_ref().map_or(reply, slice::from_ref)].concat();
    let tips = |pit| Event::holds(&line, side, pit);
    let spares = |wordings| vec![Event::holds(better.own(), side, pit).detail(wordings)];
    let seeds = |it: &Account| it.after().seeds(side, pit);
    let is_emptied = better.turn.pits().contains(&pit);
    let has_grown = seeds(wrong) > case.start().seeds(side, pit).max(case.most(seeds))
        && (is_emptied || seeds(better) == case.start().seeds(side, pit));
    let room: Wordings = &["keeps {place} from overflowing next turn", "prevents that"];
    let (fault, merit) = match tipped.iter().find(|&&other| other != pit) {
        Some(&other) => (
            vec![
                tips(other.min(pit)).point(&["lets {tipper} make both {place}", "lets {them} make both {place}"]),
                tips(other.max(pit)).point(&["and {place} overflow"]),
            ],
            spares(&["keeps both from overflowing"]),
        ),
        None if better.first().pit() == pit && better.first().is_extra_move() && !has_grown => (
            vec![
                Event::on(&[wrong.first()], What::WereReady(ready_pits(&case.start())))
                    .detail(&["leaves an extra move unused,"]),
                tips(pit).point(&[
                    "and {tipper} can spoil it by making {place} overflow",
                    "and {they} can spoil it by making {place} overflow",
                    "and {they} can make {place} overflow",
                ]),
            ],
            spares(&["takes the extra move from {place} in time", "takes it in time"]),
        ),
        None if has_grown => (
            vec![
                Event::holds(wrong.own(), side, pit).detail(&["adds to {place},"]),
                tips(pit).point(&["so {tipper} can make it overflow", "so {they} can make it overflow"]),
            ],
            spares(if is_emptied { &["empties {place} in time", "empties it in time"] } else { room }),
        ),
        None => (
            vec![tips(pit).point(&["lets {tipper} make {place} overflow", "lets {them} make {place} overflow"])],
            spares(if is_emptied { &["empties {place} in time", "empties that pit in time"] } else { room }),
        ),
    };
    let weight = gap.min(tipped.len() as i32) * overflow_worth(&case.start());
    Some(Finding { weight, fault, merit, sequel: fate.sequel(case) })
}

/// The turn adds to a pit that overflows already, where every right turn empties it for a smaller gift.
pub fn grown(case: &Case) -> Option<Finding> {
    let (wrong, better, side) = (case.wrong, case.better(), case.side());
    (case.gap(|it| overflow_lead(case, it)) >= 0 && wrong.turn.captured() <= case.least(|it| it.turn.captured()))
        .then_some(())?;
    // A right turn may add as much to other such pits.
    let to_come =
        |it: &Account| Pit::ALL.into_iter().map(|pit| i32::from(spill(pit, it.after().seeds(side, pit)))).sum::<i32>();
    (case.gap(|it| -to_come(it) - i32::from(it.turn.given())) > 0).then_some(())?;
    Shape::Overflowing.pits(&case.start(), side).into_iter().rev().find_map(|pit| {
        let has_grown =
            |board: &Position| spill(pit, board.seeds(side, pit)) > spill(pit, case.start().seeds(side, pit));
        (opening(wrong, pit).is_none() && has_grown(&wrong.after())).then_some(())?;
        let spilled = |right: &Account| opening(right, pit).map_or(i32::MAX, |line| lost(&Event::transfers(line)));
        let fate = Fate::of(case, pit)?;
        let opened = fate.0.as_ref().filter(|fate| matches!(fate.what, What::Spills { .. }))?;
        let adds = Event::holds(wrong.own(), side, pit).point(&[
            "adds to {place}, which already overflows, so its gift grows",
            "adds to {place}, which already overflows",
            "adds to it",
        ]);
        let empties =
            Event::holds(better.own(), side, pit).detail(&["empties {place} before it grows", "empties it first"]);
        let finding = Finding::of(lost(opened) - case.most(spilled), vec![adds], vec![empties])?;
        Some(Finding { sequel: fate.sequel(case), ..finding })
    })
}

/// An extra move adds to an overflowing pit, where every right turn empties such a pit first and still has the extra move.
pub fn before_the_extra_move(case: &Case) -> Option<Finding> {
    let (wrong, better, side) = (case.wrong.first(), case.better(), case.side());
    let pit = Some(better.first().pit()).filter(|pit| Shape::Overflowing.pits(&case.start(), side).contains(pit))?;
    let is_saved = |right: &Account| {
        right.first().pit() > wrong.pit()
            && right.turn.given() > 0
            && right.after().seeds(side, pit) < wrong.after().seeds(side, pit)
            && ready_pits(&right.after().with_mover(side)).contains(&wrong.pit())
    };
    let has_grown = |&pit: &Pit| spill(pit, wrong.after().seeds(side, pit)) > spill(pit, case.start().seeds(side, pit));
    (wrong.is_extra_move() && has_grown(&pit) && case.all(is_saved)).then_some(())?;
    let is_taken = |right: &Account| right.line.turn(2).is_some_and(|next| next.has_extra_move_from(wrong.pit()));
    let saving: Wordings = if is_taken(better) { &[", saving that move for later"] } else { UNSAID };
    let fault = vec![
        Event::lands(&[wrong]).aside(&["earns an extra move, but"]),
        Event::holds(&[wrong], side, pit).point(&[
            "adds to {place}, which already overflows",
            "adds to {place}, which overflows",
            "adds to {place}",
        ]),
    ];
    let merit = vec![
        Event::holds(better.own(), side, pit).detail(&["empties {place} before it grows", "empties it first"]),
        Event::on(better.own(), What::Ready(side, wrong.pit())).detail(saving),
    ];
    // Each such pit hands over one seed more, and an extra move that is saved banks one later.
    let grown = Shape::Overflowing.pits(&case.start(), side).into_iter().filter(has_grown).count() as i32;
    Finding::of(if case.all(is_taken) { grown + 1 } else { grown }, fault, merit)
}

/// The turn makes a pit overflow that every right turn sows for an extra move.
pub fn past_ready(case: &Case) -> Option<Finding> {
    let (wrong, better, side) = (case.wrong.first(), case.better(), case.side());
    (!is_beside_a_big_gift(case)).then_some(())?;
    let is_spoiled = |&pit: &Pit| {
        let is_tipped = |first: Sowing| first.after().seeds(side, pit) > pit.distance_to_store();
        case.start().seeds(side, pit) == pit.distance_to_store()
            && is_tipped(wrong)
            && case.all(|right| right.turn.has_extra_move_from(pit) && !is_tipped(right.first()))
    };
    let spoiled: Vec<Pit> = Pit::ALL.into_iter().filter(is_spoiled).collect();
    let pit = spoiled.iter().copied().find(|&pit| pit == better.first().pit()).or(spoiled.last().copied())?;
    let spoils = Event::holds(&[wrong], side, pit)
        .point(&["spoils the extra move from {place} by making it overflow", "spoils it by adding a seed"]);
    let takes = Event::holds(opening(better, pit)?, side, pit)
        .detail(&["takes the extra move from {place} in time", "takes that extra move in time"]);
    Finding::of(spoiled.len() as i32 * (1 + overflow_worth(&case.start())), vec![spoils], vec![takes])
}

/// Beside a big pit that is poured out when it need not be, one more overflow is a small matter.
fn is_beside_a_big_gift(case: &Case) -> bool {
    opens_one(case.wrong, &case.start()) && !case.all(|right| opens_one(right, &case.start()))
}
