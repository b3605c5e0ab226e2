use std::fmt;

use super::Side;

/// One of a side's six pits, counted from that side's own left. Pit 6 is beside its store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pit(u8);

impl Pit {
    /// Pits 1 to 6.
    pub const ALL: [Pit; 6] = [Pit(1), Pit(2), Pit(3), Pit(4), Pit(5), Pit(6)];

    /// The pit with this number, if it is 1 to 6.
    ///
    /// ```
    /// # use kalah_tutor::rules::Pit;
    /// assert_eq!(Pit::new(3).map(Pit::number), Some(3));
    /// assert_eq!(Pit::new(7), None);
    /// ```
    pub const fn new(number: u8) -> Option<Pit> {
        match number {
            1..=6 => Some(Pit(number)),
            _ => None,
        }
    }

    /// The pit's number, 1 to 6.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The other side's pit that faces this one.
    ///
    /// ```
    /// # use kalah_tutor::rules::Pit;
    /// assert_eq!(Pit::new(2).map(Pit::opposite), Pit::new(5));
    /// ```
    #[must_use]
    pub const fn opposite(self) -> Pit {
        Pit(7 - self.0)
    }

    /// How many seeds it takes to end in the store without a lap.
    pub(crate) const fn distance_to_store(self) -> u8 {
        7 - self.0
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize - 1
    }
}

impl fmt::Display for Pit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Anywhere a seed can lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Place {
    /// One of a side's pits.
    Pit(Side, Pit),
    /// A side's store.
    Store(Side),
}

impl Place {
    /// Where `mover` drops the next seed: counter-clockwise, past the opponent's store.
    #[inline]
    pub(crate) fn next(self, mover: Side) -> Place {
        match self {
            Place::Pit(side, pit) => match Pit::new(pit.0 + 1) {
                Some(next) => Place::Pit(side, next),
                None if side == mover => Place::Store(side),
                None => Place::Pit(mover, Pit(1)),
            },
            Place::Store(side) => Place::Pit(side.other(), Pit(1)),
        }
    }
}
