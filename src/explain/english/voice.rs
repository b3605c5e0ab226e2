//! Who is "you" in a sentence.

use super::words::sequence;
use crate::explain::fact::turn::Turn;
use crate::explain::perfect::Transfer;
use crate::rules::{Pit, Side};

/// A longer chain is named by its first pit, to keep a sentence short.
const LONGEST_LISTED: usize = 4;

/// The words for a mover and their opponent. The fields are named for what they are when the mover is listening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Voice {
    pub(super) you: &'static str,
    pub(super) your: &'static str,
    pub(super) to_you: &'static str,
    pub(super) they: &'static str,
    pub(super) their: &'static str,
    pub(super) them: &'static str,
}

impl Voice {
    pub const MOVER: Voice =
        Voice { you: "you", your: "your", to_you: "you", they: "they", their: "their", them: "them" };
    pub const OPPONENT: Voice =
        Voice { you: "they", your: "their", to_you: "them", they: "you", their: "your", them: "you" };

    pub fn of(mover: Side, listener: Side) -> Voice {
        if mover == listener { Voice::MOVER } else { Voice::OPPONENT }
    }

    /// A pit that the mover sows: "pit 4", or "their pit 4".
    pub(super) fn pit(self, pit: Pit) -> String {
        if self == Voice::MOVER { format!("pit {pit}") } else { format!("their pit {pit}") }
    }

    /// A turn of the mover's, as a sentence's subject.
    pub(super) fn turn(self, turn: &Turn) -> String {
        match turn.sowings() {
            [only] => self.pit(only.pit()),
            [first, next] if self == Voice::MOVER => {
                format!("pit {}, then pit {},", first.pit(), next.pit())
            }
            _ => format!("{} best turn from pit {}", self.your, turn.first().pit()),
        }
    }

    /// The same in brief: "pit 4", or "pit 4's chain" if the turn goes on.
    pub(super) fn pit_or_chain(self, turn: &Turn) -> String {
        self.pit(turn.first().pit()) + if turn.sowings().len() > 1 { "'s chain" } else { "" }
    }

    /// What the opponent sows in a turn: "their pit 6, then 3".
    pub(super) fn reply(self, turn: &Turn) -> String {
        match turn.sowings().len() {
            ..=LONGEST_LISTED => format!("{} {}", self.their, sequence(&turn.pits())),
            _ => format!("a chain from {} pit {}", self.their, turn.first().pit()),
        }
    }

    /// A clause: "they take 3 from your pit 2", "they must open their pit 6 and hand you 2".
    pub(super) fn forced(self, transfer: Transfer) -> String {
        let Voice { you, your, to_you, they, their, them } = self;
        let (pit, seeds) = (transfer.sowing.pit(), transfer.seeds.abs());
        match (transfer.sowing.capture().filter(|_| !transfer.is_gift()), transfer.seeds > 0) {
            (None, true) if !transfer.is_gift() => format!("{you} take {seeds} by a relay from {your} pit {pit}"),
            (None, false) if !transfer.is_gift() => format!("{they} take {seeds} by a relay from {their} pit {pit}"),
            (Some(it), true) => format!("{you} take {} from {their} pit {}", it.taken, it.landing.opposite()),
            (Some(it), false) => format!("{they} take {} from {your} pit {}", it.taken, it.landing.opposite()),
            (None, true) => format!("{they} must open {their} pit {pit} and hand {to_you} {seeds}"),
            (None, false) => format!("{you} end up handing {them} {seeds} from {your} pit {pit}"),
        }
    }
}
