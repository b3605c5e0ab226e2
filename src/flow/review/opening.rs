//! Where a game left the opening repertoire.

use super::report::Report;
use crate::explain::english::words::{capitalised, list};
use crate::opening::{Adherence, Entry, adherence};
use crate::rules::Side;

impl Report<'_> {
    /// The learner's or, if nobody is, both sides'.
    fn adherences(&self) -> impl Iterator<Item = (Side, Adherence)> {
        let sides = Side::BOTH.into_iter().filter(|&side| self.learner.is_none_or(|learner| learner == side));
        sides.filter_map(|side| Some((side, adherence(self.review.ledger.game(), side)?)))
    }

    /// A sentence for each side that the repertoire has something to say to.
    pub fn opening(&self) -> impl Iterator<Item = String> {
        self.adherences().map(|(side, adherence)| match adherence {
            Adherence::Kept => {
                format!("{} opening kept to the repertoire all the way.", capitalised(&self.owner(side)))
            }
            Adherence::Left { at, entry, .. } => {
                let (name, best) = (capitalised(&self.name_of(at)), list(entry.best(), "or"));
                format!("{name}, left the opening repertoire, which has pit {best}.")
            }
        })
    }

    pub fn leaves_the_repertoire(&self, index: usize) -> bool {
        self.adherences().any(|(_, it)| matches!(it, Adherence::Left { at, .. } if at == index))
    }

    /// The position to drill: where the turn that first left the repertoire began.
    pub fn position_to_learn(&self) -> Option<&'static Entry> {
        let exits = self.adherences().filter_map(|(_, adherence)| match adherence {
            Adherence::Left { at, turn, .. } => Some((at, turn)),
            Adherence::Kept => None,
        });
        exits.min_by_key(|&(at, _)| at).map(|(_, turn)| turn)
    }
}
