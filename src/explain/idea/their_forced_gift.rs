//! They could have been outwaited, and made to give.

use std::slice;

use super::about::{ANY_RULES, About};
use super::big_pit::{given_up, lasts_only_after, lost};
use super::race::{Setback, has_run_out, setback};
use super::transfers::{RECEIVED, biggest, is_told_by_waiting, must_give, total};
use crate::explain::account::{Account, Event, Shape, What};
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

/// They are not outwaited outright, but with best play only a right turn lasts until they open a pit.
pub fn outlasted(case: &Case) -> Option<Finding> {
    let (wrong, better, them) = (case.wrong, case.better(), case.them());
    Shape::Overflowing.pits(&case.start(), them).into_iter().find_map(|pit| {
        let kept = wrong.fate(them, pit, case.oracle).filter(|fate| matches!(fate.what, What::Kept(..)))?;
        (wrong.after().seeds(them, pit) > 0 && case.all(|right| right.after().seeds(them, pit) > 0)).then_some(())?;
        let opened = |it: &Account| it.fate(them, pit, case.oracle).filter(has_run_out);
        let (weight, opens) = (case.least(|right| opened(right).map(|fate| lost(&fate)))?, opened(better)?);
        let Setback { fault, merit } = setback(case, better)?;
        lasts_only_after(slice::from_ref(wrong), case.rights, them, pit, case.oracle).then_some(())?;
        let keeps = kept.point(&[
            ", and then with best play {they} can keep {place} closed",
            ", and with best play {place} stays closed",
        ]);
        Finding::of(weight, vec![fault, keeps], vec![merit, given_up(opens)])
    })
}
