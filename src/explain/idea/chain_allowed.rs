//! The reply banks more by extra moves.

use super::about::{ANY_RULES, About};
use super::exposure::Exposure;
use super::shape::denies_an_extra_move;
use crate::explain::account::{Account, Event, Prize, What};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::{Clause, UNSAID, Wordings, fullest_if};
use crate::explain::fact::chain::ready_pits;
use crate::explain::fact::turn::Turn;
use crate::rules::Pit;

pub const ABOUT: About = About {
    name: "chain-allowed",
    title: "Allowing a chain",
    lesson: "count-the-reply",
    comes_up_under: ANY_RULES,
    question: &["After {first}, how long a turn can they make?"],
};

pub fn find(case: &Case) -> Option<Finding> {
    let wrong = case.wrong;
    let reply = wrong.line.turn(1).filter(|reply| reply.sowings().len() > 1)?;
    let allowed = case.most(|right| right.allows(Prize::Bank));
    let head_start = wrong.turn.banked().saturating_sub(case.least(|right| right.turn.banked()));
    let weight = i32::from(reply.banked()) - i32::from(allowed) - i32::from(head_start);
    // One seed more tells nothing where a right turn allows a chain too.
    (weight > i32::from(!case.all(|right| ready_pits(&right.after()).is_empty()))).then_some(())?;
    (wrong.after().rules().has_relays() || !hides_a_gift(case, weight)).then_some(())?;
    // Nor does a chain that is much like the one that a right turn allows.
    (wrong.after().rules().has_relays() || 3 * allowed < 2 * reply.banked() || allowed < 4).then_some(())?;
    // Where most of it is a capture, that is the idea.
    let captured = reply.captured().saturating_sub(case.most(|right| right.allows(Prize::Capture)));
    let will_do = |(_, seeds): (Exposure, i32)| seeds >= 2 && 2 * seeds >= case.cost.min(weight);
    (2 * i32::from(captured) < weight || !Exposure::in_case(case).is_some_and(will_do)).then_some(())?;
    let is_ready = |it: &Account, pit: &Pit| ready_pits(&it.after()).contains(pit);
    let is_ready_here_alone = |pit: &Pit| is_ready(wrong, pit) && case.all(|right| !is_ready(right, pit));
    // A pit is to blame only if they could not do most of the harm without it. Relays give too many turns to tell.
    let is_needed = |pit: &Pit| {
        let does_without = |turn: &Turn| !turn.pits().contains(pit) && 2 * turn.banked() > reply.banked() + allowed;
        !wrong.after().rules().has_relays() && !Turn::all(&wrong.after()).iter().any(does_without)
    };
    let banks = Event::banks(wrong.through(1));
    let key =
        reply.pits().into_iter().filter(is_ready_here_alone).filter(is_needed).find(|pit| is_always_ready(case, pit));
    let readied = key.map(|pit| readied(case, pit));
    // A learner who counts the reply finds the biggest, so no smaller total is quoted.
    let is_the_most = reply.banked() == wrong.allows(Prize::Bank);
    let mut fault = match &readied {
        Some((ready, _)) => {
            let total = fullest_if(is_the_most, &[", so {their} chain can bank {seeds}", "for a chain"]);
            vec![ready.clone(), banks.point(total)]
        }
        None => vec![
            banks.point(fullest_if(is_the_most, &["lets {by} bank {seeds}", "lets {opener} start a bigger chain"])),
        ],
    };
    let capture = Event::captures(wrong.through(1)).filter(|_| captured > 0);
    fault.extend(capture.map(|capture| capture.aside(&[", ending in a capture", ""])));
    let better = case.better();
    let allows = |wordings| Event::leaves(better.own(), Prize::Bank).point(wordings);
    let merit = match (readied, better.allows(Prize::Bank)) {
        (Some((_, spares)), ..4) => vec![spares, allows(UNSAID)],
        (None, 0) => vec![allows(&["lets {them} bank nothing"])],
        _ => vec![allows(&["lets {them} bank at most {seeds}", "allows less"])],
    };
    Finding::of(weight, fault, merit)
}

/// Their only good replies take an extra move that no right turn leaves them.
pub fn extra_move(case: &Case) -> Option<Finding> {
    let wrong = case.wrong;
    let more = case.gap(|it| -it.in_turn(1, Turn::banked));
    (denies_an_extra_move(case) && !hides_a_gift(case, more)).then_some(())?;
    let is_the_key =
        |&pit: &Pit| is_always_ready(case, &pit) && case.is_refuted_by(|reply| reply.has_extra_move_from(pit));
    let (fault, merit) = readied(case, ready_pits(&wrong.after()).into_iter().find(is_the_key)?);
    let leads_to =
        match Event::captures(wrong.through(1)).filter(|_| case.all(|right| right.allows(Prize::Capture) == 0)) {
            Some(capture) => capture.detail(&["for a chain that captures {prey}", "for a chain that captures"]),
            None => Event::sows(wrong.through(1)).detail(&["for an extra move"]),
        };
    // An extra move is worth about one more than it banks.
    Finding::of((more + 1).min(case.cost), vec![fault, leads_to], vec![merit])
}

/// Beside a pit that is poured out, a seed or two in their reply is a small matter.
fn hides_a_gift(case: &Case, banked: i32) -> bool {
    banked <= 2 && case.wrong.turn.given() >= 5
}

/// Whether a pit of theirs is ready however the wrong turn is finished. Relays give too many turns to tell.
fn is_always_ready(case: &Case, pit: &Pit) -> bool {
    let first = case.wrong.first();
    first.rules().has_relays() || Turn::all_from(first).iter().all(|turn| ready_pits(&turn.after()).contains(pit))
}

/// That the wrong turn leaves a pit of theirs ready, and that a right one does not.
fn readied(case: &Case, pit: Pit) -> (Clause, Clause) {
    let them = case.them();
    let (readies, spares): (Wordings, Wordings) =
        match case.start().seeds(them, pit) == case.wrong.after().seeds(them, pit) {
            true => (
                &["leaves {place} ready", "leaves it ready"],
                &["spoils the extra move from {place}", "spoils that pit's count"],
            ),
            false => (&["makes {place} ready", "makes it ready"], &["keeps {place} from being ready", "does not"]),
        };
    (
        Event::on(case.wrong.own(), What::Ready(them, pit)).point(readies),
        Event::holds(case.better().own(), them, pit).detail(spares),
    )
}
