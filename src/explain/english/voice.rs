//! Who is "you" in a sentence.

use super::words::{count, list, only, place, sequence};
use crate::explain::account::{Figure, Filling};
use crate::rules::{Pit, Place, Side};

/// Whose sowing is spoken of, and who is listening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Voice {
    pub mover: Side,
    pub listener: Side,
}

impl Voice {
    /// For a side that is told of its own sowing.
    pub fn to(mover: Side) -> Voice {
        Voice { mover, listener: mover }
    }

    /// The word that a wording's `{you}` and the like stand for.
    pub(super) fn pronoun(self, name: &str) -> Option<&'static str> {
        let (to_the_mover, to_the_other) = match name {
            "you" => ("you", "they"),
            "your" => ("your", "their"),
            "to_you" => ("you", "them"),
            "they" => ("they", "you"),
            "their" => ("their", "your"),
            "them" => ("them", "you"),
            _ => return None,
        };
        Some(if self.mover == self.listener { to_the_mover } else { to_the_other })
    }

    pub(super) fn figure(self, figure: &Figure) -> String {
        let whose = |side| if side == self.listener { "your" } else { "their" };
        let pits =
            |side, pits: &[Pit], noun, conjunction| format!("{} {noun} {}", whose(side), list(pits, conjunction));
        match *figure {
            Figure::Number(number) => number.to_string(),
            Figure::Count(0, noun) => format!("no {noun}s"),
            Figure::Count(number, noun) => count(number, noun),
            Figure::ExtraMoves(1) => "an extra move".into(),
            Figure::ExtraMoves(_) => "extra moves".into(),
            Figure::Few(number) => only(number),
            Figure::Score(own, other) => format!("{own}–{other}"),
            Figure::Place(at, filling) => self.place(at, filling),
            Figure::Lap(from, filling) => format!("a lap from {}", self.place(from, filling)),
            Figure::Pits(side, ref all) => pits(side, all, if all.len() == 1 { "pit" } else { "pits" }, "and"),
            Figure::AnyOf(side, ref any) => pits(side, any, "pit", "or"),
            Figure::Turn { side, pit, filling, is_chain } => {
                format!("{}{}", if is_chain { "a chain from " } else { "" }, self.place(Place::Pit(side, pit), filling))
            }
            Figure::Subject { side, pit, is_chain } => {
                let whose = if side == self.listener { "" } else { "their " };
                format!("{whose}pit {pit}{}", if is_chain { "'s chain" } else { "" })
            }
            Figure::PitNumber(_, pit) => pit.to_string(),
            Figure::EmptyPit(side, pit) => format!("{} empty pit {pit}", whose(side)),
            Figure::Sequence(Some(side), ref sown) => format!("{} {}", whose(side), sequence(sown)),
            Figure::Sequence(None, ref sown) => sequence(sown),
            Figure::Numbers(ref all, conjunction) => list(all, conjunction),
        }
    }

    fn place(self, at: Place, filling: Filling) -> String {
        let note = match filling {
            Filling::AsShown => "",
            Filling::ByTheMove => " (just filled)",
            Filling::ByTheLine => " (once filled)",
            Filling::ByTheLap => " (a lap fills it)",
            Filling::AfterExtraMoves => " (after extra moves)",
            Filling::ByExtraMoves => " (filled by extra moves)",
        };
        place(at, self.listener) + note
    }
}
