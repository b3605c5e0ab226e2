//! Sowing, written once. Each rule set, and each way of mistaking one, is a choice of [`Laws`].

use super::position::Board;
use super::{Pit, Place, RuleSet, Side};

/// Where a last seed sets something off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    Nowhere,
    OwnSide,
    BothSides,
}

impl Reach {
    fn covers(self, side: Side, mover: Side) -> bool {
        self == Reach::BothSides || (self == Reach::OwnSide && side == mover)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Laws {
    pub drops_in_lifted_pit_first: bool,
    pub refills_lifted_pit: bool,
    /// It is what makes a relay end, since every round then banks a seed.
    pub feeds_own_store: bool,
    pub feeds_other_store: bool,
    pub relays: Reach,
    pub captures: Reach,
    pub needs_seeds_opposite: bool,
    pub takes_same_number: bool,
    pub banks_capturing_seed: bool,
}

/// What a sowing captured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Capture {
    /// The mover's empty pit in which the last seed landed.
    pub landing: Pit,
    /// The seeds taken from the pit opposite, which under the empty capture may be none.
    pub taken: u8,
}

impl Capture {
    /// All that goes to the store: the seeds taken and the capturing seed.
    pub fn banked(self) -> u8 {
        self.taken + 1
    }
}

/// A sowing's result, before any sweep.
pub(crate) struct Sown {
    pub board: Board,
    pub last: Place,
    pub relays: u16,
    pub capture: Option<Capture>,
}

impl Laws {
    #[inline]
    pub fn of(rules: RuleSet) -> Laws {
        Laws {
            drops_in_lifted_pit_first: false,
            refills_lifted_pit: true,
            feeds_own_store: true,
            feeds_other_store: false,
            relays: if rules.has_relays() { Reach::BothSides } else { Reach::Nowhere },
            captures: if rules.has_captures() { Reach::OwnSide } else { Reach::Nowhere },
            needs_seeds_opposite: rules != RuleSet::EmptyCapture,
            takes_same_number: false,
            banks_capturing_seed: true,
        }
    }

    /// `None` if the pit is empty.
    #[inline]
    pub fn sow(self, board: Board, mover: Side, pit: Pit) -> Option<Sown> {
        let mut hand = self.hand(board, mover, pit);
        let (relays, Leg { last, .. }) = (0..).zip(hand.by_ref()).last()?;
        let capture = self.capture(&mut hand.board, mover, last);
        Some(Sown { board: hand.board, last, relays, capture })
    }

    pub(super) fn hand(self, board: Board, mover: Side, pit: Pit) -> Hand {
        Hand { laws: self, board, mover, to_lift: Some(Place::Pit(mover, pit)) }
    }

    /// Where the next seed drops, for a handful lifted from `from`.
    #[inline]
    fn after(self, place: Place, from: Place, mover: Side) -> Place {
        let (Place::Pit(owner, _) | Place::Store(owner)) = place;
        let next = place.next(if self.feeds_other_store { owner } else { mover });
        let is_skipped =
            (!self.feeds_own_store && next == Place::Store(mover)) || (!self.refills_lifted_pit && next == from);
        if is_skipped { next.next(mover) } else { next }
    }

    #[inline]
    fn capture(self, board: &mut Board, mover: Side, last: Place) -> Option<Capture> {
        let Place::Pit(side, landing) = last else { return None };
        let facing = Place::Pit(side.other(), if self.takes_same_number { landing } else { landing.opposite() });
        let has_prey = *board.at(facing) > 0 || !self.needs_seeds_opposite;
        if !self.captures.covers(side, mover) || *board.at(last) != 1 || !has_prey {
            return None;
        }
        let own = if self.banks_capturing_seed { std::mem::take(board.at(last)) } else { 0 };
        let taken = std::mem::take(board.at(facing));
        board.stores[mover] += own + taken;
        Some(Capture { landing, taken })
    }
}

/// One handful: a pit lifted and sown out. Only a sowing under avalanche has more than one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Leg {
    mover: Side,
    pub from: Place,
    pub seeds: u8,
    pub last: Place,
}

impl Leg {
    /// The place that each seed dropped in, in order.
    pub fn path(self) -> impl Iterator<Item = Place> + Clone {
        let round = std::iter::successors(Some(self.from), move |place| Some(place.next(self.mover)));
        round.skip(1).take(self.seeds.into())
    }
}

/// A sowing under way, which yields each leg as it makes it.
#[derive(Clone)]
pub(super) struct Hand {
    laws: Laws,
    board: Board,
    mover: Side,
    to_lift: Option<Place>,
}

impl Iterator for Hand {
    type Item = Leg;

    #[inline]
    fn next(&mut self) -> Option<Leg> {
        let (from, laws, mover) = (self.to_lift?, self.laws, self.mover);
        let (seeds, mut last) = (std::mem::take(self.board.at(from)), from);
        for dropped in 0..seeds {
            if dropped > 0 || !laws.drops_in_lifted_pit_first {
                last = laws.after(last, from, mover);
            }
            *self.board.at(last) += 1;
        }
        let is_relay =
            matches!(last, Place::Pit(side, _) if laws.relays.covers(side, mover)) && *self.board.at(last) > 1;
        self.to_lift = is_relay.then_some(last);
        (seeds > 0).then_some(Leg { mover, from, seeds, last })
    }
}
