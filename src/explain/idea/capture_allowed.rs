//! A turn exposes a pit to capture.

use super::about::{About, WITH_CAPTURES};
use super::transfers::{GIVEN, total};
use crate::explain::account::{Account, Event, Prize, What};
use crate::explain::case::{Case, Finding};
use crate::explain::clause::{Clause, UNSAID, Wordings};
use crate::explain::fact::threat::Threat;
use crate::explain::fact::trap::capture_left;
use crate::explain::fact::turn::{Turn, captured, most_from};
use crate::rules::{Pit, Side};

pub const ABOUT: About = About {
    name: "capture-allowed",
    title: "Allowing a capture",
    lesson: "threats",
    comes_up_under: WITH_CAPTURES,
    question: &["After {first}, what can they do, starting with {opener}?"],
};

/// A capture that a turn leaves open.
pub struct Exposure {
    pub turn: Turn,
    pub threat: Threat,
    pub cause: Cause,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// The pit was under threat already.
    Ignored,
    /// It was empty, and the turn put seeds in it.
    Filled,
    /// The turn gave this pit of the attacker's the count that it needs.
    Fed(Pit),
    /// A right turn leaves the same pit open, but to a smaller capture.
    Enlarged,
    Other,
}

impl Exposure {
    /// A count that one of the `rights` leaves too is spoken of only where the pit was empty.
    pub fn of(turn: Turn, threat: Threat, rights: &[Turn]) -> Exposure {
        let (before, attacker, prey) = (turn.first().before(), threat.attacker(), threat.prey());
        let grows = |turn: &Turn, side: Side, pit| turn.after().seeds(side, pit) > before.seeds(side, pit);
        let is_fed = |&pit: &Pit| {
            let seeds = |turn: &Turn| turn.after().seeds(attacker, pit);
            let is_its_own = rights.iter().all(|right| seeds(right) != seeds(&turn));
            grows(&turn, attacker, pit) && (is_its_own || before.seeds(attacker, pit) == 0)
        };
        let is_needed = |pit: &Pit| !threat.stands_with(&turn.after(), *pit, before.seeds(attacker, *pit));
        let is_open_in = |position| Threat::targets(attacker, &position).contains(&prey);
        let cause = match threat.turn.pits().into_iter().filter(is_fed).find(is_needed) {
            _ if rights.iter().any(|right| is_open_in(right.after())) => Cause::Enlarged,
            _ if is_open_in(before) => Cause::Ignored,
            Some(pit) => Cause::Fed(pit),
            None if before.seeds(attacker.other(), prey) == 0 && grows(&turn, attacker.other(), prey) => Cause::Filled,
            None => Cause::Other,
        };
        Exposure { turn, threat, cause }
    }

    /// The capture that punishes the wrong turn, if no right turn allows one as big, and what it accounts for.
    pub fn in_case(case: &Case) -> Option<(Exposure, i32)> {
        let (wrong, allowed) = (case.wrong, case.most(|right| right.allows(Prize::Capture)));
        // The first sowing is to blame only if no other end to its turn would have been as safe as a right one.
        (capture_left(&wrong.first()) > allowed).then_some(())?;
        let played = wrong.line.turn(1).and_then(Threat::of).filter(|threat| threat.turn.captured() > allowed);
        let threat = played.or_else(|| good_enough(case))?;
        let size = threat.turn.captured();
        let weight = if case.is_ending() {
            // In an ending the capturing seed was the captor's already, and a right turn may pay as much in a gift.
            let taken = |size: u8| i32::from(size.saturating_sub(1));
            let net = |it: &Account, size| it.turn.gain() - taken(size);
            let worst = case.least(|right| net(right, right.allows(Prize::Capture)));
            // That gift is no price if the wrong line only puts it off.
            let put_off = total(wrong, GIVEN)
                .min(case.least(|right| right.turn.given()).saturating_sub(wrong.turn.given()).into());
            (worst + put_off - net(wrong, size)).min(2 * (taken(size) - taken(allowed)))
        } else {
            // What the turn captures itself is set against it. A capture that it passes up adds to it, and so do their
            // extra moves, but the capture that is spoken of must be most of the whole.
            let (least, told) = (i32::from(case.least(|right| right.turn.captured())), i32::from(size - allowed));
            let own = match most_from(&wrong.first(), captured) {
                0 => least,
                _ => (least - i32::from(wrong.turn.captured())).min(0),
            };
            told + (own + i32::from(threat.turn.banked() - size)).min(told / 2)
        };
        Some((Exposure::of(wrong.turn.clone(), threat, &case.right_turns()), weight))
    }

