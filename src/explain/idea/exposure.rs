//! What the ideas about being captured share: the capture that a turn leaves open, its cause and its words.

use super::big_pit::HOARD;
use super::transfers::{GIVEN, total};
use crate::explain::account::{Account, Event, Prize, What};
use crate::explain::case::Case;
use crate::explain::clause::{Clause, UNSAID, Wordings};
use crate::explain::fact::landing::goes_round;
use crate::explain::fact::threat::{Defence, Threat};
use crate::explain::fact::trap::capture_left;
use crate::explain::fact::turn::{Turn, captured, most_from};
use crate::rules::{Pit, Side};

/// A capture that a turn leaves open.
pub struct Exposure {
    pub turn: Turn,
    pub threat: Threat,
    pub cause: Cause,
    /// Whether a right turn allows a capture too.
    is_bigger: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// The pit was under threat already.
    Ignored,
    /// It was empty, and the turn put seeds in it.
    Filled,
    /// It is empty until the lap that captures it drops a seed there.
    Lapped,
    /// The turn gave this pit of the attacker's the count that it needs.
    Fed(Pit),
    /// A right turn leaves the same pit open, but to a smaller capture.
    Enlarged,
    Other,
}

impl Exposure {
    /// A count that one of the `rights` leaves too is no cause.
    pub fn of(turn: Turn, threat: Threat, rights: &[Turn]) -> Exposure {
        let (before, attacker, prey) = (turn.first().before(), threat.attacker(), threat.prey());
        let grows = |turn: &Turn, side: Side, pit| turn.after().seeds(side, pit) > before.seeds(side, pit);
        let is_fed = |&pit: &Pit| {
            let seeds = |turn: &Turn| turn.after().seeds(attacker, pit);
            grows(&turn, attacker, pit) && rights.iter().all(|right| seeds(right) != seeds(&turn))
        };
        let is_needed = |pit: &Pit| !threat.stands_with(&turn.after(), *pit, before.seeds(attacker, *pit));
        let is_open_in = |position| Threat::targets(attacker, &position).contains(&prey);
        let stays_empty = |right: &Turn| !grows(right, attacker.other(), prey);
        let last = threat.turn.last();
        let cause = match threat.turn.pits().into_iter().filter(is_fed).find(is_needed) {
            _ if rights.iter().any(|right| is_open_in(right.after())) => Cause::Enlarged,
            _ if turn.after().seeds(attacker.other(), prey) == 0 => Cause::Lapped,
            _ if is_open_in(before) && before.seeds(attacker.other(), prey) > 0 => Cause::Ignored,
            // An attacker that is empty on the board needs a word on where its seeds come from.
            _ if before.seeds(attacker, last.pit()) == 0 && is_fed(&last.pit()) => Cause::Fed(last.pit()),
            Some(pit) => Cause::Fed(pit),
            None if before.seeds(attacker.other(), prey) == 0 && rights.iter().all(stays_empty) => Cause::Filled,
            None => Cause::Other,
        };
        let is_bigger = rights.iter().any(|right| Prize::Capture.open_in(&right.after()) > 0);
        Exposure { turn, threat, cause, is_bigger }
    }

