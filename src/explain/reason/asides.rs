//! What a learner would see on the board beside the chosen idea, and would be misled not to hear of.

use crate::explain::account::{Event, What};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::Role;
use crate::explain::fact::turn::{captured, most_from};

pub fn added(case: &Case, mut finding: Finding) -> Finding {
    let is_own_gain =
        |event: &Event| event.turn() == 0 && matches!(event.what, What::Captures { .. } | What::Banks { .. });
    let first = finding.merit[0].event.first();
    let Some(right) = case.rights.iter().find(|right| right.first() == first) else { return finding };
    if finding.fault.iter().any(|clause| is_own_gain(&clause.event)) {
        return finding;
    }
    let is_missed = most_from(&case.wrong.first(), captured) == 0 && case.all(|right| right.turn.captured() > 0);
    let missed = Event::captures(right.own()).filter(|_| is_missed);
    let wrong_captures = case.wrong.turn.captured();
    let is_its_own = wrong_captures > right.turn.captured();
    let bait = Event::captures(case.wrong.own()).filter(|_| is_its_own);
    let bait = bait.map(|capture| {
        capture.aside(if right.turn.captured() == 0 {
            &["makes a capture, but", "captures, but"]
        } else {
            &["makes the bigger capture, but", "captures more, but"]
        })
    });
    // A clause that already says what is tempting leaves no room for this one.
    let bait = bait.filter(|_| finding.fault[0].role != Role::Aside);
    finding.fault.splice(..0, bait);
    finding.sequel.extend(missed.map(|it| it.detail(&["{your} turn also passes up a capture of {size} from {prey}"])));

    // Before the ending, a capture of one seed is too little to speak of.
    let is_more = right.turn.captured() > wrong_captures + if case.is_ending() { 0 } else { 2 };
    let is_told = finding.merit.iter().any(|clause| matches!(clause.event.what, What::Captures { .. }));
    let capture = Event::captures(right.own()).filter(|_| is_more && !is_told);
    finding.merit.extend(capture.map(|it| {
        it.aside(if wrong_captures == 0 { &[", and captures too", ""] } else { &[", and captures more too", ""] })
    }));
    finding
}
