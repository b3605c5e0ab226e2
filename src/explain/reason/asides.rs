//! What a learner would see on the board beside the chosen idea, and would be misled not to hear of.

use crate::explain::account::{Account, Event, Prize, What};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::{Clause, Role, Wordings};
use crate::explain::fact::chain::ready_pits;
use crate::explain::fact::turn::{captured, most_from};
use crate::explain::idea::Idea;
use crate::rules::Place;

pub fn added(case: &Case, idea: Idea, mut finding: Finding) -> Finding {
    let is_own_gain =
        |event: &Event| event.turn() == 0 && matches!(event.what, What::Captures { .. } | What::Banks { .. });
    let first = finding.merit[0].event.first();
    let Some(right) = case.rights.iter().find(|right| right.first() == first) else { return finding };
    if finding.fault.iter().any(|clause| is_own_gain(&clause.event)) {
        return finding;
    }
    let is_missed = most_from(&case.wrong.first(), captured) == 0 && case.all(|right| right.turn.captured() > 0);
    let missed = Event::captures(right.own()).filter(|_| is_missed);
    let is_a_fate = finding.fault.get(1).is_some_and(|fate| fate.event.turn() > 1 || fate.event.what == What::Ends);
    let is_its_own = case.wrong.turn.captured() > right.turn.captured();
    let bait = Event::captures(case.wrong.own()).filter(|_| is_its_own);
    let bait = bait.map(|capture| {
        capture.aside(if right.turn.captured() == 0 {
            &["makes a capture, but", "captures, but"]
        } else {
            &["makes the bigger capture, but", "captures more, but"]
        })
    });
    let passed_up = || {
        missed.clone().filter(|it| is_worth_a_word(case, it)).map(|capture| {
            capture.aside(&["passes up a capture of {size} from {prey} and", "passes up a capture and", ""])
        })
    };
    let has_room = idea.is_quiet() && !is_a_fate && finding.fault.iter().all(|clause| clause.role != Role::Aside);
    let has_a_bait = finding.fault[0].role == Role::Aside;
    // A sentence has room for only one of these.
    if let Some(bait) = bait.filter(|_| !has_a_bait) {
        finding.fault.insert(0, bait);
    } else if let Some(allowed) = has_room.then(|| allowed_capture(case)).flatten() {
        finding.fault.push(allowed);
    } else if let Some(missed) = has_room.then(|| passed_up().or_else(|| unused_extra_move(case, &finding))).flatten() {
        finding.fault.insert(0, missed);
    }
    finding.sequel.extend(missed.map(|it| it.detail(&["{your} turn also passes up a capture of {size} from {prey}"])));

    let is_more = right.turn.captured() > case.wrong.turn.captured();
    if let Some(capture) = Event::captures(right.own()).filter(|_| is_more) {
        let wordings: Wordings = match case.wrong.turn.captured() {
            0 => &["makes a capture of {size} and", "captures and", ""],
            _ => &["captures more and", ""],
        };
        finding.merit.insert(0, capture.aside(wordings));
    } else if let Some(gain) = later_gain(case, right, &finding).filter(|_| !idea.is_quiet()) {
        finding.merit.push(match gain.what {
            What::Spills { .. } => gain.aside(&[", and with best play {they} later open {sown}", ""]),
            _ => gain.aside(&[", and with best play {you} later win {prey}", ""]),
        });
    }
    finding
}

/// Their best reply captures, and no right turn lets them take nearly as much.
fn allowed_capture(case: &Case) -> Option<Clause> {
    let (size, allowed) = (case.wrong.line.turn(1)?.captured(), case.most(|right| right.allows(Prize::Capture)));
    let wordings: Wordings = match allowed {
        0 => &[", and lets {them} capture {prey} too", ", and allows a capture too"],
        _ => &[", and allows a bigger capture too"],
    };
    let capture = Event::captures(case.wrong.through(1)).filter(|it| is_worth_a_word(case, it));
    capture.filter(|_| size >= allowed + 2).map(|capture| capture.aside(wordings))
}

/// The capture of a seed or two would only be a second thing to think about, unless it is more than the cost.
fn is_worth_a_word(case: &Case, capture: &Event) -> bool {
    matches!(capture.what, What::Captures { size, .. } if size >= 4 || i32::from(size) > case.cost)
}

/// Every right pit earns an extra move, and the fault is not about spoiling one.
fn unused_extra_move(case: &Case, finding: &Finding) -> Option<Clause> {
    let (wrong, ready) = (case.wrong.first(), ready_pits(&case.start()));
    let is_spoiled = |event: &Event| match event.what {
        What::Holds { place: Place::Pit(side, pit), .. } => {
            event.turn() == 0 && side == case.side() && ready.contains(&pit)
        }
        _ => false,
    };
    let is_unused = !wrong.is_extra_move() && case.all(|right| right.first().is_extra_move());
    let first = &finding.fault[0].event;
    (!is_spoiled(first) && !matches!(first.what, What::WereReady(_) | What::Ready(..))).then_some(())?;
    let unused = || Event::on(&[wrong], What::WereReady(ready.clone())).aside(&["passes up an extra move and"]);
    is_unused.then(unused)
}

/// Where a right line of an ending goes on to gain seeds, safety alone is half the story.
fn later_gain(case: &Case, right: &Account, finding: &Finding) -> Option<Event> {
    let is_of_one_turn = finding.merit.iter().all(|clause| clause.event.turn() == 0 && clause.event.what != What::Ends);
    let gain =
        right.later().filter(|it| it.seeds > 0 && case.is_ending() && is_of_one_turn).max_by_key(|it| it.seeds)?;
    right.event(gain)
}
