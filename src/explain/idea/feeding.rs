//! In an ending, a gift arms them: they capture with it, or outwait you with it.

use super::about::{About, WITH_CAPTURES};
use super::exposure::{Cause, Exposure};
use super::gift;
use super::transfers::{GIVEN, biggest, is_told_by_waiting, must_give, total};
use crate::explain::account::Event;
use crate::explain::case::{Case, Finding};
use crate::explain::fact::waiting::Race;
use crate::rules::Pit;

pub const ABOUT: About = About {
    name: "feeding",
    title: "Feeding them",
    lesson: "hoarding",
    comes_up_under: WITH_CAPTURES,
    question: &["What can they do with the seeds that {turn} hands them?"],
};

pub fn for_a_capture(case: &Case) -> Option<Finding> {
    let (exposure, weight) = Exposure::in_case(case).filter(|(it, _)| matches!(it.cause, Cause::Fed(_)))?;
    Finding::of(weight, exposure.fault(), exposure.merit(case.better()))
}

pub fn for_waiting(case: &Case) -> Option<Finding> {
    let (wrong, them) = (case.wrong, case.them());
    let gift = biggest(wrong, GIVEN)?;
    let (before, after) = (Race::of(&case.start(), case.side()), Race::of(&wrong.after(), case.side()));
    let only_gives = case.all(|right| right.turn.given() == 0) && wrong.turn.taken() == 0;
    (only_gives && after.theirs > before.theirs && after.yours >= before.theirs && is_told_by_waiting(case))
        .then_some(())?;
    let fed = Pit::ALL.into_iter().find(|&pit| wrong.after().seeds(them, pit) > case.start().seeds(them, pit))?;
    let later = Some(case.gap(|it| -total(it, GIVEN))).filter(|&later| later > 0)?;
    let fault = vec![
        Event::holds(wrong.own(), them, fed).point(&["feeds {place},"]),
        must_give(wrong, case.side(), gift)?.detail(&["so {they} can outwait {to_you}"]),
        Event::waits(wrong.own()).point(&[": {you} have {waits} when {they} have {theirs}", ""]),
    ];
    Finding::of(later + i32::from(wrong.turn.given()), fault, vec![gift::merit(case.better())])
}
