//! What a learner would see on the board beside the chosen idea, and would be misled not to hear of.

use crate::explain::account::{Event, What};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::{Role, Wordings};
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
    let is_its_own = case.wrong.turn.captured() > right.turn.captured();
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

    let is_more = right.turn.captured() > case.wrong.turn.captured();
    if let Some(capture) = Event::captures(right.own()).filter(|_| is_more) {
        let wordings: Wordings = match case.wrong.turn.captured() {
            0 => &["makes a capture of {size} and", "captures and", ""],
            _ => &["captures more and", ""],
        };
        finding.merit.insert(0, capture.aside(wordings));
    }
    finding
}
