//! In the middle game, they could have been made to give up their big pit.

use super::about::{About, WITH_CAPTURES};
use super::big_pit::{growing_pits, is_hoarded, lost};
use crate::explain::account::{Account, What};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::Wordings;
use crate::rules::Pit;

pub const ABOUT: About = About {
    name: "force-open",
    title: "Forcing their big pit open",
    lesson: "force-open",
    comes_up_under: WITH_CAPTURES,
    question: &["Could you keep going until they have to open their big pit?"],
};

pub fn find(case: &Case) -> Option<Finding> {
    growing_pits(&case.start(), case.them()).into_iter().find_map(|pit| spared(case, pit))
}

fn spared(case: &Case, pit: Pit) -> Option<Finding> {
    let (wrong, them) = (case.wrong, case.them());
    let kept = wrong.fate(them, pit, case.oracle).filter(is_hoarded)?;
    // Their store and that pit come to more than they can finish with, so no line of theirs keeps it.
    let their_finish = (i32::from(case.start().total_seeds()) - case.margin) / 2;
    let is_doomed = |it: &Account| i32::from(it.after().store(them) + it.after().seeds(them, pit)) > their_finish;
    let falls =
        |it: &Account| it.fate(them, pit, case.oracle).filter(|fate| it.after().seeds(them, pit) > 0 && lost(fate) > 0);
    let weight = case.least(|right| falls(right).map_or(0, |fate| lost(&fate)));
    let better = case.better();
    let fate = falls(better)?;
    let makes: Wordings = match (&fate.what, is_doomed(better)) {
        (What::Spills { .. }, true) => {
            &["keeps {to_you} going until {they} have to open {last}", "makes {them} open it"]
        }
        (What::Spills { .. }, false) => &["keeps {to_you} going until {they} open {last}", "leads {them} to open it"],
        _ => &["leads to a later capture of {place}", "lets {last} capture it later", "captures it later"],
    };
    let keeps = kept.point(&[
        "lets {them}, with best play, keep the hoard in {place} for the sweep",
        "lets {them} keep it for the sweep, with best play",
    ]);
    Finding::of(weight, vec![keeps], vec![fate.detail(makes)])
}
