//! The ways in which records name the pits.

use super::tokens::Entry;
use crate::rules::{Pit, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    /// `12` is two pits.
    Own,
    /// North's pits may be 8 to 13, so `12` is north's pit 5.
    RoundTheBoard,
    FromZero,
    FromStore,
    OneToTwelve,
    ZeroToEleven,
    ZeroToTwelve,
    OwnLetters,
    /// Both rows are counted from the left as drawn, so north's 1 is its pit 6.
    Columns,
}

/// A pit, with its side if the way that it is written tells that.
pub type Named = (Pit, Option<Side>);

impl Numbering {
    pub const ALL: [Numbering; 9] = [
        Numbering::Own,
        Numbering::RoundTheBoard,
        Numbering::FromZero,
        Numbering::FromStore,
        Numbering::OneToTwelve,
        Numbering::ZeroToEleven,
        Numbering::ZeroToTwelve,
        Numbering::OwnLetters,
        Numbering::Columns,
    ];
    pub const FROM_ZERO: [Numbering; 3] = [Numbering::FromZero, Numbering::ZeroToEleven, Numbering::ZeroToTwelve];

    pub fn name(self) -> &'static str {
        self.words().0
    }

    pub fn meaning(self) -> &'static str {
        self.words().1
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Numbering::Own => ("1-6", "each side's pits are 1 to 6"),
            Numbering::RoundTheBoard => ("8-13", "south's pits are 1 to 6 and north's 8 to 13"),
            Numbering::FromZero => ("0-5", "each side's pits are 0 to 5"),
            Numbering::FromStore => ("from-store", "each side's pits are 1 to 6, counted from its store"),
            Numbering::OneToTwelve => ("7-12", "south's pits are 1 to 6 and north's 7 to 12"),
            Numbering::ZeroToEleven => ("0-11", "south's pits are 0 to 5 and north's 6 to 11"),
            Numbering::ZeroToTwelve => ("0-12", "south's pits are 0 to 5 and north's 7 to 12"),
            Numbering::OwnLetters => ("a-f", "each side's pits are A to F"),
            Numbering::Columns => ("columns", "north's pits are counted from the left as drawn, by 1 to 6 or G to L"),
        }
    }

    /// The mover's own number for one of the [`pits`](Numbering::pits).
    pub fn own(self, pit: Pit, mover: Side) -> Pit {
        if self == Numbering::Columns && mover == Side::North { pit.opposite() } else { pit }
    }

    /// The pit or pits that an entry stands for.
    pub fn pits(self, entry: &Entry) -> Option<Vec<Named>> {
        self.named(entry).filter(|pits| pits.len() == 1 || !entry.is_one_pit)
    }

    fn named(self, entry: &Entry) -> Option<Vec<Named>> {
        let word = entry.word.as_str();
        let counted = |first: u8, number: u8| Pit::new(number.checked_sub(first)?.checked_add(1)?);
        let each = |first: u8| word.bytes().map(|sign| Some((counted(first, sign)?, None))).collect::<Option<Vec<_>>>();
        let sided = |south: u8, north: u8, number: u8| {
            let of = |side, first| Some((counted(first, number)?, Some(side)));
            of(Side::South, south).or(of(Side::North, north))
        };
        let round = |south, north| Some(vec![sided(south, north, word.parse().ok()?)?]);
        match self {
            Numbering::OwnLetters => each(b'a'),
            _ if entry.is_letters() => word.bytes().map(|letter| sided(b'a', b'g', letter)).collect(),
            Numbering::Own | Numbering::Columns => each(b'1'),
            Numbering::RoundTheBoard => entry.norths_pit().map(|pit| vec![(pit, Some(Side::North))]).or(each(b'1')),
            Numbering::FromZero => each(b'0'),
            Numbering::FromStore => Some(each(b'1')?.into_iter().map(|(pit, side)| (pit.opposite(), side)).collect()),
            Numbering::OneToTwelve => round(1, 7),
            Numbering::ZeroToEleven => round(0, 6),
            Numbering::ZeroToTwelve => round(0, 7),
        }
    }
}
