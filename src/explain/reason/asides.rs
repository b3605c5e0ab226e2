//! What a learner would see on the board beside the chosen idea, and would be misled not to hear of.

use crate::explain::account::{Account, Event, Prize, What};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::{Clause, Role, Wordings};
use crate::explain::fact::chain::{ready_pits, spoiled_pits};
use crate::explain::fact::turn::{captured, most_from};
use crate::explain::idea::Idea;
use crate::rules::{Place, Sowing};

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
    let is_a_count =
        matches!(finding.fault[0].event.what, What::Shape { .. } | What::HandsOver { .. } | What::Waits { .. });
    let is_a_fate = is_a_count && !case.is_ending() && finding.fault.get(1).is_some_and(|fate| fate.event.turn() > 1);
    if let Some(capture) = missed.clone().filter(|_| is_a_fate) {
        // The fate of a hoard is not put down to a small count while a capture goes unmentioned.
        finding.fault[0] = capture.clone().point(&["misses the capture of {prey}", "misses a capture"]);
        finding.merit[0] = capture.point(&["captures {prey}", "makes it"]);
        return finding;
    }

    let is_its_own = !case.all(|right| right.turn.captured() >= case.wrong.turn.captured());
    let bait = Event::captures(case.wrong.own()).filter(|_| is_its_own);
    let bait = bait.map(|capture| capture.aside(&["makes a capture, but", "captures, but"]));
    let passed_up = || missed.clone().map(|capture| capture.aside(&["passes up a capture and", ""]));
    // A sentence has room for only one of these.
    let tactic = || match idea {
        Idea::ChainAllowed => unused_extra_move(case, &finding),
        _ if idea.is_quiet() => allowed_capture(case).or_else(passed_up).or_else(|| unused_extra_move(case, &finding)),
        _ => None,
    };
    let has_room = finding.fault.iter().all(|clause| clause.role != Role::Aside);
    if let Some(aside) = bait.or_else(|| (has_room && !is_a_fate).then(tactic)?) {
        finding.fault.insert(0, aside);
    }
    finding.sequel.extend(missed.map(|it| it.detail(&["{your} turn also passes up a capture of {size} from {prey}"])));

    if let Some(capture) = Event::captures(right.own()).filter(|_| right.turn.captured() > case.wrong.turn.captured()) {
        finding.merit.insert(0, capture.aside(&["makes a capture of {size} and", "captures and", ""]));
    } else if let Some(gain) = later_gain(case, right, &finding) {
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
        0 => &["allows a capture by {attacker} and", "allows a capture and"],
        _ => &["allows a bigger capture and"],
    };
    Event::captures(case.wrong.through(1)).filter(|_| size >= allowed + 2).map(|capture| capture.aside(wordings))
}

/// The wrong extra move spoils that of every right pit, and so cuts the chain short.
fn spoiled_extra_move(case: &Case) -> Option<Clause> {
    let wrong = case.wrong.first();
    let is_spoiled = |right: &Account| spoiled_pits(&wrong).contains(&right.first().pit());
    let is_shorter = case.least(|right| right.turn.banked()) > most_from(&wrong, Sowing::banked);
    let spoils = Event::holds(&[wrong], wrong.side(), case.better().first().pit());
    (is_shorter && case.all(is_spoiled)).then(|| spoils.aside(&["spoils an extra move and"]))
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
    (!is_spoiled(&finding.fault[0].event)).then_some(())?;
    let unused = || Event::on(&[wrong], What::WereReady(ready.clone())).aside(&["passes up an extra move and"]);
    is_unused.then(unused).or_else(|| spoiled_extra_move(case))
}

/// Where a right line of an ending goes on to gain seeds, safety alone is half the story.
fn later_gain(case: &Case, right: &Account, finding: &Finding) -> Option<Event> {
    let is_of_one_turn = finding.merit.iter().all(|clause| clause.event.turn() == 0 && clause.event.what != What::Ends);
    let gain =
        right.later().filter(|it| it.seeds > 0 && case.is_ending() && is_of_one_turn).max_by_key(|it| it.seeds)?;
    right.event(gain)
}
