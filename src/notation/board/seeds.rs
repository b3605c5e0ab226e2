//! The counts of a position while it is being read.

use crate::rules::{Position, PositionError, Side};

/// A position, and what its writer should be told if it may not be the one meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub position: Position,
    pub doubt: Option<String>,
}

impl Reading {
    pub(super) fn also_doubting(self, doubt: Option<String>) -> Reading {
        Reading { doubt: self.doubt.into_iter().chain(doubt).reduce(|one, two| format!("{one}. Also, {two}")), ..self }
    }
}

/// A side's pits 1 to 6 and its store.
pub(super) type Half = [u8; 7];

/// Both sides' counts as they were read.
pub(super) struct Seeds {
    pub south: Half,
    pub north: Half,
    pub doubt: Option<String>,
}

impl Seeds {
    pub fn sure(south: Half, north: Half) -> Seeds {
        Seeds { south, north, doubt: None }
    }

    pub fn swapped(self) -> Seeds {
        Seeds { south: self.north, north: self.south, ..self }
    }

    pub fn position(&self, to_move: Side) -> Result<Position, PositionError> {
        Position::new(self.south, self.north, to_move)
    }

    pub fn reading(self, to_move: Side) -> Result<Reading, PositionError> {
        Ok(Reading { position: self.position(to_move)?, doubt: self.doubt })
    }

    /// The variance of the pits, scaled. A store taken for a pit stands out, so the likelier reading has less.
    pub fn unevenness(&self) -> u32 {
        let pits = || self.south[..6].iter().chain(&self.north[..6]).map(|&seeds| u32::from(seeds));
        12 * pits().map(|seeds| seeds * seeds).sum::<u32>() - pits().sum::<u32>().pow(2)
    }
}
