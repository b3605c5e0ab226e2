//! A turn exposes a pit to capture.

use super::about::{About, WITH_CAPTURES};
use super::exposure::{Cause, Exposure};
use crate::explain::account::{Event, Prize, What};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::{UNSAID, Wordings};
use crate::explain::fact::shape::BIG;
use crate::explain::fact::threat::Threat;
use crate::rules::Turn;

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

/// Their only good replies capture a pit that every right turn saves. A right turn may allow as big a capture of another,
/// but there it is not their best.
pub fn their_best(case: &Case) -> Option<Finding> {
    const LEAVES: Wordings = &["leaves {prey} open to a capture by {attacker}", "leaves {prey} open to a capture"];
    let (wrong, better) = (case.wrong, case.better());
    let prey = Threat::of(wrong.line.turn(1)?)?.prey();
    (wrong.after().seeds(case.side(), prey) > 0 && case.is_refuted_by(|reply| reply.robs(prey))).then_some(())?;
    let (falls, saves): (Wordings, Wordings) = match case.start().seeds(case.side(), prey) {
        0 if case.most(|right| right.after().seeds(case.side(), prey)) > 0 => (LEAVES, &["avoids that"]),
        0 => (
            &[
                "puts seeds in {place}, where {attacker} can capture them",
                "puts seeds in {place} for {them} to capture",
            ],
            &["avoids that"],
        ),
        _ => (LEAVES, &["saves {place}", "saves it"]),
    };
    let safe = Event::forced(better.own(), What::Safe(prey));
    let price = (better.allows(Prize::Capture) > 0)
        .then(|| Event::leaves(better.own(), Prize::Capture).detail(&[", though it allows another capture"]));
    let merit = [safe.clone().point(saves)].into_iter().chain(price).collect();
    let fault = vec![Event::captures(wrong.through(1))?.detail(falls), safe.point(UNSAID)];
    Finding::of(case.gap(|it| -it.in_turn(1, Turn::captured)).min(case.cost), fault, merit)
}

/// No sentence about anything else can leave out the loss of a big pit.
pub fn of_a_big_pit(case: &Case) -> Option<Finding> {
    (case.wrong.in_turn(1, Turn::captured) >= BIG.into()).then(|| their_best(case))?
}

pub fn find(case: &Case) -> Option<Finding> {
    let (exposure, weight) = Exposure::in_case(case)?;
    Finding::of(weight, exposure.fault(), exposure.merit(case.better()))
}
