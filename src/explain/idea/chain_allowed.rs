//! The reply banks more by extra moves.

use super::about::{ANY_RULES, About};
use super::exposure::Exposure;
use super::shape::{denies_an_extra_move, however_it_ends};
use crate::explain::account::{Account, Event, Prize, What};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::{UNSAID, Wordings, fullest_if};
use crate::explain::fact::chain::ready_pits;
use crate::explain::fact::turn::Turn;
use crate::rules::{Pit, Position, Sowing};

pub const ABOUT: About = About {
    name: "chain-allowed",
    title: "Allowing a chain",
    lesson: "count-the-reply",
    comes_up_under: ANY_RULES,
    question: &["After {first}, how long a turn can they make?"],
};

pub fn find(case: &Case) -> Option<Finding> {
    let (wrong, them) = (case.wrong, case.them());
    let reply = wrong.line.turn(1).filter(|reply| reply.sowings().len() > 1)?;
    let allowed = case.most(|right| right.allows(Prize::Bank));
    let head_start = wrong.turn.banked().saturating_sub(case.least(|right| right.turn.banked()));
    let weight = i32::from(reply.banked()) - i32::from(allowed) - i32::from(head_start);
    // One seed more tells nothing where a right turn allows a chain too.
    (weight > i32::from(!case.all(|right| ready_pits(&right.after()).is_empty()))).then_some(())?;
    however_it_ends(case, |board| 2 * Prize::Bank.open_in(board) > reply.banked() + allowed).then_some(())?;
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
    let is_always_ready = |pit: &Pit| however_it_ends(case, |board| ready_pits(board).contains(pit));
    let key = reply.pits().into_iter().filter(is_ready_here_alone).filter(is_needed).find(is_always_ready);
    let was_ready = |pit| case.start().seeds(them, pit) == wrong.after().seeds(them, pit);
    // A learner who counts the reply finds the biggest, so no smaller total is quoted.
    let is_the_most = reply.banked() == wrong.allows(Prize::Bank);
    let mut fault = match key {
        Some(pit) => {
            let verb: Wordings = match was_ready(pit) {
                true => &["leaves {place} ready", "leaves it ready"],
                false => &["makes {place} ready", "makes it ready"],
            };
            let ready = Event::on(wrong.own(), What::Ready(them, pit)).point(verb);
            vec![ready, banks.point(fullest_if(is_the_most, &["for a chain that banks {seeds}", "for a chain"]))]
        }
        None => vec![
            banks.point(fullest_if(is_the_most, &["lets {by} bank {seeds}", "lets {opener} start a bigger chain"])),
        ],
    };
    let capture = Event::captures(wrong.through(1)).filter(|_| captured > 0);
    fault.extend(capture.map(|capture| capture.aside(&[", ending in a capture", ""])));
    let better = case.better();
    let allows = |wordings| Event::leaves(better.own(), Prize::Bank).point(wordings);
    let unready = |pit, wordings| vec![Event::holds(better.own(), them, pit).detail(wordings), allows(UNSAID)];
    let merit = match (key, better.allows(Prize::Bank)) {
        (Some(_), 4..) => vec![allows(&["lets {them} bank at most {seeds}", "allows less"])],
        (Some(pit), _) if was_ready(pit) => {
            unready(pit, &["spoils the extra move from {place}", "spoils that pit's count"])
        }
        (Some(pit), _) => unready(pit, &["keeps {place} from being ready", "does not"]),
        (None, 0) => vec![allows(&["lets {them} bank nothing"])],
        (None, _) => vec![allows(&["lets {them} bank at most {seeds}", "allows less"])],
    };
    Finding::of(weight, fault, merit)
}

/// The turn gives them an extra move that no right turn does, and their best reply takes it.
pub fn extra_move(case: &Case) -> Option<Finding> {
    let (wrong, them) = (case.wrong, case.them());
    let is_ready = |board: &Position, pit: &Pit| ready_pits(board).contains(pit);
    let is_new = |pit: &Pit| {
        is_ready(&wrong.after(), pit)
            && !is_ready(&case.start().with_mover(them), pit)
            && case.all(|right| !is_ready(&right.after(), pit))
    };
    denies_an_extra_move(case).then_some(())?;
    let reply = wrong.line.turn(1)?;
    let pit = reply.sowings().iter().filter(|it| it.is_extra_move()).map(Sowing::pit).find(is_new)?;
    however_it_ends(case, |board| is_ready(board, &pit)).then_some(())?;
    let readies = Event::on(wrong.own(), What::Ready(them, pit))
        .point(&["makes {place} ready, which gives {them} an extra move", "makes it ready"]);
    let spares = Event::holds(case.better().own(), them, pit).detail(&["keeps {place} from being ready", "does not"]);
    Finding::of(1, vec![readies], vec![spares])
}