    pub fn event(&self) -> Event {
        Event::captures(&[self.turn.sowings(), self.threat.turn.sowings()].concat()).expect("a threat captures")
    }

    pub fn fault(&self) -> Vec<Clause> {
        let (own, attacker, prey) = (self.turn.sowings(), self.threat.attacker(), self.threat.prey());
        let is_the_attacker = |pit| self.threat.turn.pits() == [pit];
        let feeds = |pit| Event::holds(own, attacker, pit).detail(&["adds to {place},"]);
        let point = |wordings: Wordings| self.event().point(wordings);
        match self.cause {
            Cause::Enlarged => vec![point(&[
                "lets {attacker} make a bigger capture, of {size}, from {prey}",
                "allows a bigger capture, of {size}, from {prey}",
                "allows a capture as big as {size}",
            ])],
            Cause::Filled => vec![
                Event::holds(own, attacker.other(), prey).detail(&["puts seeds in {place},"]),
                point(&[
                    "where {attacker} can make a capture of {size}",
                    "where {attacker} can capture them",
                    "where they can be captured",
                ]),
            ],
            Cause::Fed(pit) if is_the_attacker(pit) => vec![
                feeds(pit),
                point(&[
                    "which can then make a capture of {size} from {prey}",
                    "which can then capture {prey}",
                    "which can then capture",
                ]),
            ],
            Cause::Fed(pit) if self.threat.turn.last().pit() == pit => vec![
                feeds(pit),
                point(&[
                    "which after extra moves can make a capture of {size} from {prey}",
                    "which after extra moves can capture {prey}",
                    "which can then capture",
                ]),
            ],
            Cause::Fed(pit) => vec![
                feeds(pit),
                point(&[
                    "whose extra move then lets {last} capture {prey}",
                    "whose extra move then lets {them} capture {prey}",
                    "whose extra move leads to a capture",
                ]),
            ],
            Cause::Ignored | Cause::Other => vec![point(&[
                "leaves {prey} open to a capture of {size} by {attacker}",
                "leaves {prey} open to a capture by {attacker}",
                "leaves {prey} open to a capture",
                "allows a capture of {size}",
                "allows that capture",
            ])],
        }
    }

    /// What a right turn does about it.
    pub fn merit(&self, right: &Account) -> Vec<Clause> {
        let (left, prey) = (Event::leaves(right.own(), Prize::Capture), self.threat.prey());
        let safe = Event::forced(right.own(), What::Safe(prey));
        const SMALLER: Wordings = &["allows a capture of only {seeds}", "allows only a smaller capture"];
        match right.allows(Prize::Capture) {
            _ if self.cause == Cause::Enlarged => vec![left.point(SMALLER)],
            // Nothing is called safe while they can still capture, for the seeds that moved may be what they take.
            1.. => vec![safe.point(UNSAID), left.detail(SMALLER)],
            0 if right.first().pit() == prey => vec![safe.point(&["moves its seeds to safety"])],
            0 if self.cause == Cause::Ignored => vec![safe.point(&["saves {place}", "saves it"])],
            0 => vec![left.point(&["leaves {them} nothing to capture", "is safe"])],
        }
    }
}

/// Their biggest capture, where perfect play has another reply but the capture too wins two thirds of what was lost.
fn good_enough(case: &Case) -> Option<Threat> {
    let threat = Threat::by(case.them(), &case.wrong.after()).filter(|_| !case.is_ending())?;
    let last = threat.turn.last();
    (case.oracle.can_search() && case.oracle.achieves(&last, 2 * (2 * case.cost + 2) / 3 - case.margin))
        .then_some(threat)
}

pub fn find(case: &Case) -> Option<Finding> {
    let (exposure, weight) = Exposure::in_case(case)?;
    Finding::of(weight, exposure.fault(), exposure.merit(case.better()))
}
