//! A turn exposes a pit to capture.

use super::about::{About, WITH_CAPTURES};
use super::exposure::{Cause, Exposure};
use crate::explain::account::Prize;
use crate::explain::case::{Case, Finding};

pub const ABOUT: About = About {
    name: "capture-allowed",
    title: "Allowing a capture",
    lesson: "threats",
    comes_up_under: WITH_CAPTURES,
    question: &["After {first}, what can they do, starting with {opener}?"],
};

/// The turn captures, and they can capture at least as much in return.
pub fn in_return(case: &Case) -> Option<Finding> {
    let (exposure, _) = Exposure::in_case(case)?;
    let size = exposure.threat.turn.captured();
    (size >= case.wrong.turn.captured().max(1) && exposure.cause != Cause::Enlarged).then_some(())?;
    let weight = i32::from(size) - i32::from(case.most(|right| right.allows(Prize::Capture)));
    Finding::of(weight, exposure.fault(), exposure.merit(case.better()))
}

/// The capture may be small beside the cost, but no other reply punishes the turn.
pub fn decisive(case: &Case) -> Option<Finding> {
    let (exposure, _) = Exposure::in_case(case)?;
    let size = i32::from(exposure.threat.turn.captured());
    case.is_refuted_by(|reply| reply.robs(exposure.threat.prey())).then_some(())?;
    Finding::of(size.min(case.cost), exposure.fault(), exposure.merit(case.better()))
}

pub fn find(case: &Case) -> Option<Finding> {
    let (exposure, weight) = Exposure::in_case(case)?;
    Finding::of(weight, exposure.fault(), exposure.merit(case.better()))
}
