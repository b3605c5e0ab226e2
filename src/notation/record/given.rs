use super::numbering::Numbering;
use crate::notation::board::Layout;
use crate::rules::{Position, RuleSet};

/// What is known of a record beyond its text.
#[derive(Clone, Copy, Debug, Default)]
pub struct Notation {
    /// Where it begins if it does not say; otherwise that is the usual opening.
    pub from: Option<Position>,
    /// With none, pits are 1 to 6, north's may be 8 to 13, and letters go round the board.
    pub numbering: Option<Numbering>,
    pub layout: Option<Layout>,
    /// Its rules if neither it nor `from` says.
    pub rules: RuleSet,
}

impl Notation {
    pub fn under(rules: RuleSet) -> Notation {
        Notation { rules, ..Notation::default() }
    }

    pub(super) fn rules(self) -> RuleSet {
        self.from.map_or(self.rules, |from| from.rules())
    }

    /// `from`, if it is an opening of some number of seeds a pit.
    pub(super) fn opening(self) -> Option<Position> {
        self.from.filter(|&from| SEEDS_A_PIT.map(Position::opening).contains(&from.with_rules(RuleSet::Standard)))
    }
}

pub(super) const SEEDS_A_PIT: [u8; 4] = [3, 4, 5, 6];
