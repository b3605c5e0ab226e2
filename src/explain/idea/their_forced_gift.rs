//! They could have been outwaited, and made to give.

use super::about::{ANY_RULES, About};
use super::race::setback;
use super::transfers::{RECEIVED, biggest, is_told_by_waiting, must_give, total};
use crate::explain::account::{Account, Event};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::UNSAID;

pub const ABOUT: About = About {
    name: "their-forced-gift",
    title: "A gift that they are forced to make",
    lesson: "waiting",
    comes_up_under: ANY_RULES,
    question: &["Could you wait until they have to open a pit?"],
};

pub fn find(case: &Case) -> Option<Finding> {
    let (wrong, them) = (case.wrong, case.them());
    let better = case.better_by(|right| total(right, RECEIVED));
    let outwaits = |it: &Account| must_give(it, them, biggest(it, RECEIVED)?);
    let is_spared = total(wrong, RECEIVED) == 0 && case.all(|right| outwaits(right).is_some());
    (is_spared && Event::outwaited(wrong.own(), them).is_none()).then_some(())?;
    let (outwaited, opens) = (outwaits(better)?, better.event(biggest(better, RECEIVED)?)?);
    let race = match is_told_by_waiting(case) {
        true => Event::waits(wrong.own())
            .point(&["leaves {to_you} {waits} when {they} have {theirs}", "runs out of waiting moves first"]),
        false => setback(case, better)?.fault,
    };
    let closed =
        opens.clone().detail(&[", so with best play {they} need never open {sown}", ", so {they} need give nothing"]);
    let merit = vec![
        outwaited.clone().point(&["outwaits {them}"]),
        opens.aside(&[", and with best play {they} open {sown}", ""]),
    ];
    Finding::of(case.least(|right| total(right, RECEIVED)), vec![race, closed, outwaited.point(UNSAID)], merit)
}
