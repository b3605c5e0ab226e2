//! The reply banks more by extra moves.

use super::about::{ANY_RULES, About};
use crate::explain::account::{Account, Event, Prize, What};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::Wordings;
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
    let (wrong, them) = (case.wrong, case.them());
    let reply = wrong.line.turn(1).filter(|reply| reply.sowings().len() > 1)?;
    let allowed = case.most(|right| right.allows(Prize::Bank));
    let head_start = wrong.turn.banked().saturating_sub(case.least(|right| right.turn.banked()));
    let weight = i32::from(reply.banked()) - i32::from(allowed) - i32::from(head_start);
    (weight > 0).then_some(())?;
    let is_ready = |it: &Account, pit: &Pit| ready_pits(&it.after()).contains(pit);
    let is_ready_here_alone = |pit: &Pit| is_ready(wrong, pit) && case.all(|right| !is_ready(right, pit));
    // A pit is to blame only if they could not do most of the harm without it. Relays give too many turns to tell.
    let is_needed = |pit: &Pit| {
        let does_without = |turn: &Turn| !turn.pits().contains(pit) && 2 * turn.banked() > reply.banked() + allowed;
        !wrong.after().rules().has_relays() && !Turn::all(&wrong.after()).iter().any(does_without)
    };
    let banks = Event::banks(wrong.through(1));
    let mut fault = match reply.pits().into_iter().filter(is_ready_here_alone).find(is_needed) {
        Some(pit) => {
            let was_ready = case.start().seeds(them, pit) == wrong.after().seeds(them, pit);
            let verb: Wordings = if was_ready { &["leaves {place} ready"] } else { &["makes {place} ready"] };
            let ready = Event::on(wrong.own(), What::Ready(them, pit)).point(verb);
            vec![ready, banks.point(&["for a chain that banks {seeds}", "for a chain"])]
        }
        None => vec![banks.point(&["lets {by} bank {seeds}", "lets a chain bank {seeds}", "allows a bigger chain"])],
    };
    let is_new = reply.captured() > case.most(|right| right.allows(Prize::Capture));
    let capture = Event::captures(wrong.through(1)).filter(|_| is_new);
    fault.extend(capture.map(|capture| capture.aside(&[", capturing {prey}", ", ending in a capture", ""])));
    let better = case.better();
    let merit: Wordings = match better.allows(Prize::Bank) {
        0 => &["lets {them} bank nothing"],
        _ => &["lets {them} bank at most {seeds}", "lets {them} bank less"],
    };
    Finding::of(weight, fault, vec![Event::leaves(better.own(), Prize::Bank).point(merit)])
}
