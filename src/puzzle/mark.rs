//! What puzzles can have in common, so that a bank can be made varied.

use crate::explain::fact::combination::Combination;
use crate::explain::reason::Idea;
use crate::rules::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Early,
    Middle,
    Late,
}

impl Phase {
    pub const ALL: [Phase; 3] = [Phase::Early, Phase::Middle, Phase::Late];

    pub fn of(position: &Position) -> Phase {
        match position.seeds_in_play() {
            30.. => Phase::Early,
            20.. => Phase::Middle,
            _ => Phase::Late,
        }
    }
}

/// Something about a puzzle that only so many in a band may share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Tie,
    /// With so many seeds.
    Win(u8),
    Idea(Idea),
    /// The right pit earns one.
    ExtraMove,
    /// The first turn of an ending makes one.
    Capture,
    /// Of the pits that fit the kind, the right one is the only one, the first or the last.
    OnlyCandidate,
    Leftmost,
    Rightmost,
    /// What a person tries first is right.
    FirstThought,
    /// The least that the bank's puzzles of the kind are played for.
    SmallPrize,
    Combination(Option<Combination>),
    Approach(Approach),
}

/// What is done about a big pit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Approach {
    Keep,
    Open,
    Attack,
}