    /// The capture that punishes the wrong turn, if no right turn allows one as big, and what it accounts for.
    pub fn in_case(case: &Case) -> Option<(Exposure, i32)> {
        let (wrong, allowed) = (case.wrong, case.most(|right| right.allows(Prize::Capture)));
        // The first sowing is to blame only if no other end to its turn would have been as safe as a right one.
        (capture_left(&wrong.first()) > allowed).then_some(())?;
        let played = wrong.line.turn(1).and_then(Threat::of).filter(|threat| threat.turn.captured() > allowed);
        let threat = played.or_else(|| good_enough(case))?;
        let size = threat.turn.captured();
        // A capture that is a little bigger is no harm if a right turn lets them bank as much in all.
        let banks_more = threat.turn.banked() > case.most(|right| right.allows(Prize::Bank));
        (allowed == 0 || case.is_ending() || size >= allowed + HOARD || banks_more).then_some(())?;
        let weight = if case.is_ending() {
            // It is no cause if a right line only puts the same capture off.
            let is_the_same = |it: Turn| it.robs(threat.prey()) && it.captured() >= size;
            case.all(|right| !right.line.turn(3).is_some_and(is_the_same)).then_some(())?;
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
        let last = self.threat.turn.last();
        let is_the_attack = |turn: &Turn| {
            turn.last().pit() == last.pit() && turn.last().taking().is_some_and(|it| it.landing == self.threat.landing)
        };
        let ways = Turn::all(&self.turn.after()).into_iter().filter(is_the_attack);
        let shortest = ways.map(|turn| turn.pits()).min_by_key(Vec::len).unwrap_or_default();
        let feeds = |pit| {
            Event::holds(own, attacker, pit).detail(match own[0].before().seeds(attacker, pit) {
                0 => &["drops seeds in {place},", "fills {place},"],
                _ => &["adds to {place},"],
            })
        };
        let point = |wordings: Wordings| self.event().point(wordings);
        match self.cause {
            _ if self.depends_on_the_chain() => vec![point(match self.is_bigger {
                true => &[
                    "allows a bigger capture however it ends, such as {size} from {prey}",
                    "allows a bigger capture however it ends, such as {size}",
                ],
                false => &[
                    "allows a capture however it ends, for example of {prey} by {attacker}",
                    "allows a capture however it ends, for example of {prey}",
                    "allows a capture however it ends",
                ],
            })],
            Cause::Fed(pit) if self.is_bigger => vec![
                feeds(pit),
                point(&[
                    "so {they} can make a capture as big as {size} from {prey}",
                    "which leads to the capture of {prey}",
                    "which allows a bigger capture",
                ]),
            ],
            Cause::Enlarged => vec![point(&[
                "lets {attacker} make a capture as big as {size} from {prey}",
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
            Cause::Lapped if !goes_round(&last) => vec![point(&["lets a chain drop a seed in {place} and capture it"])],
            Cause::Lapped => vec![point(&[
                "lets {attacker} drop a seed in {place} and capture it",
                "lets a lap drop a seed in {place} and capture it",
                "lets a lap capture {place}",
            ])],
            Cause::Fed(pit) if pit == last.pit() && goes_round(&last) => vec![
                feeds(pit),
                point(match shortest == [pit] {
                    true => &["which can then go round and capture {prey}", "which can then go round and capture"],
                    false => &["which after extra moves can go round and capture {prey}", "arming a lap that captures"],
                }),
            ],
            Cause::Fed(pit) if pit == last.pit() && shortest == [pit] => vec![
                feeds(pit),
                point(&[
                    "which can then make a capture of {size} from {prey}",
                    "which can then capture {prey}",
                    "which can then capture",
                ]),
            ],
            Cause::Fed(pit) if pit == last.pit() => vec![
                feeds(pit),
                point(&[
                    "which after extra moves can make a capture of {size} from {prey}",
                    "which after extra moves can capture {prey}",
                    "preparing a capture",
                ]),
            ],
            Cause::Fed(pit) if shortest == [pit, last.pit()] => vec![
                feeds(pit),
                point(&[
                    "whose extra move then lets {sown} capture {prey}",
                    "whose extra move then lets {them} capture {prey}",
                    "whose extra move leads to a capture",
                ]),
            ],
            Cause::Fed(pit) => vec![
                feeds(pit),
                point(&[
                    "giving {them} a chain that ends with {sown} capturing {prey}",
                    "giving {them} a chain that captures {prey}",
                    "for a chain that captures",
                ]),
            ],
            Cause::Ignored | Cause::Other => vec![point(&[
                "leaves {prey} open to a capture of {size} by {attacker}",
                "leaves {prey} open to a capture by {attacker}",
                "leaves {prey} open to a capture of {size}",
                "leaves {prey} open to a capture",
                "allows a capture of {size}",
                "allows that capture",
            ])],
        }
    }

    /// Whether another end to the chain never arms them or fills this pit, or saves it at the price of a capture that is
    /// no bigger.
    pub fn depends_on_the_chain(&self) -> bool {
        let saves_it = |other: &Turn| {
            Threat::to(self.threat.prey(), self.threat.attacker(), &other.after()).is_none()
                && (matches!(self.cause, Cause::Fed(_))
                    || self.turn.first().before().seeds(self.turn.first().side(), self.threat.prey()) == 0
                        && self.cause != Cause::Lapped
                    || Prize::Capture.open_in(&other.after()) <= self.threat.turn.captured())
        };
        Turn::all_from(self.turn.first()).iter().any(saves_it)
    }

    /// What a right turn does about it.
    pub fn merit(&self, right: &Account) -> Vec<Clause> {
        let (left, prey) = (Event::leaves(right.own(), Prize::Capture), self.threat.prey());
        let safe = Event::forced(right.own(), What::Safe(prey));
        const SMALLER: Wordings = &["allows a capture of only {seeds}", "allows only a smaller capture"];
        match right.allows(Prize::Capture) {
            _ if self.cause == Cause::Enlarged => vec![left.point(SMALLER)],
            // Nothing is called safe while they can still capture, for the seeds that moved may be what they take.
            1.. if self.cause == Cause::Ignored && right.first().pit() == prey => {
                vec![safe.point(&["moves its threatened seeds away, and", ""]), left.detail(SMALLER)]
            }
            1.. => vec![safe.point(UNSAID), left.detail(SMALLER)],
            0 if self.cause != Cause::Ignored || self.depends_on_the_chain() => {
                vec![left.point(&["leaves {them} nothing to capture", "avoids that"])]
            }
            0 if right.first().pit() == prey => vec![safe.point(&["moves its seeds to safety"])],
            0 => self.saving(right, safe),
        }
    }

    /// How a right turn stops the threat that stood before it.
    fn saving(&self, right: &Account, safe: Event) -> Vec<Clause> {
        let them = self.threat.attacker();
        let standing = Threat::to(self.threat.prey(), them, &right.first().before());
        let how = |pit, wordings| Event::holds(right.own(), them, pit).detail(wordings);
        let attacker = standing.as_ref().map(|threat| threat.turn.last().pit());
        let how = match standing.and_then(|threat| threat.defence_by(&right.turn)) {
            Some(Defence::Filled(pit)) => {
                Some(how(pit, &["by filling {place}, the landing pit", "by filling the landing pit", ""]))
            }
            Some(Defence::Recounted { pit, .. }) if Some(pit) != attacker => {
                Some(how(pit, &["by spoiling the extra move from {place}", "by spoiling {their} chain", ""]))
            }
            Some(Defence::Recounted { pit, .. }) => {
                Some(how(pit, &["by changing the count in {place}", "by spoiling {their} count", ""]))
            }
            Some(Defence::Emptied(_)) => Some(Event::sows(right.own()).detail(&["by sowing it", ""])),
            Some(Defence::Captured(_)) | None => None,
        };
        [safe.point(&["saves {place}", "saves it"])].into_iter().chain(how).collect()
    }
}

/// Their biggest capture, where perfect play has another reply but the capture too wins two thirds of what was lost,
/// and no right turn allows one.
fn good_enough(case: &Case) -> Option<Threat> {
    (!case.is_ending() && case.all(|right| right.allows(Prize::Capture) == 0)).then_some(())?;
    let threat = Threat::by(case.them(), &case.wrong.after())?;
    let last = threat.turn.last();
    (case.oracle.can_search() && case.oracle.achieves(&last, 2 * (2 * case.cost + 2) / 3 - case.margin))
        .then_some(threat)
}
