//! In the middle game, a turn leaves you more overflowing pits than it need, or leaves them fewer.

use super::about::{About, WITH_CAPTURES};
use super::big_pit::{lost, opening};
use super::shape::{however_it_ends, loss, overflow_lead, overflow_worth};
use crate::explain::account::{Account, Event, Shape, What};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::{Clause, UNSAID, Wordings};
use crate::rules::{Pit, Position, Side, Turn};

pub const ABOUT: About = About {
    name: "overflow",
    title: "Overflowing pits",
    lesson: "overflow",
    comes_up_under: WITH_CAPTURES,
    question: &["After that turn, which pits overflow, on each side?"],
};

pub fn find(case: &Case) -> Option<Finding> {
    let lead = Some(case.gap(|it| overflow_lead(case, it))).filter(|&lead| lead > 0)?;
    let weight = lead * overflow_worth(&case.start());
    own(case, weight).or_else(|| theirs(case, weight))
}

fn overflowing(account: &Account, side: Side) -> Vec<Pit> {
    Shape::Overflowing.pits(&account.after(), side)
}

fn count(account: &Account, side: Side, wordings: Wordings) -> Clause {
    Event::shape(account.own(), side, Shape::Overflowing).point(wordings)
}

fn own(case: &Case, weight: i32) -> Option<Finding> {
    let (wrong, better, side) = (case.wrong, case.better(), case.side());
    (case.gap(|it| -it.count(side, Shape::Overflowing)) > 0).then_some(())?;
    let most = case.most(|right| right.count(side, Shape::Overflowing));
    however_it_ends(case, |board| Shape::Overflowing.count(board, side) > most).then_some(())?;
    let (all, at_first) = (overflowing(wrong, side), Shape::Overflowing.pits(&case.start(), side));
    let mut extra = all.iter().rev().copied().filter(|pit| !overflowing(better, side).contains(pit));
    let (pit, sequel) = extra.find_map(|pit| Some((pit, costs(case, pit)?)))?;
    let is_new = !at_first.contains(&pit) && case.all(|right| !overflowing(right, side).contains(&pit));
    let counts = |wordings| vec![count(better, side, wordings)];
    let (fault, merit) = if is_new {
        let was_ready = case.start().seeds(side, pit) == pit.distance_to_store();
        let tips = Event::holds(wrong.own(), side, pit).point(match was_ready {
            true => &[
                "spoils {place}, which was ready, and makes it overflow",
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
        let leaves: Wordings = match all.len() {
            1 if grows(case, pit) => &["leaves {pits} overflowing, and it can only grow", "leaves {pits} overflowing"],
            1 => &["leaves {pits} overflowing, with its gift still to come", "leaves {pits} overflowing"],
            2 => &["leaves both {pits} overflowing", "leaves {to_you} {many} overflowing pits", "leaves more"],
            _ => &["leaves {pits} all overflowing", "leaves {to_you} {many} overflowing pits", "leaves more"],
        };
        let is_cleared = at_first.contains(&pit) && better.turn.pits().contains(&pit);
        // The wrong turn may empty an overflowing pit too, and then only the count tells them apart.
        let is_alone = is_cleared && wrong.turn.given() == 0;
        let merit: Wordings = match (overflowing(better, side).len(), better.turn.given() <= 2) {
            (0, true) if is_cleared => &["clears {your} overflow cheaply"],
            (0, _) => &["leaves none of {your} pits overflowing"],
            (_, true) if is_alone => &["clears an overflowing pit cheaply", "clears one"],
            _ if is_alone => &["clears an overflowing pit before it grows", "clears one"],
            (1, _) => &["leaves {to_you} just one overflowing pit", "leaves just one"],
            _ => &["leaves {to_you} only {many} overflowing pits", "leaves fewer"],
        };
        (vec![count(wrong, side, leaves)], counts(merit))
    };
    Some(Finding { weight, fault, merit, sequel })
}

fn theirs(case: &Case, weight: i32) -> Option<Finding> {
    let (wrong, better, them) = (case.wrong, case.better(), case.them());
    (case.gap(|it| it.count(them, Shape::Overflowing)) > 0).then_some(())?;
    let at_first = Shape::Overflowing.pits(&case.start(), them);
    let is_tipped = |pit: &Pit| !at_first.contains(pit) && !overflowing(wrong, them).contains(pit);
    let (pit, sequel) = overflowing(better, them).into_iter().rev().filter(is_tipped).find_map(|pit| {
        let fate = better.fate(them, pit, case.oracle).filter(|fate| !matches!(fate.what, What::Kept(..)));
        (fate.is_some() || !case.oracle.can_search()).then_some((pit, fate))
    })?;
    let tipped = Event::holds(better.own(), them, pit);
    let misses = tipped.clone().detail(&["misses the chance to make {place} overflow", "misses that chance"]);
    let merit = vec![tipped.detail(&["makes {place} overflow", "tips it over"]), count(better, them, UNSAID)];
    let sequel = sequel.map(|fate| match fate.what {
        What::Spills { .. } => fate.detail(&["once it overflows, with best play {last} later hands {to_you} {seeds}"]),
        _ => fate.detail(&["once it overflows, with best play {place} later falls to a capture of {size}"]),
    });
    let fault = vec![Event::sows(wrong.own()).detail(UNSAID), misses, count(better, them, UNSAID)];
    Some(Finding { weight, fault, merit, sequel: Vec::from_iter(sequel) })
}

/// Their best reply makes a pit overflow that no reply to a right turn could.
pub fn by_the_reply(case: &Case) -> Option<Finding> {
    let (wrong, better, side) = (case.wrong, case.better(), case.side());
    let lead = |it: &Account| {
        let count = |side| Shape::Overflowing.pits(&it.line.position_after(1), side).len() as i32;
        count(case.them()) - count(side)
    };
    let gap = Some(case.gap(lead)).filter(|&gap| gap > 0 && case.gap(|it| overflow_lead(case, it)) >= 0)?;
    let is_out_of_reach = |pit: &Pit| {
        let spares = |reply: &Turn| reply.after().seeds(side, *pit) <= pit.distance_to_store();
        case.all(|right| Turn::all(&right.after()).iter().all(spares))
    };
    let tipped = Shape::Overflowing.pits(&wrong.line.position_after(1), side).into_iter().rev();
    let mut tipped = tipped.filter(|pit| !overflowing(wrong, side).contains(pit)).filter(is_out_of_reach);
    let (pit, sequel) = tipped.find_map(|pit| Some((pit, costs(case, pit)?)))?;
    let tips = Event::holds(wrong.through(1), side, pit).point(&[
        "lets {by} make {place} overflow",
        "lets {them} make {place} overflow",
        "lets {them} tip it over",
    ]);
    let merit = Event::holds(better.own(), side, pit).detail(match better.turn.pits().contains(&pit) {
        true => &["empties {place} in time", "empties that pit in time"],
        false => &["keeps {place} from overflowing next turn", "keeps it from overflowing"],
    });
    Some(Finding { weight: gap * overflow_worth(&case.start()), fault: vec![tips], merit: vec![merit], sequel })
}

/// The turn adds to a pit that overflows already, where every right turn empties it for a smaller gift.
pub fn grown(case: &Case) -> Option<Finding> {
    let (wrong, better, side) = (case.wrong, case.better(), case.side());
    (case.gap(|it| overflow_lead(case, it)) >= 0 && wrong.turn.captured() <= case.least(|it| it.turn.captured()))
        .then_some(())?;
    Shape::Overflowing.pits(&case.start(), side).into_iter().rev().find_map(|pit| {
        let has_grown = |board: &Position| board.seeds(side, pit) > case.start().seeds(side, pit);
        (opening(wrong, pit).is_none() && has_grown(&wrong.after()) && however_it_ends(case, has_grown))
            .then_some(())?;
        let spilled = |right: &Account| opening(right, pit).map_or(i32::MAX, |line| lost(&Event::transfers(line)));
        let fate = wrong.fate(side, pit, case.oracle)?;
        let adds = Event::holds(wrong.own(), side, pit).point(&[
            "adds to {place}, which already overflows, so its gift grows",
            "adds to {place}, which already overflows",
            "adds to it",
        ]);
        let empties =
            Event::holds(better.own(), side, pit).detail(&["empties {place} before it grows", "empties it first"]);
        let is_opened = matches!(fate.what, What::Spills { .. });
        let finding = Finding::of(lost(&fate) - case.most(spilled), vec![adds], vec![empties]).filter(|_| is_opened)?;
        Some(Finding { sequel: costs(case, pit)?, ..finding })
    })
}

/// Whether perfect play adds to a pit before it is opened. Where that is not known, it may.
fn grows(case: &Case, pit: Pit) -> bool {
    let is_opened_as_it_is = |fate: Event| {
        matches!(fate.what, What::Spills { .. }) && fate.last().seeds() == case.start().seeds(case.side(), pit)
    };
    !case.wrong.fate(case.side(), pit, case.oracle).is_some_and(is_opened_as_it_is)
}

/// What an overflowing pit goes on to cost, as far as the oracle can tell. Overflow is only a tendency, so this is
/// `None` where perfect play keeps the pit for the sweep or sows it at no loss. In an ending the ledger says it.
fn costs(case: &Case, pit: Pit) -> Option<Vec<Clause>> {
    let sequel = case.wrong.fate(case.side(), pit, case.oracle).and_then(loss);
    (sequel.is_some() || !case.oracle.can_search()).then(|| Vec::from_iter(sequel.filter(|_| !case.is_ending())))
}
