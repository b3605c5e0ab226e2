//! In an ending, a well-filled pit is captured or trapped, whether it is yours or theirs.

use super::about::{About, WITH_CAPTURES};
use super::big_pit::HOARD;
use super::exposure::{Cause, Exposure};
use super::{trap, trap_allowed};
use crate::explain::case::{Case, Finding};

pub const ABOUT: About = About {
    name: "hoard-target",
    title: "The hoard as a target",
    lesson: "hoard-target",
    comes_up_under: WITH_CAPTURES,
    question: &["Is a hoard, yours or theirs, open to attack?"],
};

pub fn captured(case: &Case) -> Option<Finding> {
    let (exposure, weight) = Exposure::in_case(case).filter(|(it, _)| it.threat.turn.taken() >= HOARD)?;
    let row = case.start().row(case.side());
    let is_the_fullest = row.iter().all(|&seeds| seeds <= row[exposure.threat.prey().index()]);
    let fault = match is_the_fullest
        && !exposure.depends_on_the_chain()
        && matches!(exposure.cause, Cause::Ignored | Cause::Other)
    {
        true => vec![exposure.event().point(&[
            "leaves the hoard in {prey} open to a capture by {attacker}",
            "leaves the hoard in {prey} open to a capture of {size}",
            "leaves the hoard in {prey} open to a capture",
            "leaves the hoard open to a capture",
        ])],
        false => exposure.fault(),
    };
    Finding::of(weight, fault, exposure.merit(case.better()))
}

pub fn trapped(case: &Case) -> Option<Finding> {
    trap_allowed::allowed(case).filter(|&(_, seeds)| seeds >= HOARD).map(|(finding, _)| finding)
}

pub fn spared(case: &Case) -> Option<Finding> {
    trap::missed(case).filter(|&(_, seeds)| seeds >= HOARD).map(|(finding, _)| finding)
}
