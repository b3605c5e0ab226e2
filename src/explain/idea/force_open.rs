//! In the middle game, they could have been made to give up their big pit.

use super::about::{About, WITH_CAPTURES};
use super::big_pit::{given_up, growing_pits, is_hoarded, lost};
use super::race::{Contest, Setback, has_run_out, setback};
use super::trap::{TURNS_TO_ANSWER_A_THREAT, is_pressing, missed_threat};
use crate::explain::account::What;
use crate::explain::case::{Case, Finding};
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
    let Contest { kept, lost: fate, weight } =
        Contest::over(case, case.them(), pit, is_hoarded, |fate| lost(fate) > 0)?;
    // That it lasts is no reason by itself: something on the board must show why.
    let unthreatened = || unthreatened(case, pit);
    let at_once = (fate.turn() <= TURNS_TO_ANSWER_A_THREAT).then(unthreatened).flatten();
    // The race of small moves is the cause only if they do run out of them.
    let outlasted = || has_run_out(&fate).then(|| setback(case, case.better()))?;
    let Setback { fault, merit } = at_once.or_else(outlasted).or_else(unthreatened)?;
    let keeps = kept.point(match fault.event.what {
        What::Threatens { .. } => &[", so with best play {they} keep it for the sweep", ", so {they} can keep it"],
        _ => &[
            ", and then with best play {they} can keep the hoard in {place} closed",
            ", and with best play {they} can keep {place} closed",
            ", and with best play {place} stays closed",
        ],
    });
    Finding::of(weight, vec![fault, keeps], vec![merit, given_up(fate)])
}

fn unthreatened(case: &Case, pit: Pit) -> Option<Setback> {
    let threatens = missed_threat(case, pit).filter(|_| is_pressing(case, case.better(), pit))?;
    Some(Setback {
        fault: threatens.clone().point(&["makes no threat to the hoard in {prey}", "does not threaten it"]),
        merit: threatens.point(&["threatens the hoard in {prey}", "threatens it"]),
    })
}
